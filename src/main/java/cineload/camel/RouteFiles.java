package cineload.camel;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import cineload.config.Setting;
import cineload.config.Settings;
import cineload.config.Shipped;
import cineload.db.Dialect;
import cineload.db.Sql;
import cineload.problem.Problem;
import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.camel.spi.Resource;
import org.apache.camel.support.ResourceHelper;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.Strings;
import org.apache.commons.lang3.stream.Streams;

/** The route files and SQL statements: the jar's, plus a folder's, which win if names match. */
public record RouteFiles(SortedMap<String, String> texts) {
  /** The files that are meant for editing. */
  public static final List<String> EDITABLE =
      routes("rows", "films", "settled", "finished", "problems");

  public static final List<String> OPTIONAL = routes("optional/pages");

  public static final List<String> CORE =
      Stream.concat(
              routes(
                  "inbox",
                  "kafka-in",
                  "kafka-out",
                  "intake",
                  "lookup",
                  "omdb",
                  "misses",
                  "store",
                  "results",
                  "schedule",
                  "errors")
                  .stream(),
              Stream.of("entry", "movie.sqlite", "movie.mysql", "answer", "outcome")
                  .map(name -> "sql/" + name + ".sql"))
          .toList();

  private static List<String> routes(String... names) {
    return Stream.of(names).map(name -> name + ".camel.yaml").toList();
  }

  public static String shipped(String name) {
    return Shipped.text("routes/" + name);
  }

  static RouteFiles inForce(Settings settings) {
    return read(settings.path(Setting.CINELOAD_ROUTES)).withShipped();
  }

  static RouteFiles read(Path folder) {
    SortedMap<String, String> texts = new TreeMap<>();
    try {
      for (Path file : list(folder, "[!.]*.{yaml,yml}")) {
        if (!file.toString().endsWith(".camel.yaml")) {
          throw Problem.usage(
              file + " would not be read: end its name in .camel.yaml, or move it away.");
        }
        texts.put(file.getFileName().toString(), text(file));
      }
      for (Path file : list(folder.resolve("sql"), "[!.]*.sql")) {
        texts.put("sql/" + file.getFileName(), text(file));
      }
    } catch (IOException e) {
      throw Problem.usage("Cannot read the routes in " + folder + ": " + Problem.describe(e));
    }
    return new RouteFiles(texts);
  }

  private static List<Path> list(Path folder, String glob) throws IOException {
    if (!Files.isDirectory(folder)) {
      return List.of();
    }
    try (DirectoryStream<Path> files = Files.newDirectoryStream(folder, glob)) {
      return Streams.of(files).toList();
    }
  }

  private static String text(Path file) throws IOException {
    return Strings.CS.removeStart(new String(Files.readAllBytes(file), UTF_8), "\uFEFF");
  }

  /** These files, and the jar's where they have none of that name. */
  RouteFiles withShipped() {
    SortedMap<String, String> all = new TreeMap<>(texts);
    Stream.concat(CORE.stream(), EDITABLE.stream())
        .forEach(name -> all.computeIfAbsent(name, RouteFiles::shipped));
    return new RouteFiles(all);
  }

  /** Returns true unless the file is a core file with the same text as the jar's. */
  boolean isOwn(String name) {
    return !CORE.contains(name) || !shipped(name).equals(texts.get(name));
  }

  /** The names of the files that differ from another set's. */
  List<String> changedFrom(RouteFiles other) {
    return Stream.concat(texts.keySet().stream(), other.texts.keySet().stream())
        .distinct()
        .filter(name -> !Objects.equals(texts.get(name), other.texts.get(name)))
        .toList();
  }

  /** Returns the YAML files for Camel, except those with only comments, which it would refuse. */
  List<Resource> resources() {
    return texts.entrySet().stream()
        .filter(file -> file.getKey().endsWith(".yaml"))
        .filter(file -> !file.getValue().lines().allMatch(line -> line.matches("\\s*(#.*)?")))
        .map(file -> ResourceHelper.fromBytes(file.getKey(), file.getValue().getBytes(UTF_8)))
        .toList();
  }

  /**
   * Returns a property sql.NAME for each sql/NAME.sql or sql/NAME.DIALECT.sql. If both exist, an
   * edited file wins over an unedited one, and otherwise the dialect's file wins.
   */
  Map<String, String> statements(Dialect dialect) {
    Pattern fitting = Pattern.compile("sql/([^.]+)(\\." + dialect.word() + ")?\\.sql");
    Map<String, String> statements = new HashMap<>();
    texts.keySet().stream()
        .sorted(Comparator.comparing(this::isOwn).thenComparing(String::length))
        .map(fitting::matcher)
        .filter(Matcher::matches)
        .forEach(
            file ->
                statements.put(
                    "sql." + file.group(1),
                    StringUtils.normalizeSpace(
                        Sql.withoutComments(requireNonNull(texts.get(file.group()))))));
    return statements;
  }
}
