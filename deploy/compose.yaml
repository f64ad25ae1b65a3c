# docs/deploying.md says how to use this file, and how to add MySQL.
services:
  cineload:
    build:
      context: ../target
      dockerfile: ../deploy/Dockerfile
    image: cineload
    restart: unless-stopped
    # Requests that are under way are awaited and stored.
    stop_grace_period: 30s
    ports:
      - "127.0.0.1:8710:8710"
    environment:
      CINELOAD_HTTP_TOKEN: ${CINELOAD_HTTP_TOKEN:?set it to a long random text}
      OMDB_API_KEY: ${OMDB_API_KEY:-}
      TZ: ${TZ:?set it to your time zone, such as Europe/Berlin}
    volumes:
      - cineload:/var/lib/cineload

volumes:
  cineload:
