package cineload.config;

import java.util.function.Predicate;

/**
 * The values that a setting can take.
 *
 * @param words completes the sentence "It must be ..."
 */
record Allowed(String words, Predicate<String> test) {
  static final Allowed TEXT = new Allowed("text", any -> true);
  static final Allowed ADDRESS =
      like("https?://[^/?#@\\s]+(/[^?#\\s]*)?", "an http:// or https:// address with no query");
  static final Allowed KAFKA_NAME =
      like("[\\w.-]{1,249}", "one name of letters, digits, dots, dashes and underscores");

  static Allowed like(String pattern, String words) {
    return new Allowed(words, value -> value.matches(pattern));
  }

  static Allowed oneOf(String... choices) {
    return like("(?i)" + String.join("|", choices), String.join(" or ", choices));
  }

  static Allowed number(int least, int most) {
    return new Allowed(
        "a whole number from " + least + " to " + most,
        value ->
            value.matches("\\d{1,10}")
                && Long.parseLong(value) >= least
                && Long.parseLong(value) <= most);
  }
}
