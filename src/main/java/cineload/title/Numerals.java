package cineload.title;

import static java.util.stream.Collectors.toMap;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/** Converts the small numbers in titles between digits, Roman numerals and words. */
final class Numerals {
  private static final List<String> ROMAN =
      List.of("i ii iii iv v vi vii viii ix x xi xii xiii".split(" ", -1));
  private static final List<String> WORDS =
      List.of(
          "one two three four five six seven eight nine ten eleven twelve thirteen".split(" ", -1));
  private static final Pattern NUMBER =
      Pattern.compile(
          "(?i)(?<=^| )([1-9]|1[0-3]|%s|%s)(?=$|[ :,])"
              .formatted(
                  String.join("|", ROMAN.subList(1, ROMAN.size())),
                  String.join("|", WORDS.subList(1, WORDS.size()))));

  private static final Map<String, String> AS_DIGITS =
      Stream.of(ROMAN, WORDS)
          .flatMap(
              names ->
                  names.stream()
                      .map(name -> Map.entry(name, Integer.toString(names.indexOf(name) + 1))))
          .collect(toMap(Map.Entry::getKey, Map.Entry::getValue));

  private Numerals() {}

  /** A lower-case word as digits if it is a number, else unchanged. */
  static String asDigits(String word) {
    return AS_DIGITS.getOrDefault(word, word);
  }

  /** The title with its first number written in the other ways that suit its place. */
  static Stream<String> respellings(String title) {
    Matcher number = NUMBER.matcher(title);
    if (!title.contains(" ") || !number.find()) {
      return Stream.empty();
    }
    String before = title.substring(0, number.start());
    String after = title.substring(number.end());
    String digits = asDigits(number.group().toLowerCase(Locale.ROOT));
    int index = Integer.parseInt(digits) - 1;
    String roman = ROMAN.get(index).toUpperCase(Locale.ROOT);
    String word = StringUtils.capitalize(WORDS.get(index));
    boolean sequel = !before.isEmpty() && (after.isEmpty() || after.startsWith(":"));
    boolean counted = before.toLowerCase(Locale.ROOT).endsWith("part ");
    Stream<String> forms =
        sequel
            ? Stream.of(digits, roman, counted ? word : "Part " + roman, word)
            : Stream.of(digits, word);
    return forms
        .filter(form -> !form.equalsIgnoreCase(number.group()))
        .distinct()
        .map(form -> before + form + after);
  }
}
