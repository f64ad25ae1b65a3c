package cineload.title;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.io.StringReader;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.io.IOUtils;
import org.apache.commons.lang3.StringUtils;

/** The word lists in cineload/words, where each language has a file. */
public final class Words {
  public static final List<String> LANGUAGES =
      List.of(StringUtils.split("en de fr es it pt nl pl cs sv da no fi ro hu tr ru ja"));
  private static final Map<String, List<String>> LISTS = load();

  /** The title cell of a row that sums up the others. */
  public static final Pattern TOTAL = Pattern.compile("(?iu)" + anyOf("total") + ":?");

  private Words() {}

  /** The words under a key, in all languages. */
  public static List<String> of(String key) {
    return List.copyOf(requireNonNull(LISTS.get(key), key));
  }

  /** A regex group that matches any word under these keys, with or without its apostrophes. */
  public static String anyOf(String... keys) {
    return Stream.of(keys)
        .flatMap(key -> of(key).stream())
        .distinct()
        .sorted(Comparator.comparing(String::length).reversed())
        .map(word -> word.replace(".", "\\.").replace("'", "'?"))
        .collect(joining("|", "(?:", ")"));
  }

  /** The words under a key, each reduced by {@link Spelling#letters}. */
  public static Set<String> letters(String key) {
    return of(key).stream().map(Spelling::letters).collect(Collectors.toSet());
  }

  /** The words under a key that are written as pairs, such as "colour/color". */
  static Map<String, String> pairs(String key, int from, int to) {
    return of(key).stream()
        .map(pair -> pair.split("/", -1))
        .collect(Collectors.toMap(pair -> pair[from], pair -> pair[to]));
  }

  private static Map<String, List<String>> load() {
    Map<String, List<String>> lists = new HashMap<>();
    for (String language : LANGUAGES) {
      Properties file = new Properties();
      try {
        file.load(
            new StringReader(
                IOUtils.resourceToString("/cineload/words/" + language + ".properties", UTF_8)));
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
      for (String key : file.stringPropertyNames()) {
        lists
            .computeIfAbsent(key, unused -> new ArrayList<>())
            .addAll(List.of(StringUtils.stripAll(StringUtils.split(file.getProperty(key), ','))));
      }
    }
    return lists;
  }
}
