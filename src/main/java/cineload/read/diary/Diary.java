package cineload.read.diary;

import static java.util.Objects.requireNonNull;

import cineload.problem.Problem;
import cineload.read.choice.ReadOption;
import cineload.title.AnnotatedLine;
import com.fasterxml.jackson.annotation.JsonIgnore;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/**
 * Which columns of a list hold its owner's ratings and viewings, and how they are written. The
 * diary is stored with the import.
 *
 * @param profiles null unless the list says whose each row is
 * @param typed the column of typed lines, which may have notes beside their titles; else null
 * @param doubts messages about what is not used, and how the user can have it used
 */
public record Diary(
    @Nullable Ratings ratings,
    Viewings viewings,
    DayFormat days,
    @Nullable Profiles profiles,
    @Nullable String typed,
    List<String> doubts) {
  public static final Diary NONE =
      new Diary(null, Viewings.NONE, DayFormat.PLAIN, null, null, List.of());

  /** The column names under which the notes in a typed line are read. */
  public static final List<String> NOTES = List.of("Seen", "Score", "Watched", "Date");

  private static final Instant ANY_DAY = Instant.parse("9999-01-01T00:00:00Z");

  /**
   * A column of ratings.
   *
   * @param scale the best possible rating; null if the list does not show it
   * @param zeroCounts false if the list writes 0 for no rating
   * @param dated the columns that may hold the date of a rating, best first
   * @param ofEpisode if one of these columns is filled, the rating is for an episode and is ignored
   */
  public record Ratings(
      String column,
      @Nullable Integer scale,
      boolean zeroCounts,
      List<String> dated,
      List<String> ofEpisode) {}

  /**
   * The people who share a list.
   *
   * @param own the user's name among them, or "all"; null until the user has chosen
   */
  public record Profiles(String column, List<String> names, @Nullable String own) {
    /** Whether there are several profiles and the user has not yet chosen one. */
    public boolean awaitChoice() {
      return own == null && names.size() > 1;
    }

    /**
     * Refuses a list that lacks the chosen profile, since it would replace the user's history with
     * nothing.
     */
    public void requireOwn() {
      if (own != null
          && !own.equals(ReadOption.ALL_PROFILES)
          && !names.isEmpty()
          && names.size() < DiarySurvey.MOST_PROFILES
          && names.stream().noneMatch(own::equalsIgnoreCase)) {
        throw Problem.noList(
            "No row is of the profile \"%s\". Its profiles are %s. Choose one with --profile."
                .formatted(own, String.join(", ", names)));
      }
    }

    boolean counts(Map<String, String> cells) {
      return own == null
          ? names.size() < 2
          : own.equals(ReadOption.ALL_PROFILES) || own.equalsIgnoreCase(cell(cells, column));
    }
  }

  /**
   * The row's rating and viewings, if the row shows that its film was seen.
   *
   * @param handedIn when the list was submitted; later dates are plans, not viewings
   */
  public Optional<RatingAndViewings> read(Map<String, String> row, Instant handedIn) {
    if (isEmpty() || (profiles != null && !profiles.counts(row))) {
      return Optional.empty();
    }
    Map<String, String> cells = withNotes(row, typed);
    if (viewings.areDenied(cells)) {
      return Optional.empty();
    }
    Optional<List<LocalDate>> seen =
        viewings.in(cells, days, LocalDate.ofInstant(handedIn, ZoneOffset.MAX));
    Optional<Score> score = score(cells);
    Double rating = score.flatMap(given -> given.onTen(requireNonNull(ratings).scale)).orElse(null);
    return seen.isPresent() || score.isPresent()
        ? Optional.of(
            new RatingAndViewings(
                rating,
                rating == null ? null : ratedOn(cells),
                seen.orElse(List.of()),
                seen.filter(any -> !any.isEmpty())
                    .map(any -> viewings.playedSeconds(cells))
                    .orElse(null),
                viewings.isRewatch(cells)))
        : Optional.empty();
  }

  /** Whether the list has neither ratings nor viewings. */
  @JsonIgnore
  public boolean isEmpty() {
    return ratings == null && viewings.equals(Viewings.NONE);
  }

  /** Whether the user has chosen a profile, and the row is another's. */
  public boolean isOfOtherProfile(Map<String, String> cells) {
    return profiles != null && profiles.own != null && !profiles.counts(cells);
  }

  /** The year in which a row's film was first seen or rated. */
  public Optional<Integer> firstYear(Map<String, String> cells) {
    return read(cells, ANY_DAY).stream()
        .flatMap(
            read -> Stream.concat(read.watchedOn().stream(), Stream.ofNullable(read.ratedOn())))
        .map(LocalDate::getYear)
        .min(Comparator.naturalOrder());
  }

  private Optional<Score> score(Map<String, String> cells) {
    return Optional.ofNullable(ratings)
        .filter(own -> own.ofEpisode.stream().allMatch(column -> cell(cells, column).isEmpty()))
        .flatMap(
            own ->
                Score.parse(cell(cells, own.column))
                    .filter(score -> own.zeroCounts || score.value() > 0 || score.outOf() != null));
  }

  private @Nullable LocalDate ratedOn(Map<String, String> cells) {
    return requireNonNull(ratings).dated.stream()
        .flatMap(
            column -> days.in(cell(cells, column)).stream().max(Comparator.naturalOrder()).stream())
        .findFirst()
        .orElse(null);
  }

  /** The cells, and a cell for each note in the typed line. */
  static Map<String, String> withNotes(Map<String, String> cells, @Nullable String typed) {
    if (typed == null || !cells.containsKey(typed)) {
      return cells;
    }
    AnnotatedLine line = AnnotatedLine.of(cell(cells, typed));
    Map<String, String> all = new LinkedHashMap<>(cells);
    // The lines below a film may be labelled, as in "Rating: 8/10".
    cell(cells, "Notes")
        .lines()
        .map(note -> note.split(" ?: ", 2))
        .filter(note -> note.length == 2 && ColumnMeaning.of(note[0]) != ColumnMeaning.OTHER)
        .forEach(note -> all.putIfAbsent(note[0], note[1]));
    if (line.ticked() != null) {
      all.putIfAbsent("Seen", line.ticked() ? "yes" : "no");
    }
    if (!line.score().isEmpty()) {
      all.putIfAbsent("Score", line.score());
    }
    if (!line.date().isEmpty()) {
      // A date beside an unticked checkbox is a plan, not a viewing.
      boolean seen =
          line.watched() || (line.ticked() == null ? !line.score().isEmpty() : line.ticked());
      all.putIfAbsent(seen ? "Watched" : "Date", line.date());
    }
    return all;
  }

  static String cell(Map<String, String> cells, String column) {
    return StringUtils.left(cells.getOrDefault(column, "").strip(), 1000);
  }

  /** Describes the columns in use, for the user; empty if there are none. */
  public List<String> describe() {
    List<String> uses = new ArrayList<>();
    if (ratings != null) {
      uses.add(
          "my rating = "
              + ratings.column
              + (ratings.scale == null ? "" : ", out of " + ratings.scale));
    }
    List<String> watched =
        Stream.of(viewings.dates(), viewings.ticks(), viewings.onlyIf().byColumn().keySet())
            .flatMap(Collection::stream)
            .distinct()
            .toList();
    if (!watched.isEmpty()) {
      uses.add("watched = " + String.join(" or ", watched));
    }
    if (profiles != null && profiles.own != null) {
      uses.add("profile = " + profiles.own);
    }
    return uses;
  }
}
