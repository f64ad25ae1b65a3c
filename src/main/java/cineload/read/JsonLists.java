package cineload.read;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import cineload.problem.Problem;
import cineload.title.TitleStyle;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads JSON: an array, arrays wrapped in an object, JSON Lines, or objects one after another. */
final class JsonLists implements Cursor<Row> {
  private static final Pattern START =
      Pattern.compile(
          "\\A(?:\\s++|//.*+|/\\*[\\s\\S]*?\\*/)*+"
              + "(\\{\\s*(?:[\"'}/]|\\w+\\s*:)|\\[\\s*(?:[{\"'/]|\\]\\s*\\z|\\z))");
  private static final Pattern LIST_NAME =
      Pattern.compile(
          "(?i).*/(movies|films|shows|series|titles|items|results|entries|records|rows|data|list"
              + "|watchlist|watched|search)");
  private static final int DEEPEST_LIST = 3;

  private final Text text;
  private final JsonParser parser;

  /** JSON pointers to the arrays that hold the rows; if none, each value at the top is a row. */
  private final Set<String> lists;

  private boolean inList;
  private int rows;

  private JsonLists(Path file, Set<String> lists) throws IOException {
    this.text = new Text(file);
    this.parser = JsonRows.JSON.createParser(text);
    this.lists = lists;
  }

  static boolean recognises(String head) {
    return START.matcher(head).find();
  }

  static Table table(Path file, String head, boolean namedLines, ColumnChoice choice)
      throws IOException {
    List<String> first =
        head.lines().map(String::strip).filter(l -> !l.isEmpty()).limit(2).toList();
    boolean lines =
        namedLines
            ? !first.get(0).startsWith("[") && !first.get(0).equals("{")
            : first.size() == 2
                && first.get(0).matches("\\{.*\\},?")
                && first.get(1).startsWith("{");
    if (lines) {
      return new Table("JSON Lines", TitleStyle.CELL, List.of(), () -> lines(file));
    }
    Set<String> lists;
    try (JsonLists scan = new JsonLists(file, Set.of())) {
      lists = scan.guarded(() -> scan.findLists(choice));
    }
    String where = String.join(" and ", requireNonNull(lists));
    return new Table(
        where.isEmpty() ? "JSON" : "JSON, the list at " + where,
        TitleStyle.CELL,
        List.of(),
        () -> new JsonLists(file, requireNonNull(lists)));
  }

  private static Cursor<Row> lines(Path file) throws IOException {
    Cursor<Line> lines = Line.open(file);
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

  private Set<String> findLists(ColumnChoice choice) throws IOException {
    if (advance() != JsonToken.START_OBJECT) {
      return Set.of("");
    }
    Set<String> films = new TreeSet<>();
    List<String> ownFields = new ArrayList<>();
    for (JsonToken token = advance(); token != null && depth() > 0; token = advance()) {
      if (token == JsonToken.START_ARRAY) {
        String pointer = pointer();
        boolean shallow = depth() <= DEEPEST_LIST + 1;
        if (holdsFilms(choice, LIST_NAME.matcher(pointer).matches()) && shallow) {
          films.add(pointer);
        }
      } else if (token.isScalarValue() && depth() == 1 && ownFields.size() < Limits.COLUMNS) {
        ownFields.add(parser.currentName());
      }
      if (films.size() > Limits.COLUMNS) {
        break;
      }
    }
    return depth() == 0 && advance() != null ? Set.of() : choose(films, ownFields);
  }

  private static Set<String> choose(Set<String> films, List<String> ownFields) {
    Set<String> named = new TreeSet<>(films);
    named.removeIf(LIST_NAME.asMatchPredicate().negate());
    if (!named.isEmpty()) {
      return named;
    }
    if (ownFields.stream().map(Role::of).anyMatch(role -> role.isTitle() || role == Role.IMDB_ID)) {
      return Set.of(); // One film, whose arrays are its genres or its cast.
    }
    if (films.size() > 1) {
      throw Problem.badFile(
          "Cannot tell which array holds the films: %s. Rename that one to \"films\"."
              .formatted(films.stream().limit(20).collect(joining(", "))));
    }
    return films;
  }

  /** Reads past an array, and says whether its first items are titles or films. */
  private boolean holdsFilms(ColumnChoice choice, boolean ifEmpty) throws IOException {
    boolean films = false;
    int items = 0;
    while (advance() != JsonToken.END_ARRAY) {
      if (items++ < 10 && !films) {
        JsonNode item = parser.readValueAsTree();
        List<String> names = List.copyOf(JsonRows.row(1, item).cells().keySet());
        films = !item.isNumber() && new Columns(names, choice).nameFilms();
      } else {
        parser.skipChildren();
      }
    }
    return items == 0 ? ifEmpty : films;
  }

  @Override
  public @Nullable Row next() throws IOException {
    return guarded(this::read);
  }

  private @Nullable Row read() throws IOException {
    for (JsonToken token = advance(); token != null; token = advance()) {
      if (inList && token == JsonToken.END_ARRAY) {
        inList = false;
      } else if (inList || lists.isEmpty()) {
        return JsonRows.row(++rows, parser.readValueAsTree());
      } else if (token == JsonToken.START_ARRAY) {
        inList = lists.contains(pointer());
      } else if (lists.contains("")) {
        throw Problem.badLine(line(), "something other than an array follows the array.");
      }
    }
    return null;
  }

  private <T> @Nullable T guarded(Cursor.Step<T> step) throws IOException {
    try {
      return step.next();
    } catch (JsonProcessingException e) {
      throw JsonRows.refusal(e, line());
    }
  }

  private @Nullable JsonToken advance() throws IOException {
    text.startRow(line());
    return parser.nextToken();
  }

  private int line() {
    return parser.currentLocation().getLineNr();
  }

  private int depth() {
    return parser.getParsingContext().getNestingDepth();
  }

  private String pointer() {
    return parser.getParsingContext().getParent().pathAsPointer().toString();
  }

  @Override
  public void close() throws IOException {
    parser.close();
  }
}
