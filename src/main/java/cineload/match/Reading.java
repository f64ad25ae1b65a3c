package cineload.match;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import cineload.film.Kind;
import cineload.title.Question;
import cineload.title.Spelling;
import cineload.title.Years;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One way to understand a question. "True Grit 1969" has two plain ones, since the number may be
 * the year or part of the title.
 *
 * @param leftOut the words that a bold reading leaves out, which may name the director; else empty
 * @param cutsSubtitle whether the whole may well be another work of the same franchise
 */
record Reading(
    String title,
    List<String> otherTitles,
    @Nullable Integer year,
    @Nullable Integer decade,
    @Nullable Kind kind,
    String leftOut,
    boolean cutsSubtitle) {
  private static final Pattern YEAR_LAST = Pattern.compile("(?<title>.+) (?<year>\\d{4})");
  private static final Pattern YEAR_FIRST =
      Pattern.compile("(?<year>\\d{4}):? (?:- )?(?<title>.+)");
  private static final Pattern NAME = Pattern.compile("\\p{Lu}[\\p{L}.'-]*( [\\p{L}.'-]+){1,3}");

  /** The readings that keep every word, likeliest first. */
  static List<Reading> plain(Question question) {
    Reading whole =
        new Reading(
            question.title(),
            question.otherTitles(),
            question.year(),
            question.decade(),
            question.kind(),
            "",
            false);
    return whole
        .split(YEAR_LAST)
        .map(split -> whole.year == null ? List.of(split, whole) : List.of(whole, split))
        .or(() -> whole.split(YEAR_FIRST).map(split -> List.of(whole, split)))
        .orElse(List.of(whole));
  }

  /** The plain readings, and then the bold ones of the likeliest. */
  static List<Reading> all(Question question) {
    List<Reading> plain = plain(question);
    return Stream.concat(plain.stream(), plain.get(0).bold().stream()).toList();
  }

  /** The works of an index that may fit one of the readings. */
  static List<Work> within(TitleIndex index, List<Reading> readings) {
    return index.named(
        keys(readings),
        readings.stream().mapToInt(each -> each.start(0) - Fit.MOST_YEARS_OFF).min().orElseThrow(),
        readings.stream()
            .mapToInt(
                each ->
                    each.start(Short.MAX_VALUE) + (each.year == null ? 9 : 0) + Fit.MOST_YEARS_OFF)
            .max()
            .orElseThrow());
  }

  /** The works {@link #within} the readings' years, and the best known of other years. */
  static List<Work> around(TitleIndex index, List<Reading> readings, List<Work> within) {
    return Stream.concat(within.stream(), index.named(keys(readings)).stream()).distinct().toList();
  }

  private int start(int otherwise) {
    return requireNonNullElse(year, requireNonNullElse(decade, otherwise));
  }

  private static Set<String> keys(List<Reading> readings) {
    return readings.stream().flatMap(Reading::names).collect(Collectors.toSet());
  }

  private Optional<Reading> split(Pattern pattern) {
    Matcher parts = pattern.matcher(title);
    if (!parts.matches()) {
      return Optional.empty();
    }
    int number = Integer.parseInt(parts.group("year"));
    return (year == null ? Years.isPlausible(number) : year == number)
        ? Optional.of(new Reading(parts.group("title"), otherTitles, number, null, kind, "", false))
        : Optional.empty();
  }

  List<Reading> bold() {
    return BoldReadings.of(this);
  }

  Reading without(String words, String rest, boolean subtitle) {
    return new Reading(rest, List.of(), year, decade, kind, words, subtitle);
  }

  boolean isBold() {
    return !leftOut.isEmpty();
  }

  boolean mayNameDirector() {
    return NAME.matcher(leftOut).matches();
  }

  /** What an index may list its film under. */
  private Stream<String> names() {
    return Stream.of(
            Stream.of(title, Spelling.withoutArticle(title)),
            otherTitles.stream(),
            otherTitles.stream().map(other -> title + " " + other))
        .flatMap(names -> names)
        .distinct()
        .map(Spelling::fold);
  }

  /** How far a work's year lies from the year or the decade; 0 if the row gave neither. */
  int yearsOff(@Nullable Integer other) {
    if (year == null && decade == null) {
      return 0;
    } else if (other == null) {
      return Integer.MAX_VALUE;
    }
    return year != null
        ? Math.abs(other - year)
        : Math.max(0, Math.max(requireNonNull(decade) - other, other - decade - 9));
  }

  /** Games and episodes borrow the names of films, so they fit only a row that asks for them. */
  boolean allows(@Nullable String type) {
    return askedKind() != null
        ? requireNonNull(kind).word().equals(type)
        : !Kind.GAME.word().equals(type) && !Kind.EPISODE.word().equals(type);
  }

  boolean allows(Work work) {
    return allows(work.film().type()) && !(kind == Kind.FILM_OR_MINISERIES && work.longRunning());
  }

  String label() {
    return new Question(null, title, otherTitles, year, kind, decade).label()
        + (isBold() ? ", leaving out \"" + leftOut + "\"" : "");
  }

  /** The one type that a provider can be asked for, if the row says it. */
  @Nullable Kind askedKind() {
    return kind == Kind.FILM_OR_MINISERIES ? null : kind;
  }

  /**
   * The requests that other titles call for. With no year to go by, the words in brackets may also
   * be the end of the title, as in "Toy Story (3)".
   */
  List<Request> askOtherTitles() {
    Stream<String> joined =
        year == null
            ? otherTitles.stream().limit(1).map(other -> title + " " + other)
            : Stream.empty();
    return Stream.concat(
            joined, otherTitles.stream().filter(other -> year != null || other.length() > 4))
        .map(this::ask)
        .toList();
  }

  Request ask(String name) {
    return Request.title(name, year, askedKind());
  }

  Request askWithoutYear(String name) {
    return Request.title(name, null, askedKind());
  }
}
