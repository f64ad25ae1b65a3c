package cineload.read.json;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toSet;

import cineload.problem.Problem;
import cineload.read.stream.Cursor;
import cineload.read.stream.FilmLikelihood;
import cineload.read.stream.Line;
import cineload.read.stream.LineSource;
import cineload.read.stream.Vocabulary;
import cineload.read.text.TextFile;
import cineload.title.HeadingLabels;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.io.function.IOSupplier;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** Reads the films in JSON, JSON Lines and YAML. */
public final class JsonLists {
  private static final Pattern JSON_START =
      Pattern.compile(
          "\\A(?:\\s++|//.*+|/\\*[\\s\\S]*?\\*/)*+"
              + "(\\{\\s*(?:[\"'}/]|\\w+\\s*:)|\\[\\s*(?:[{\"'/]|\\[\\s*(?:\"|\\d+\\s*,\\s*[\"\\d])|\\]\\s*\\z|\\z))");

  /** Matches a YAML list item with two fields, which a typed list would not have. */
  private static final Pattern YAML_START =
      Pattern.compile(
          "\\A(?:\\s*+(?:#.*+|%YAML.*+|---|[\\w-]+:.*+)\\R){0,50}?\\s*+- ([\\w-]+): .*\\R"
              + " +([\\w-]+):");

  private static final Pattern INDEX = Pattern.compile("/\\d+(?=/)");

  private final Deque<JsonNode> inner = new ArrayDeque<>();
  private final Tokens tokens;
  private final FilmSearch.Found found;

  /** The lists inside the items of arrays, with "*" for every number. */
  private final Set<String> innerLists;

  private boolean inList;
  private boolean byTitle;
  private String period = "";
  private int rows;

  private JsonLists(Tokens tokens, FilmSearch.Found found) {
    this.tokens = tokens;
    this.found = found;
    innerLists =
        found.lists().stream()
            .filter(list -> list.contains("/*/"))
            .map(list -> INDEX.matcher(list).replaceAll("/*"))
            .collect(toSet());
  }

  public static boolean isJson(String head) {
    return JSON_START.matcher(head).find();
  }

  public static boolean isYaml(String head, Vocabulary vocabulary) {
    Matcher start = YAML_START.matcher(head);
    return start.find()
        && vocabulary.likelihood(List.of(start.group(1), start.group(2))) != FilmLikelihood.NONE;
  }

  public static LineSource json(
      TextFile file, String head, boolean namedLines, Vocabulary vocabulary) throws IOException {
    List<String> first =
        head.lines().map(String::strip).filter(l -> !l.isEmpty()).limit(2).toList();
    boolean lines =
        namedLines
            ? !first.get(0).startsWith("[") && !first.get(0).equals("{")
            : first.size() == 2
                && first.get(0).matches("\\{.*\\},?")
                && first.get(1).startsWith("{");
    return lines
        ? new LineSource("JSON Lines", () -> lines(file))
        : read("JSON", () -> Tokens.ofJson(file), vocabulary);
  }

  public static LineSource yaml(TextFile file, Vocabulary vocabulary) throws IOException {
    LineSource source = read("YAML", () -> YamlTokens.of(file, vocabulary), vocabulary);
    List<Line> head = source.head();
    boolean oneMapping =
        source.name().equals("YAML")
            && head.size() == 1
            && file.head().lines().noneMatch(line -> line.matches(" *(- |\\[).*"));
    if (oneMapping && !vocabulary.isFilmAlone(head.get(0).names())) {
      throw Problem.noList("This is one set of settings, not a list of films.");
    }
    return source;
  }

  private static LineSource read(String syntax, IOSupplier<Tokens> pass, Vocabulary vocabulary)
      throws IOException {
    FilmSearch.Found found;
    try (Tokens tokens = pass.get()) {
      found = requireNonNull(guarded(tokens, () -> FilmSearch.in(tokens, vocabulary)));
    }
    String where = String.join(" and ", found.lists());
    return new LineSource(
        where.isEmpty() ? syntax : syntax + ", the list at " + where,
        () -> {
          Tokens tokens = pass.get();
          JsonLists lists = new JsonLists(tokens, found);
          return Cursor.of(() -> guarded(tokens, lists::next), tokens);
        });
  }

  /** Parses one line of JSON Lines. */
  public static Line line(String json) {
    return JsonRows.row(new Line(0, List.of(json)));
  }

  private static Cursor<Line> lines(TextFile file) throws IOException {
    Cursor<Line> lines = file.lines();
    return Cursor.of(
        () -> {
          Line line = lines.next();
          while (line != null && line.isBlank()) {
            line = lines.next();
          }
          return line == null ? null : JsonRows.row(line);
        },
        lines);
  }

  private @Nullable Line next() throws IOException {
    while (inner.isEmpty()) {
      if (!reachItem()) {
        return null;
      }
      if (tokens.parser.hasToken(JsonToken.FIELD_NAME)) {
        String key = tokens.parser.currentName();
        tokens.advance();
        return byTitle
            ? JsonRows.titled(++rows, key, tokens.value())
            : JsonRows.row(++rows, key, tokens.value()).under(period);
      }
      unfold(tokens.value());
    }
    Line row = JsonRows.row(++rows, inner.remove());
    return row.names().isEmpty() ? new Line(rows, found.header(), row.cells()) : row.under(period);
  }

  /** Queues the item as a row or, if the item holds a list itself, queues that list's items. */
  private void unfold(JsonNode item) {
    Stream.concat(
            FilmSearch.INNER_LISTS.stream().map(item::path),
            Stream.of(item).filter(array -> array.path(0).isObject()))
        .filter(JsonNode::isArray)
        .findFirst()
        .ifPresentOrElse(list -> list.forEach(inner::add), () -> inner.add(item));
  }

  private boolean reachItem() throws IOException {
    for (JsonToken token = tokens.advance(); token != null; token = tokens.advance()) {
      if (inList && token.isStructEnd()) {
        inList = false;
      } else if (inList || found.lists().isEmpty()) {
        return true;
      } else if (found.lists().contains("")
          && token != JsonToken.START_ARRAY
          && (rows > 0 || token.isScalarValue())) {
        throw Problem.badLine(
            tokens.line(),
            rows > 0
                ? "something other than an array follows the array."
                : "this is a single value, not a list.");
      } else if (token.isStructStart()) {
        String pointer = tokens.pointer();
        inList =
            found.lists().contains(pointer)
                || (token == JsonToken.START_ARRAY
                    && innerLists.contains(INDEX.matcher(pointer).replaceAll("/*")));
        byTitle = found.byTitle().contains(pointer);
        period =
            inList
                ? HeadingLabels.period(StringUtils.substringAfterLast(pointer, '/')).orElse("")
                : "";
      }
    }
    return false;
  }

  private static <T> @Nullable T guarded(Tokens tokens, Cursor.Step<T> step) throws IOException {
    try {
      return step.next();
    } catch (JsonProcessingException e) {
      throw Problem.behind(e).orElseGet(() -> tokens.refusal(e));
    }
  }
}
