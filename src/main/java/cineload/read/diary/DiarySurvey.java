package cineload.read.diary;

import cineload.read.choice.DayOrder;
import cineload.read.choice.ReadOption;
import cineload.read.choice.ReadOptions;
import cineload.read.choice.Role;
import cineload.read.choice.Roles;
import cineload.read.source.CellPatterns;
import cineload.read.source.Source;
import cineload.title.Spelling;
import cineload.title.TitleStyle;
import cineload.title.Words;
import cineload.title.Years;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.apache.commons.io.FilenameUtils;
import org.jspecify.annotations.Nullable;

/** Examines all rows of a list to find its owner's ratings and viewings, and their formats. */
public final class DiarySurvey {
  static final int MOST_PROFILES = 20;
  private static final int MOST_UNKNOWN = 60;

  private final List<String> header;
  private final TitleStyle style;
  private final Source source;
  private final Roles roles;
  private final ReadOptions options;
  private final DayFormat zones;
  private final @Nullable String typed;
  private final @Nullable String profile;
  private final Map<String, ColumnMeaning> headings = new LinkedHashMap<>();
  private final Map<String, DateColumn> dates = new LinkedHashMap<>();
  private final Map<String, UnknownColumn> unknown = new LinkedHashMap<>();
  private final Set<String> profiles = new TreeSet<>();

  /** The columns that have a 0 in some row with no sign of a viewing. */
  private final Set<String> zeroIfUnseen = new HashSet<>();

  private final Doubts doubts = new Doubts();
  private final RatingSurvey scores;
  private int rows;

  /**
   * @param zone the user's time zone
   */
  public DiarySurvey(
      List<String> header,
      TitleStyle style,
      Source source,
      Roles roles,
      ReadOptions options,
      ZoneId zone) {
    this.header = header;
    this.style = style;
    this.source = source;
    this.roles = roles;
    this.options = options;
    zones = new DayFormat(null, false, source.timeZone(), zone.getId());
    typed = style != TitleStyle.TYPED ? null : header.size() == 1 ? header.get(0) : "Title";
    profile = column(Role.PROFILE);
    scores = new RatingSurvey(headings, doubts, source, options);
  }

  /** Whether a column's name says that its dates are those of viewings or ratings. */
  public static boolean isOfViewings(String column) {
    return Set.of(ColumnMeaning.WATCHED, ColumnMeaning.RATED_ON).contains(ColumnMeaning.of(column));
  }

  private @Nullable String column(Role role) {
    return roles.in(header, role).stream().findFirst().orElse(null);
  }

  /** A column's meaning. An assigned role overrides the columns that are merely named for it. */
  private ColumnMeaning heading(String column) {
    List<String> names = List.of(column);
    ColumnMeaning named = ColumnMeaning.of(column);
    if (roles.gives(Role.RATING, column, names)) {
      return ColumnMeaning.OWN_RATING;
    } else if (roles.gives(Role.DATE, column, names)) {
      return ColumnMeaning.WATCHED;
    } else if (roles.gives(Role.SEEN, column, names)) {
      return ColumnMeaning.SEEN;
    } else if (roles.gives(Role.RATED_ON, column, names)) {
      return ColumnMeaning.RATED_ON;
    } else if (named == ColumnMeaning.WATCHED && roles.has(Role.DATE)) {
      return roles.has(Role.SEEN) ? ColumnMeaning.OTHER : ColumnMeaning.SEEN;
    }
    boolean taken =
        (named.isRating() && roles.has(Role.RATING))
            || (named == ColumnMeaning.SEEN && roles.has(Role.SEEN));
    return taken ? ColumnMeaning.OTHER : named;
  }

  public void see(Map<String, String> row) {
    see(Diary.withNotes(row, typed), !source.describesColumns());
  }

  /** Examines only columns with known names, since a single message has too few values. */
  public void seeKnownColumns(Map<String, String> cells) {
    see(cells, false);
  }

  private void see(Map<String, String> cells, boolean unknownToo) {
    if (cells.values().stream().limit(1).anyMatch(Words.TOTAL.asMatchPredicate())) {
      return;
    }
    rows++;
    if (profile != null && profiles.size() < MOST_PROFILES) {
      profiles.add(Diary.cell(cells, profile));
    }
    boolean seen = false;
    List<String> zeros = new ArrayList<>(0);
    for (String column : cells.keySet()) {
      ColumnMeaning heading = headings.computeIfAbsent(column, this::heading);
      boolean wanted =
          heading != ColumnMeaning.OTHER
              || unknown.containsKey(column)
              || (unknownToo && unknown.size() < MOST_UNKNOWN);
      String cell = wanted ? Diary.cell(cells, column) : "";
      if (cell.isEmpty() || (cell.length() < 10 && Years.isBlank(cell) && !cell.startsWith("0"))) {
        continue;
      }
      if (cell.equals("0") || cell.equals("0.0")) {
        zeros.add(column);
      } else if (heading == ColumnMeaning.WATCHED || heading == ColumnMeaning.SEEN) {
        seen |= !Viewings.NO.matcher(cell).matches();
      }
      if (heading.isRating()) {
        scores.see(column, heading, cell);
      } else if (heading.isDate()) {
        dates
            .computeIfAbsent(column, name -> new DateColumn(name, heading))
            .see(zones.withLocalDay(cell));
      } else if (heading == ColumnMeaning.OTHER) {
        unknown.computeIfAbsent(column, UnknownColumn::new).see(cell, zones);
      }
    }
    if (!zeros.isEmpty()
        && (!seen || cells.values().stream().anyMatch(Viewings.NOT_FINISHED.asMatchPredicate()))) {
      zeroIfUnseen.addAll(zeros);
    }
  }

  /** Whether no cell so far could be a rating or a viewing. */
  public boolean isBlank() {
    return scores.isBlank() && dates.isEmpty() && !headings.containsValue(ColumnMeaning.SEEN);
  }

  /**
   * Builds the diary. Call this once, after the last row.
   *
   * @param ofFilm the columns that identify a row's film
   */
  public Diary diary(String listName, Set<String> ofFilm) {
    dates
        .keySet()
        .removeIf(column -> ofFilm.contains(column) && !roles.get(Role.DATE).contains(column));
    unknown.keySet().removeAll(ofFilm);
    String file = Spelling.letters(FilenameUtils.getBaseName(listName.replace('\0', ' ')));
    boolean wishes = Words.letters("watchlist").stream().anyMatch(file::contains);
    CellPatterns events = events();
    List<DateColumn> watched = watched(file, wishes, events);
    Viewings viewings =
        new Viewings(
            watched.stream().map(column -> column.name).toList(),
            ticks(),
            source.allSeen(),
            events,
            column(Role.PLAYED),
            watched.isEmpty() ? null : named(ColumnMeaning.REWATCH).findFirst().orElse(null));
    boolean personal =
        !viewings.equals(Viewings.NONE)
            || headings.keySet().stream().anyMatch(name -> name.matches("(?i)profile.*"));
    Optional<ScoreColumn> rated =
        scores.column(
            roles.has(Role.RATING) ? List.of() : List.copyOf(unknown.values()), wishes, personal);
    List<DateColumn> dated =
        rated.isEmpty()
            ? List.of()
            : Stream.of(dates(ColumnMeaning.RATED_ON), watched, dates(ColumnMeaning.DATE))
                .flatMap(List::stream)
                .distinct()
                .toList();
    Diary.Ratings ratings = rated.map(column -> ratings(column, dated, viewings)).orElse(null);
    doubtViewings(watched, wishes);
    DayOrder order = options.dateOrder() == null ? source.dateOrder() : options.dateOrder();
    DayFormat days =
        DateSurvey.days(
            Stream.concat(watched.stream(), dated.stream()).toList(),
            dates.values(),
            order,
            zones,
            doubts);
    Diary.Profiles people = profiles(ratings != null || !viewings.equals(Viewings.NONE));
    return new Diary(ratings, viewings, days, people, typed, doubts.all());
  }

  /** The cell values that mark a row as a viewing, if the list logs several kinds of event. */
  private CellPatterns events() {
    return unknown.values().stream()
        .filter(column -> !roles.has(Role.SEEN) && !column.viewingEvents().isEmpty())
        .findFirst()
        .map(column -> new CellPatterns(Map.of(column.name, Words.of("status.event"))))
        .orElse(source.seenIf());
  }

  private List<DateColumn> watched(String file, boolean wishes, CellPatterns events) {
    List<DateColumn> named = dates(ColumnMeaning.WATCHED);
    if (roles.has(Role.DATE) || named.stream().anyMatch(column -> column.days > 0)) {
      return named;
    } else if (!events.equals(CellPatterns.NONE)) {
      return Stream.concat(
              dates(ColumnMeaning.DATE).stream(),
              unknown.values().stream()
                  .filter(UnknownColumn::mayDateEvents)
                  .map(column -> column.dates))
          .limit(1)
          .toList();
    }
    // A streaming history may have only titles and dates, but other lists have that shape too.
    boolean history =
        style == TitleStyle.VIEWING_HISTORY
            && !wishes
            && (Words.letters("history").stream().anyMatch(file::contains)
                || dates(ColumnMeaning.DATE).stream().noneMatch(DateColumn::isAllIso));
    return history ? dates(ColumnMeaning.DATE) : named;
  }

  private List<String> ticks() {
    return Stream.concat(
            named(ColumnMeaning.SEEN),
            unknown.values().stream()
                .filter(column -> !roles.has(Role.SEEN) && column.holdsStatus())
                .map(column -> column.name))
        .toList();
  }

  private Diary.Ratings ratings(ScoreColumn column, List<DateColumn> dated, Viewings viewings) {
    boolean zeroIsUnrated =
        source.ratingScale() != null
            || (viewings.equals(Viewings.NONE)
                ? column.fillsGapsWithZeros(rows)
                : zeroIfUnseen.contains(column.name));
    return new Diary.Ratings(
        column.name,
        scores.scale(column).orElse(null),
        !zeroIsUnrated,
        dated.stream().map(each -> each.name).toList(),
        Stream.of(Role.SEASON, Role.EPISODE)
            .flatMap(role -> source.roles().get(role).stream())
            .toList());
  }

  private void doubtViewings(List<DateColumn> watched, boolean wishes) {
    if (watched.stream().allMatch(column -> column.days == 0)
        && !wishes
        && !roles.has(Role.DATE)
        && !source.describesColumns()) {
      Stream.concat(
              dates(ColumnMeaning.DATE).stream().filter(column -> column.days > 0),
              unknown.values().stream()
                  .filter(UnknownColumn::mayHoldViewings)
                  .map(column -> column.dates))
          .limit(3)
          .forEach(
              column ->
                  doubts.notTaken(
                      "The dates in \"%s\" are not taken as viewings. If they are,",
                      ReadOption.DATE_COLUMN, column.name));
    }
    watched.stream()
        .filter(column -> column.unreadable > 0)
        .forEach(
            column ->
                doubts.add(
                    "Cells in \"%s\" that give no whole date, and so no viewing: %d.",
                    column.name, column.unreadable));
  }

  private Diary.@Nullable Profiles profiles(boolean hasHistory) {
    if (profile == null) {
      return null;
    }
    if (options.get(ReadOption.PROFILE).isEmpty() && profiles.size() > 1 && hasHistory) {
      doubts.add(
          "It has several profiles (%s), so none of its viewings and ratings counts yet. Pick yours"
              + " on the page, or load the file again with --profile NAME.",
          String.join(", ", profiles));
    }
    return new Diary.Profiles(
        profile, List.copyOf(profiles), options.get(ReadOption.PROFILE).orElse(null));
  }

  private Stream<String> named(ColumnMeaning heading) {
    return headings.keySet().stream().filter(column -> headings.get(column) == heading);
  }

  private List<DateColumn> dates(ColumnMeaning heading) {
    return dates.values().stream().filter(column -> column.heading == heading).toList();
  }
}
