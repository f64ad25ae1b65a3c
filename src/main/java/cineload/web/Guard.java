package cineload.web;

import static java.nio.charset.StandardCharsets.UTF_8;

import cineload.config.Setting;
import cineload.config.Settings;
import cineload.problem.Problem;
import io.vertx.core.Handler;
import io.vertx.core.http.HttpMethod;
import io.vertx.core.http.HttpServerRequest;
import io.vertx.ext.web.RoutingContext;
import java.security.MessageDigest;
import java.util.Objects;
import java.util.regex.Pattern;
import org.apache.commons.codec.binary.Base64;
import org.apache.commons.lang3.StringUtils;

/** Turns away foreign and unauthorised requests, before anything else sees them. */
final class Guard implements Handler<RoutingContext> {
  private static final Pattern LOOPBACK_HOST =
      Pattern.compile("(?i)(localhost|127(\\.\\d{1,3}){3}|\\[::1\\])(:\\d+)?");
  private static final String POLICY =
      "default-src 'none'; script-src 'self'; style-src 'self'; connect-src 'self'; img-src 'self'"
          + " https: http:; form-action 'self'; frame-ancestors 'none'; base-uri 'none'";

  private final boolean loopback;
  private final String token;

  private Guard(boolean loopback, String token) {
    this.loopback = loopback;
    this.token = token;
  }

  /** Refuses settings that would open the service to the network with no token. */
  static Guard of(Settings settings) {
    String host = settings.text(Setting.CINELOAD_HTTP_HOST);
    boolean loopback = LOOPBACK_HOST.matcher(host).matches() || host.equals("::1");
    String token = settings.text(Setting.CINELOAD_HTTP_TOKEN);
    if (!loopback && token.isEmpty()) {
      throw Problem.usage(
          "CINELOAD_HTTP_HOST=%s would let other machines in. Set CINELOAD_HTTP_TOKEN to a long random"
                  .formatted(host)
              + " text, or use 127.0.0.1.");
    }
    return new Guard(loopback, token);
  }

  @Override
  public void handle(RoutingContext call) {
    HttpServerRequest request = call.request();

    call.response()
        .putHeader("Content-Security-Policy", POLICY)
        .putHeader("X-Content-Type-Options", "nosniff")
        .putHeader("Referrer-Policy", "same-origin")
        .putHeader("Cache-Control", "no-store");
    String host = Objects.toString(request.getHeader("Host"), "");
    if (loopback && !LOOPBACK_HOST.matcher(host).matches()) {
      HttpErrors.send(call, 403, "The Host header does not name this machine.");
    } else if (changesState(request) && isForeign(request, host)) {
      HttpErrors.send(call, 403, "The request comes from another site.");
    } else if (!token.isEmpty() && !isHealth(call) && !hasToken(request) && !isRadarr(request)) {
      call.response().putHeader("WWW-Authenticate", "Basic realm=\"cineload\", charset=\"UTF-8\"");
      HttpErrors.send(
          call, 401, "Send the token as \"Authorization: Bearer\", or as the password.");
    } else {
      call.next();
    }
  }

  private static boolean changesState(HttpServerRequest request) {
    return !request.method().equals(HttpMethod.GET) && !request.method().equals(HttpMethod.HEAD);
  }

  private static boolean isForeign(HttpServerRequest request, String host) {
    String origin = request.getHeader("Origin");
    return origin != null && !origin.replaceFirst("^https?://", "").equalsIgnoreCase(host);
  }

  private boolean isRadarr(HttpServerRequest request) {
    return !changesState(request) && new RadarrAddress(token).allows(request);
  }

  private static boolean isHealth(RoutingContext call) {
    return call.request().path().matches("/health/(live|ready)");
  }

  /**
   * Browsers cannot send a bearer token by themselves, so Basic with any user name is taken too.
   */
  private boolean hasToken(HttpServerRequest request) {
    String header = Objects.toString(request.getHeader("Authorization"), "");
    String scheme = StringUtils.substringBefore(header, ' ');
    String given = StringUtils.substringAfter(header, ' ').strip();
    if (scheme.equalsIgnoreCase("Basic")) {
      byte[] decoded = Base64.decodeBase64(given);
      given = StringUtils.substringAfter(new String(decoded, UTF_8), ':');
    } else if (!scheme.equalsIgnoreCase("Bearer")) {
      return false;
    }
    return MessageDigest.isEqual(given.getBytes(UTF_8), token.getBytes(UTF_8));
  }
}
