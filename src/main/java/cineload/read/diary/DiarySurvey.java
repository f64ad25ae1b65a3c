package cineload.read.diary;

import cineload.title.Spelling;
import cineload.title.Words;
import cineload.title.Years;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.io.FilenameUtils;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** Finds out from all rows of a list where and how it has its owner's ratings and viewings. */
public final class DiarySurvey {
  private static final String HOW = "(for watch: %s; on the page: preview it first)";

  private final Map<String, Heading> headings = new LinkedHashMap<>();
  private final Map<String, ScoreColumn> scores = new LinkedHashMap<>();
  private final Map<String, DateColumn> dates = new LinkedHashMap<>();
  private final Set<String> profiles = new HashSet<>();
  private final List<String> doubts = new ArrayList<>();

  public void see(Map<String, String> cells) {
    if (cells.values().stream().limit(1).anyMatch(Words.TOTAL.asMatchPredicate())) {
      return;
    }
    if (profiles.size() < 2) {
      profiles.add(cells.getOrDefault("Profile Name", ""));
    }
    for (String column : cells.keySet()) {
      Heading heading = headings.computeIfAbsent(column, Heading::of);
      String cell = heading == Heading.OTHER ? "" : Diary.cell(cells, column);
      if (cell.isEmpty() || (Years.isBlank(cell) && !cell.startsWith("0"))) {
        continue;
      }
      if (heading.isRating()) {
        scores.computeIfAbsent(column, name -> new ScoreColumn(name, heading)).see(cell);
      } else if (heading.isDate()) {
        dates.computeIfAbsent(column, name -> new DateColumn(name, heading)).see(cell);
      }
    }
  }

  /** Whether no cell so far could be a rating or a date. */
  public boolean isBlank() {
    return scores.isEmpty() && dates.isEmpty();
  }

  /**
   * Call it once, at the end.
   *
   * @param history whether the list is laid out as a streaming service's history
   * @param years the column that holds the years of release, if that is not known by its name
   */
  public Diary diary(String listName, boolean history, String years, DiaryChoice choice) {
    dates.remove(years);
    String file = Spelling.letters(FilenameUtils.getBaseName(listName.replace('\0', ' ')));
    boolean wishes = Words.letters("watchlist").stream().anyMatch(file::contains);
    boolean datesAreViewings =
        history
            && !wishes
            && (Words.letters("history").stream().anyMatch(file::contains)
                || headings.size() > 2
                || dates(Heading.DATE).stream().noneMatch(DateColumn::isAllIso));
    List<DateColumn> watched = dates(datesAreViewings ? Heading.DATE : Heading.WATCHED);
    Diary.Ratings ratings = ratings(choice.scale(), wishes).orElse(null);
    List<DateColumn> dated =
        ratings == null
            ? List.of()
            : Stream.of(Heading.RATED_ON, Heading.WATCHED, Heading.DATE)
                .flatMap(heading -> dates(heading).stream())
                .toList();
    if (profiles.size() > 1) {
      doubt(
          "The viewings of all its profiles count as yours. To keep one, filter by \"%s\" in"
              + " rows.camel.yaml, forget the import and load it again.",
          "Profile Name");
    }
    if (watched.stream().allMatch(column -> column.days == 0) && !wishes && siteScale().isEmpty()) {
      dates(Heading.DATE).stream()
          .filter(column -> column.days > 0)
          .forEach(
              column ->
                  doubt(
                      "The dates in \"%s\" are not taken as viewings. If they are, name the column"
                          + " \"Watched\".",
                      column.name));
    }
    watched.stream()
        .filter(column -> column.unreadable > 0)
        .forEach(
            column ->
                doubt(
                    "Cells in \"%s\" that give no whole date, and so no viewing: %d.",
                    column.name, column.unreadable));
    List<DateColumn> used = Stream.concat(watched.stream(), dated.stream()).toList();
    Optional<DateColumn> yearInDoubt =
        used.stream().filter(DateColumn::mayStartWithYear).findFirst();
    DayOrder order = choice.order();
    if (yearInDoubt.isEmpty()) {
      order = order(used, choice.order()).orElse(null);
    } else if (order == null) {
      doubt(
          "The dates in \"%s\" are left out, since the year may stand first or last. Load the file"
              + " again with --date-order ymd, dmy or mdy "
              + HOW
              + ".",
          yearInDoubt.get().name,
          "CINELOAD_DATE_ORDER");
    }
    return new Diary(
        ratings,
        names(watched),
        names(dated),
        order,
        yearInDoubt.isPresent() && order == null,
        file.matches("watched\\d*") && isFrom("site.of_five"),
        List.copyOf(doubts));
  }

  private Optional<Diary.Ratings> ratings(@Nullable Integer chosen, boolean wishes) {
    // Beside a column of the owner's, even an empty one, any other is the public's.
    boolean named = headings.values().stream().anyMatch(Heading::isOwnRating);
    Optional<ScoreColumn> best =
        scores.values().stream()
            .filter(column -> named ? column.heading.isOwnRating() : column.holdsScores())
            .min(Comparator.comparing(column -> column.heading));
    return best.filter(column -> named || isOwn(column, chosen, wishes))
        .map(
            column -> {
              Optional<Integer> scale = column.scale(siteScale(), chosen);
              if (scale.isEmpty() && column.needsScale()) {
                doubt(
                    "The ratings in \"%s\" are left out, since their scale is not clear. Load the"
                        + " file again with --rating-scale and the best possible rating, such as 5"
                        + " or 10 "
                        + HOW
                        + ".",
                    column.name,
                    "CINELOAD_RATING_SCALE");
              } else if (column.notScores() > 0 || scale.filter(column::exceeds).isPresent()) {
                doubt(
                    "Some cells in \"%s\" are no ratings on its scale, and are left out.",
                    column.name);
              }
              return new Diary.Ratings(
                  column.name,
                  scale.orElse(null),
                  column.heading != Heading.RATING_OF_TEN && siteScale().isEmpty());
            });
  }

  private boolean isOwn(ScoreColumn column, @Nullable Integer chosen, boolean wishes) {
    // Films that are yet to be seen have only public scores. A count of votes belongs to it, unless
    // another column has the public's scores.
    boolean othersScore =
        headings.keySet().stream()
            .anyMatch(
                name -> !name.equals(column.name) && name.matches("(?i).*(rating|average)\\W*"));
    boolean votedOn = wishes || (headings.containsValue(Heading.VOTES) && !othersScore);
    boolean critics =
        column.isInPerCent()
            && (chosen == null || chosen <= 10)
            && Score.scaleIn(column.name).isEmpty();
    if (column.holdsAverages() || votedOn) {
      doubt(
          "\"%s\" looks like public scores. If they are yours, name the column \"My rating\".",
          column.name);
    } else if (critics) {
      doubt(
          "\"%s\" may hold public scores. If they are yours, load the file again with"
              + " --rating-scale and the best possible rating, such as 100 "
              + HOW
              + ".",
          column.name,
          "CINELOAD_RATING_SCALE");
    }
    return !column.holdsAverages() && !votedOn && !critics;
  }

  private Optional<Integer> siteScale() {
    return isFrom("site.of_five")
        ? Optional.of(5)
        : Optional.of(10).filter(any -> isFrom("site.of_ten"));
  }

  private boolean isFrom(String sites) {
    Set<String> names =
        headings.keySet().stream().map(Spelling::letters).collect(Collectors.toSet());
    return Words.of(sites).stream()
        .anyMatch(
            all ->
                Stream.of(StringUtils.split(all, '+'))
                    .map(Spelling::letters)
                    .allMatch(names::contains));
  }

  /** A list that has dates of both orders is not settled by the user's word either. */
  private Optional<DayOrder> order(List<DateColumn> columns, @Nullable DayOrder chosen) {
    Set<DayOrder> proved =
        dates.values().stream()
            .flatMap(column -> column.proved.stream())
            .collect(Collectors.toSet());
    Optional<DayOrder> order =
        proved.size() > 1
            ? Optional.empty()
            : proved.stream()
                .findAny()
                .filter(any -> chosen != DayOrder.YMD)
                .or(() -> Optional.ofNullable(chosen))
                .or(() -> columns.stream().flatMap(column -> column.stated().stream()).findFirst());
    columns.stream()
        .filter(column -> order.isEmpty() && column.open > 0)
        .findFirst()
        .ifPresent(
            column ->
                doubt(
                    "Dates in \"%s\" such as 03/04/2023 are left out, since either number may be"
                        + " the month. "
                        + (proved.isEmpty()
                            ? "Load the file again with --date-order dmy or mdy " + HOW + "."
                            : "The file has dates of both orders: write them as 2023-04-03."),
                    column.name,
                    "CINELOAD_DATE_ORDER"));
    return order;
  }

  private void doubt(String sentence, Object... values) {
    doubts.add(String.format(Locale.ROOT, sentence, values));
  }

  private List<DateColumn> dates(Heading heading) {
    return dates.values().stream().filter(column -> column.heading == heading).toList();
  }

  private static List<String> names(List<DateColumn> columns) {
    return columns.stream().map(column -> column.name).toList();
  }
}
