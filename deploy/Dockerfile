# The context is the folder that holds the jar, as in: docker build -f deploy/Dockerfile -t cineload target
# The base needs Java 17 or newer, and bash for the health check.
ARG BASE=eclipse-temurin:17-jre
FROM ${BASE}

COPY cineload.jar /opt/cineload/cineload.jar
RUN install -d -o 1000 -g 1000 /var/lib/cineload

USER 1000:1000
# data/, config/ and routes/ are all below this folder.
WORKDIR /var/lib/cineload
VOLUME /var/lib/cineload

# Listening on all addresses needs CINELOAD_HTTP_TOKEN, or cineload refuses to start.
ENV LANG=C.UTF-8 CINELOAD_HTTP_HOST=0.0.0.0 CINELOAD_HTTP_PORT=8710
EXPOSE 8710

HEALTHCHECK --interval=30s --timeout=5s --start-period=60s \
  CMD ["bash", "-c", "exec 3<>/dev/tcp/127.0.0.1/$CINELOAD_HTTP_PORT && printf 'GET /health/live HTTP/1.0\\r\\nHost: localhost\\r\\n\\r\\n' >&3 && grep -q UP <&3"]

ENTRYPOINT ["java", "-Xmx384m", "-XX:+ExitOnOutOfMemoryError", "-jar", "/opt/cineload/cineload.jar"]
CMD ["watch"]
