package cineload.read.json;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import cineload.problem.Problem;
import cineload.read.stream.Claim;
import cineload.read.stream.Cursor;
import cineload.read.stream.Limits;
import cineload.read.stream.Line;
import cineload.read.stream.Source;
import cineload.read.text.Text;
import cineload.read.text.TextFile;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads JSON: an array, arrays wrapped in an object, JSON Lines, or objects one after another. */
public final class JsonLists implements Cursor<Line> {
  private static final Pattern START =
      Pattern.compile(
          "\\A(?:\\s++|//.*+|/\\*[\\s\\S]*?\\*/)*+"
              + "(\\{\\s*(?:[\"'}/]|\\w+\\s*:)|\\[\\s*(?:[{\"'/]|\\]\\s*\\z|\\z))");
  private static final Pattern LIST_NAME =
      Pattern.compile(
          "(?i).*/(movies|films|shows|series|titles|items|results|entries|records|rows|data|list"
              + "|watchlist|watched|search)");
  private static final int DEEPEST_LIST = 3;

  private static final List<String> INNER_LISTS = List.of("items", "films", "movies", "entries");

  private final Deque<JsonNode> inner = new ArrayDeque<>();
  private final Text text;
  private final JsonParser parser;

  /** JSON pointers to the arrays that hold the rows; if none, each value at the top is a row. */
  private final Set<String> lists;

  private boolean inList;
  private int rows;

  private JsonLists(TextFile file, Set<String> lists) throws IOException {
    this.text = file.open();
    this.parser = JsonRows.JSON.createParser(text);
    this.lists = lists;
  }

  public static boolean recognises(String head) {
    return START.matcher(head).find();
  }

  public static Source read(
      TextFile file, String head, boolean namedLines, Function<List<String>, Claim> claims)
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
      return new Source("JSON Lines", () -> lines(file));
    }
    Set<String> lists;
    try (JsonLists scan = new JsonLists(file, Set.of())) {
      lists = scan.guarded(() -> scan.findLists(claims));
    }
    String where = String.join(" and ", requireNonNull(lists));
    return new Source(
        where.isEmpty() ? "JSON" : "JSON, the list at " + where,
        () -> new JsonLists(file, requireNonNull(lists)));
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

  private Set<String> findLists(Function<List<String>, Claim> claims) throws IOException {
    if (advance() != JsonToken.START_OBJECT) {
      return Set.of("");
    }
    Map<String, Claim> films = new TreeMap<>();
    List<String> ownFields = new ArrayList<>();
    for (JsonToken token = advance(); token != null && depth() > 0; token = advance()) {
      if (token == JsonToken.START_ARRAY) {
        String pointer = pointer();
        boolean shallow = depth() <= DEEPEST_LIST + 1;
        Claim claim = claim(claims, LIST_NAME.matcher(pointer).matches());
        if (claim != Claim.NONE && shallow) {
          films.put(pointer, claim);
        }
      } else if (token.isScalarValue() && depth() == 1 && ownFields.size() < Limits.COLUMNS) {
        ownFields.add(parser.currentName());
      }
      if (films.size() > Limits.COLUMNS) {
        break;
      }
    }
    return depth() == 0 && advance() != null
        ? Set.of()
        : choose(films, claims.apply(ownFields) != Claim.NONE);
  }

  private static Set<String> choose(Map<String, Claim> arrays, boolean isFilm) {
    if (isFilm && !arrays.containsValue(Claim.NAMED)) {
      return Set.of(); // One film, whose arrays are its genres or its cast.
    }
    Set<String> sure = new TreeSet<>(arrays.keySet());
    sure.removeIf(pointer -> arrays.get(pointer) == Claim.WEAK);
    if (sure.isEmpty() && arrays.size() > 1) {
      throw Problem.badFile(
          "Cannot tell which array holds the films: %s. Rename that one to \"films\"."
              .formatted(arrays.keySet().stream().limit(20).collect(joining(", "))));
    }
    return sure.isEmpty() ? arrays.keySet() : sure;
  }

  /** Reads past an array, and says what its first items show. */
  private Claim claim(Function<List<String>, Claim> claims, boolean named) throws IOException {
    Claim claim = Claim.NONE;
    int items = 0;
    while (advance() != JsonToken.END_ARRAY) {
      if (items++ < 10 && claim == Claim.NONE) {
        JsonNode item = parser.readValueAsTree();
        claim =
            item.isTextual()
                ? Claim.WEAK
                : item.isObject() ? claims.apply(JsonRows.row(1, item).names()) : Claim.NONE;
      } else {
        parser.skipChildren();
      }
    }
    return named && (items == 0 || claim != Claim.NONE) ? Claim.NAMED : claim;
  }

  @Override
  public @Nullable Line next() throws IOException {
    return guarded(this::read);
  }

  /** An item that has items of its own is a list, such as one of several in an export. */
  private @Nullable Line read() throws IOException {
    while (inner.isEmpty()) {
      JsonNode item = item();
      if (item == null) {
        return null;
      }
      INNER_LISTS.stream()
          .map(item::path)
          .filter(JsonNode::isArray)
          .findFirst()
          .ifPresentOrElse(list -> list.forEach(inner::add), () -> inner.add(item));
    }
    return JsonRows.row(++rows, inner.remove());
  }

  private @Nullable JsonNode item() throws IOException {
    for (JsonToken token = advance(); token != null; token = advance()) {
      if (inList && token == JsonToken.END_ARRAY) {
        inList = false;
      } else if (inList || lists.isEmpty()) {
        return parser.readValueAsTree();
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
