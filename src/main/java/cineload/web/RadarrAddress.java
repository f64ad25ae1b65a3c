package cineload.web;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import cineload.config.Setting;
import cineload.config.Settings;
import io.vertx.core.MultiMap;
import io.vertx.core.http.HttpServerRequest;
import java.net.URLEncoder;
import java.security.MessageDigest;
import org.apache.commons.codec.digest.HmacAlgorithms;
import org.apache.commons.codec.digest.HmacUtils;
import org.apache.commons.lang3.StringUtils;

/**
 * Radarr can send no token, only an address. So the address carries a secret, which is derived from
 * the token and the filters. It allows reading that one list, and nothing else.
 */
record RadarrAddress(String token) {
  static final String PATH = "/radarr";
  private static final String SECRET = "secret";

  static RadarrAddress of(Settings settings) {
    return new RadarrAddress(settings.text(Setting.CINELOAD_HTTP_TOKEN));
  }

  /** The address of the list that has this request's filters. */
  String forFilters(HttpServerRequest request) {
    String filters = filters(request.params());
    String query =
        token.isEmpty()
            ? filters
            : StringUtils.stripStart(filters + "&" + SECRET + "=" + secret(filters), "&");
    String scheme = "https".equals(request.getHeader("X-Forwarded-Proto")) ? "https" : "http";
    return scheme + "://" + request.getHeader("Host") + PATH + (query.isEmpty() ? "" : "?" + query);
  }

  boolean allows(HttpServerRequest request) {
    return request.path().equals(PATH)
        && MessageDigest.isEqual(
            request.getParam(SECRET, "").getBytes(UTF_8),
            secret(filters(request.params())).getBytes(UTF_8));
  }

  /** Returns the filters in a canonical form, however the client ordered and encoded them. */
  private static String filters(MultiMap parameters) {
    return parameters.entries().stream()
        .filter(each -> !each.getKey().equals(SECRET))
        .map(
            each ->
                URLEncoder.encode(each.getKey(), UTF_8)
                    + "="
                    + URLEncoder.encode(each.getValue(), UTF_8))
        .sorted()
        .collect(joining("&"));
  }

  private String secret(String filters) {
    return new HmacUtils(HmacAlgorithms.HMAC_SHA_256, token)
        .hmacHex(PATH + "?" + filters)
        .substring(0, 32);
  }
}
