package cineload.read.json;

import static java.util.stream.Collectors.joining;

import cineload.problem.Problem;
import cineload.read.stream.FilmLikelihood;
import cineload.read.stream.Limits;
import cineload.read.stream.Line;
import cineload.read.stream.Vocabulary;
import cineload.title.HeadingLabels;
import cineload.title.Words;
import com.fasterxml.jackson.core.JsonPointer;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/** Finds the lists of films in a document: arrays, and objects that have a field for each film. */
final class FilmSearch {
  private static final Pattern LIST_NAME =
      Pattern.compile(
          "(?i).*/(movies|films|shows|series|titles|items|results|entries|records|rows|data|list"
              + "|watchlist|watched|search|values)");
  private static final Pattern HEADER_NAME = Pattern.compile("(?i).*/(columns|headers?|fields)");

  /** Within an item, an array with one of these names is a list, whatever it holds. */
  static final List<String> INNER_LISTS = List.of("items", "films", "movies", "entries");

  /** Names of fields that hold details of one film or series, and so are not lists of films. */
  private static final Pattern OF_ONE_WORK =
      Pattern.compile(
          "(?iu).*(episode|season|review|comment|cast|crew|video|trailer|aka|alternat|translation|known|%s).*"
              .formatted(Words.anyOf("link.other", "column.other_films")));

  private static final int DEEPEST_LIST = 3;
  private static final int ITEMS_SEEN = 10;

  /**
   * Where the films are.
   *
   * @param lists JSON pointers, with "*" for every item of an array; if there are none, each value
   *     at the top is a row
   * @param header the names that the document gives the cells of rows that are arrays
   * @param byTitle the lists that are objects whose keys are the titles
   */
  record Found(Set<String> lists, List<String> header, Set<String> byTitle) {}

  /** How likely a field's value is to be a film, and whether the field's key is a title. */
  private record Field(FilmLikelihood likelihood, boolean keyIsTitle) {}

  private final Tokens tokens;
  private final Vocabulary vocabulary;
  private final Map<String, FilmLikelihood> likelihoods = new TreeMap<>();
  private final Set<String> byTitle = new TreeSet<>();

  /** The arrays of several objects whose fields have no known name. */
  private final Set<String> unknown = new TreeSet<>();

  private List<String> header = List.of();

  private FilmSearch(Tokens tokens, Vocabulary vocabulary) {
    this.tokens = tokens;
    this.vocabulary = vocabulary;
  }

  static Found in(Tokens tokens, Vocabulary vocabulary) throws IOException {
    FilmSearch search = new FilmSearch(tokens, vocabulary);
    Set<String> lists = search.lists();
    return new Found(lists, search.header, search.byTitle);
  }

  private Set<String> lists() throws IOException {
    JsonToken first = tokens.advance();
    if (first != JsonToken.START_OBJECT) {
      if (first == JsonToken.START_ARRAY) {
        array();
      }
      return likelihoods.isEmpty() ? Set.of("") : likelihoods.keySet();
    }
    boolean isFilm = vocabulary.likelihood(object()) != FilmLikelihood.NONE;
    if (tokens.advance() != null || (isFilm && !likelihoods.containsValue(FilmLikelihood.NAMED))) {
      return Set.of(); // Each top-level object is a film. Its arrays are genres or cast.
    }
    if (likelihoods.isEmpty() && unknown.size() == 1) {
      return unknown;
    }
    Set<String> sure = new TreeSet<>(likelihoods.keySet());
    sure.removeIf(pointer -> likelihoods.get(pointer) == FilmLikelihood.WEAK);
    long labelled =
        likelihoods.keySet().stream()
            .filter(pointer -> HeadingLabels.is(StringUtils.substringAfterLast(pointer, '/')))
            .count();
    if (sure.isEmpty() && likelihoods.size() > 1 && 2 * labelled <= likelihoods.size()) {
      throw Problem.badFile(
          "Cannot tell which array holds the films: %s. Put them all in one named \"films\"."
              .formatted(likelihoods.keySet().stream().limit(20).collect(joining(", "))));
    }
    return sure.isEmpty() ? likelihoods.keySet() : sure;
  }

  /** Consumes an object and records the lists in it. Returns the names of its scalar fields. */
  private List<String> object() throws IOException {
    String pointer = tokens.pointer();
    int depth = tokens.depth();
    List<String> plain = new ArrayList<>();
    FilmLikelihood keyed = FilmLikelihood.NONE;
    int fields = 0;
    int films = 0;
    int titles = 0;
    boolean capital = false;
    while (!(fields == ITEMS_SEEN && isKeyed(pointer, fields, films))
        && tokens.advance() == JsonToken.FIELD_NAME) {
      String key = StringUtils.left(tokens.parser.currentName(), 200);
      Field field = field(key, plain);
      FilmLikelihood entry = field.likelihood;
      fields++;
      capital |= key.matches("\\p{Lu}.*");
      titles += field.keyIsTitle ? 1 : 0;
      films += entry == FilmLikelihood.NONE ? 0 : 1;
      keyed = entry.compareTo(keyed) > 0 ? entry : keyed;
    }
    tokens.leave(depth - 1);
    if (vocabulary.likelihood(plain) == FilmLikelihood.NONE
        && isKeyed(pointer, fields, titles)
        && (titles > 1 || (capital && depth == 1))) {
      keyed = FilmLikelihood.FILMS;
      byTitle.add(pointer);
    } else if (!isKeyed(pointer, fields, films)) {
      return plain;
    }
    likelihoods.keySet().removeIf(inner -> inner.startsWith(pointer + "/"));
    note(pointer, keyed);
    byTitle.retainAll(likelihoods.keySet());
    return List.of();
  }

  private boolean isKeyed(String pointer, int fields, int films) {
    return 2 * films > fields
        && likelihoods.entrySet().stream()
            .noneMatch(
                inner ->
                    inner.getValue().compareTo(FilmLikelihood.WEAK) > 0
                        && inner.getKey().startsWith(pointer + "/"));
  }

  /** Consumes a field's value, and judges whether the field could be one film of many. */
  private Field field(String key, List<String> plain) throws IOException {
    int depth = tokens.depth();
    JsonToken value = tokens.advance();
    FilmLikelihood likelihood = FilmLikelihood.NONE;
    boolean dated = false;
    if (value == JsonToken.START_OBJECT && depth <= DEEPEST_LIST + 1) {
      List<String> names = object();
      likelihood = vocabulary.likelihood(names);
      dated =
          likelihood == FilmLikelihood.NONE
              && vocabulary.isFilmAlone(Stream.concat(names.stream(), Stream.of("title")).toList());
    } else if (value == JsonToken.START_ARRAY && depth <= DEEPEST_LIST) {
      array();
    } else if (depth == tokens.depth() && plain.size() < Limits.COLUMNS) {
      plain.add(key);
      dated = key.matches("\\P{Ll}.*") && JsonRows.isYear(tokens.parser.getText());
      likelihood =
          value == JsonToken.VALUE_STRING && StringUtils.isNumeric(key)
              ? FilmLikelihood.WEAK
              : likelihood;
    }
    tokens.leave(depth);
    if (key.matches("tt\\d{7,10}")) {
      return new Field(FilmLikelihood.FILMS, false);
    }
    // In {"movie": {...}, "show": {...}} the fields are parts of one row.
    boolean part = vocabulary.knows(key) || key.matches("item|media");
    return new Field(
        part || (likelihood == FilmLikelihood.WEAK && !key.matches(".*\\d.*"))
            ? FilmLikelihood.NONE
            : likelihood,
        dated && !part && !StringUtils.isNumeric(key));
  }

  /** Judges from an array's first items whether it holds films, and records the result. */
  private void array() throws IOException {
    String pointer = tokens.pointer();
    FilmLikelihood likelihood = FilmLikelihood.NONE;
    Set<String> inner = new TreeSet<>();
    boolean filmsOfItsOwn = false;
    int objects = 0;
    int items = 0;
    while (items < ITEMS_SEEN && tokens.advance() != JsonToken.END_ARRAY) {
      if (tokens.parser.hasToken(JsonToken.VALUE_STRING)
          && HEADER_NAME.matcher(pointer).matches()) {
        readHeader();
        return;
      }
      JsonNode item = tokens.skim(3 * ITEMS_SEEN);
      List<String> lists =
          listsIn(item, pointer + "/*", likelihood(item), isFilmAlone(item)).toList();
      inner.addAll(lists);
      filmsOfItsOwn |= lists.isEmpty() && (item.isTextual() || isFilmAlone(item));
      likelihood = likelihood == FilmLikelihood.NONE ? likelihood(item) : likelihood;
      objects += item.size() > 1 && item.isObject() ? 1 : 0;
      items++;
    }
    if (!inner.isEmpty() && !filmsOfItsOwn) {
      inner.forEach(list -> note(list, FilmLikelihood.FILMS));
    } else if (likelihood != FilmLikelihood.NONE
        || (items == 0 && LIST_NAME.matcher(pointer).matches())) {
      note(pointer, likelihood);
    } else if (objects > 1 && unknown.size() < 2) {
      unknown.add(pointer);
    }
  }

  /**
   * The pointers to the lists of films inside an item.
   *
   * @param outer how likely the item itself is a film; if likely, its lists need more evidence
   */
  private Stream<String> listsIn(
      JsonNode item, String pointer, FilmLikelihood outer, boolean isFilm) {
    return item.propertyStream()
        .filter(field -> !OF_ONE_WORK.matcher(field.getKey()).matches())
        .flatMap(
            field -> {
              String at = pointer + JsonPointer.empty().appendProperty(field.getKey());
              JsonNode value = field.getValue();
              JsonNode first = value.path(0);
              if (value.isArray() && INNER_LISTS.contains(field.getKey())) {
                return Stream.of(at);
              } else if (isFilm) {
                return Stream.empty();
              } else if (first.isObject()
                  && (outer == FilmLikelihood.FILMS
                      ? isFilmAlone(first)
                      : likelihood(first) == FilmLikelihood.FILMS)) {
                return Stream.of(at);
              }
              return value.isArray()
                  ? listsIn(first, at + "/*", outer, false)
                  : listsIn(value, at, outer, false);
            });
  }

  private boolean isFilmAlone(JsonNode item) {
    return item.isObject() && vocabulary.isFilmAlone(JsonRows.row(1, item).names());
  }

  private void readHeader() throws IOException {
    List<String> names = new ArrayList<>();
    do {
      names.add(StringUtils.left(tokens.parser.getText(), 200));
    } while (names.size() < Limits.COLUMNS && tokens.advance() == JsonToken.VALUE_STRING);
    header = names;
  }

  private FilmLikelihood likelihood(JsonNode item) {
    Line row = JsonRows.row(1, item);
    if (item.isObject()) {
      return vocabulary.likelihood(row.names());
    }
    if (item.isArray() && vocabulary.likelihood(row.cells()) == FilmLikelihood.FILMS) {
      return FilmLikelihood.FILMS;
    }
    return item.isTextual() || (item.isArray() && item.valueStream().anyMatch(JsonNode::isTextual))
        ? FilmLikelihood.WEAK
        : FilmLikelihood.NONE;
  }

  private void note(String pointer, FilmLikelihood likelihood) {
    if (likelihoods.size() < Limits.COLUMNS && pointer.length() < 1000) {
      likelihoods.put(
          pointer, LIST_NAME.matcher(pointer).matches() ? FilmLikelihood.NAMED : likelihood);
    } else if (likelihood != FilmLikelihood.WEAK) {
      throw Problem.badFile("The file holds more lists than the limit of " + Limits.COLUMNS + ".");
    }
  }
}
