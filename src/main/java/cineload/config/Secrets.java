package cineload.config;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.net.URLEncoder;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Keeps the key, the database password and the token out of text that is shown or stored. */
public final class Secrets {
  private static final Pattern IN_ADDRESS =
      Pattern.compile("(?i)(?:password\\d?=|mysql://[^:/@]*:(?=[^/]*@))([^&@,)]+)");

  private final List<String> secrets = new ArrayList<>();

  Secrets(Settings settings) {
    Stream.of(Setting.OMDB_API_KEY, Setting.CINELOAD_DB_PASSWORD, Setting.CINELOAD_HTTP_TOKEN)
        .flatMap(setting -> settings.optional(setting).stream())
        .forEach(secret -> secrets.addAll(List.of(secret, URLEncoder.encode(secret, UTF_8))));
    IN_ADDRESS
        .matcher(settings.text(Setting.CINELOAD_DB_URL))
        .results()
        .forEach(found -> secrets.add(found.group(1)));
  }

  public String hide(String text) {
    String hidden = text;
    for (String secret : secrets) {
      hidden = hidden.replace(secret, "***");
    }
    return hidden;
  }
}
