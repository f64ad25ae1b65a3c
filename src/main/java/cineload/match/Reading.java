package cineload.match;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import cineload.film.Kind;
import cineload.title.Clues;
import cineload.title.Question;
import cineload.title.Spelling;
import cineload.title.Years;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/**
 * One way to interpret a question's title. "True Grit 1969" has two plain readings, since the
 * number may be the year or part of the title. A loose reading leaves some words out; see {@link
 * LooseReadings}.
 *
 * @param key its title, folded
 * @param leftOut the words that a loose reading leaves out, which may name the director; empty for
 *     a plain reading
 * @param cutsSubtitle whether the full title may well name another work of the same franchise
 */
record Reading(
    String title,
    String key,
    List<String> otherTitles,
    @Nullable Integer year,
    @Nullable Integer decade,
    @Nullable Kind kind,
    Clues clues,
    String leftOut,
    boolean cutsSubtitle) {
  private static final Pattern YEAR_LAST = Pattern.compile("(?<title>.+) (?<year>\\d{4})");
  private static final Pattern YEAR_FIRST =
      Pattern.compile("(?<year>\\d{4})(?:-(?!\\d) ?|:? (?:- )?)(?<title>.+)");
  private static final Pattern OTHER_COUNTRY = Pattern.compile("(?!U\\.?S)([A-Z]\\.?){2}");
  private static final Pattern NAME =
      Pattern.compile("(?!The |An? )\\p{Lu}[\\p{L}.'-]*( [\\p{L}.'-]+){1,3}");

  /** The readings that keep every word, likeliest first. */
  static List<Reading> plain(Question question) {
    Reading whole =
        new Reading(
            question.title(),
            Spelling.fold(question.title()),
            question.otherTitles(),
            question.year(),
            question.decade(),
            question.kind(),
            question.clues(),
            "",
            false);
    if (!StringUtils.containsAny(whole.title, "12")) {
      return List.of(whole);
    }
    return whole
        .split(YEAR_LAST)
        .map(split -> whole.year == null ? List.of(split, whole) : List.of(whole, split))
        .or(() -> whole.split(YEAR_FIRST).map(split -> List.of(whole, split)))
        .orElse(List.of(whole));
  }

  /** The plain readings, followed by the loose readings of the likeliest plain one. */
  static List<Reading> all(Question question) {
    List<Reading> all = new ArrayList<>(plain(question));
    all.addAll(all.get(0).loose());
    return all;
  }

  /**
   * The works in the index that may fit one of the readings. Works with longer titles are looked up
   * only if no well-known work has exactly the row's title.
   */
  static List<Work> within(TitleIndex index, List<Reading> readings) {
    int firstYear = Integer.MAX_VALUE;
    int lastYear = 0;
    for (Reading each : readings) {
      firstYear = Math.min(firstYear, each.start(0) - Thresholds.MOST_YEARS_OFF);
      lastYear =
          Math.max(
              lastYear,
              each.start(Short.MAX_VALUE)
                  + (each.year == null ? 9 : 0)
                  + Thresholds.MOST_YEARS_OFF);
    }
    Map<String, Work> works = new LinkedHashMap<>();
    Reading first = readings.get(0);
    boolean shortFormsCount = true;
    for (Work work : index.named(keys(readings), firstYear, lastYear)) {
      works.put(work.film().imdbId(), work);
      shortFormsCount = shortFormsCount && !first.rulesOutShortForms(work);
    }
    for (String title : shortFormsCount ? plainTitles(readings) : Set.<String>of()) {
      for (Work work :
          index.withWords(
              WordFit.significant(title), Thresholds.KNOWN_VOTES, firstYear, lastYear)) {
        if (!works.containsKey(work.film().imdbId()) && resemblesAny(work, readings)) {
          works.put(work.film().imdbId(), work);
        }
      }
    }
    if (first.clues.director() != null || readings.stream().anyMatch(Reading::mayNameDirector)) {
      works.replaceAll((id, work) -> work.with(index.withCredits(work.film())));
    }
    return new ArrayList<>(works.values());
  }

  private boolean rulesOutShortForms(Work work) {
    return work.film().votes() >= Thresholds.WELL_KNOWN_VOTES
        && Fit.of(work, this).filter(Fit::rulesOutShortForms).isPresent();
  }

  private static Set<String> plainTitles(List<Reading> readings) {
    Set<String> titles = new LinkedHashSet<>();
    for (Reading each : readings) {
      titles.addAll(each.isLoose() ? List.of() : each.titles());
    }
    return titles;
  }

  private static boolean resemblesAny(Work work, List<Reading> readings) {
    return readings.stream()
        .anyMatch(each -> TitleSimilarity.of(each, work) != TitleSimilarity.DIFFERENT);
  }

  /**
   * Widens the result of {@link #within} with the best-known namesakes of other years, and with
   * works whose titles contain all the row's words.
   */
  static List<Work> around(TitleIndex index, List<Reading> readings, List<Work> within) {
    Set<String> seen = new HashSet<>();
    Reading first = readings.get(0);
    List<Work> withWords =
        index.withWords(
            WordFit.significant(first.title),
            Thresholds.WELL_KNOWN_VOTES,
            first.start(0) - 1,
            first.start(Short.MAX_VALUE) + 1);
    return Stream.of(within, index.named(keys(readings)), withWords)
        .flatMap(List::stream)
        .filter(work -> seen.add(work.film().imdbId()))
        .toList();
  }

  private int start(int otherwise) {
    return requireNonNullElse(year, requireNonNullElse(decade, otherwise));
  }

  private static Set<String> keys(List<Reading> readings) {
    Set<String> keys = new HashSet<>();
    readings.forEach(reading -> reading.addKeys(keys));
    return keys;
  }

  private Optional<Reading> split(Pattern pattern) {
    Matcher parts = pattern.matcher(title);
    if (!parts.matches()) {
      return Optional.empty();
    }
    int number = Integer.parseInt(parts.group("year"));
    return (year == null ? Years.isPlausible(number) : year == number)
        ? Optional.of(
            new Reading(
                parts.group("title"),
                Spelling.fold(parts.group("title")),
                otherTitles,
                number,
                null,
                kind,
                clues,
                "",
                false))
        : Optional.empty();
  }

  List<Reading> loose() {
    return LooseReadings.of(this);
  }

  Reading without(String words, String rest, boolean subtitle) {
    return new Reading(
        rest, Spelling.fold(rest), List.of(), year, decade, kind, clues, words, subtitle);
  }

  boolean isLoose() {
    return !leftOut.isEmpty();
  }

  /** Whether the title has a tag such as "(UK)". If so, the best-known series is seldom meant. */
  boolean namesOtherCountry() {
    return year == null && otherTitles.stream().anyMatch(OTHER_COUNTRY.asMatchPredicate());
  }

  boolean mayNameDirector() {
    return isLoose() && NAME.matcher(leftOut).matches();
  }

  /** Adds the keys under which the index may list this reading's film. */
  private void addKeys(Set<String> keys) {
    keys.add(key);
    String bare = Spelling.withoutArticle(title);
    if (bare.length() < title.length()) {
      keys.add(Spelling.fold(bare));
    }
    for (String other : otherTitles) {
      keys.add(Spelling.fold(other));
      keys.add(Spelling.fold(title + " " + other));
    }
  }

  /** The titles to match. Without a year, words in brackets are ignored as a possible remark. */
  List<String> titles() {
    return otherTitles.isEmpty()
        ? List.of(title)
        : Stream.concat(
                Stream.of(title),
                otherTitles.stream()
                    .filter(other -> year != null || other.equals(clues.originalTitle())))
            .toList();
  }

  /** Whether the title is long enough to identify a film even as only part of the film's name. */
  boolean isDistinctive() {
    List<String> words = WordFit.significant(title);
    return words.size() > 1 && String.join("", words).length() >= Thresholds.DISTINCTIVE_LETTERS;
  }

  /** Whether a work of that year came out well after the row says that it was seen. */
  boolean wasSeenBefore(@Nullable Integer released) {
    return year == null
        && clues.seenIn() != null
        && released != null
        && released > clues.seenIn() + Thresholds.YEARS_SEEN_EARLY;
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
    return new Question(null, title, otherTitles, year, kind, decade, clues).label()
        + (isLoose() ? ", leaving out \"" + leftOut + "\"" : "");
  }

  /** The type to ask OMDb for, or null if the row does not give exactly one type. */
  @Nullable Kind askedKind() {
    return kind == Kind.FILM_OR_MINISERIES ? null : kind;
  }

  /**
   * The requests for the row's other titles. Without a year, the words in brackets are also tried
   * as the end of the title, as in "Toy Story (3)".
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
