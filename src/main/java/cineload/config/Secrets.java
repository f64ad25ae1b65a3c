package cineload.config;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.net.URLEncoder;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Keeps the key, the passwords and the token out of text that is shown or stored. */
public final class Secrets {
  private static final Pattern IN_ADDRESS =
      Pattern.compile("(?i)(?:password\\d?=|mysql://[^:/@]*:(?=[^/]*@))([^&@,)]+)");

  private final List<String> secrets = new ArrayList<>();

  private final ApiKey key;

  Secrets(Settings settings) {
    key = settings.key();
    Stream.of(
            Setting.CINELOAD_DB_PASSWORD,
            Setting.CINELOAD_KAFKA_PASSWORD,
            Setting.CINELOAD_HTTP_TOKEN)
        .flatMap(setting -> settings.optional(setting).stream())
        .forEach(secrets::add);
    settings
        .properties()
        .forEach(
            (name, value) -> {
              if (name.toString()
                      .matches("(?i)camel\\.component\\.kafka\\..*(password|jaas.?config)\\W*")
                  && !value.toString().isBlank()) {
                secrets.add(value.toString());
              }
            });
    IN_ADDRESS
        .matcher(settings.text(Setting.CINELOAD_DB_URL))
        .results()
        .forEach(found -> secrets.add(found.group(1)));
  }

  public String hide(String text) {
    String hidden = text;
    for (String secret :
        Stream.concat(key.all().stream(), secrets.stream())
            .sorted(Comparator.comparingInt(String::length).reversed())
            .toList()) {
      hidden = hidden.replace(secret, "***").replace(URLEncoder.encode(secret, UTF_8), "***");
    }
    return hidden;
  }
}
