package cineload.read;

import cineload.film.ImdbId;
import cineload.film.Kind;
import cineload.read.source.Source;
import cineload.title.Clues;
import cineload.title.Decades;
import cineload.title.EpisodeRef;
import cineload.title.KindWords;
import cineload.title.Question;
import cineload.title.Spelling;
import cineload.title.TitleStyle;
import cineload.title.Titles;
import cineload.title.Wanted;
import cineload.title.Words;
import cineload.title.Years;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** Works out from a row's cells which film or series the row asks for. */
record RowInterpreter(Row row, Columns columns, TitleStyle style, Source source) {
  private static final Pattern NO_NAME =
      Pattern.compile("(?i)various.*|multiple|several|\\[.*|\\{.*|nm\\d.*|\\d+");
  private static final Pattern NUMBER = Pattern.compile("\\D{0,12}(\\d{1,4})(?:\\.0)?");

  Wanted wanted() {
    Wanted wanted = film();
    if (!(wanted instanceof Question question)) {
      return wanted;
    }
    Clues clues = question.clues();
    String director = Spelling.clean(first(columns.directors));
    if (question.imdbId() == null
        && !Years.isBlank(director)
        && !NO_NAME.matcher(director).matches()) {
      clues = clues.withDirector(StringUtils.left(director, Titles.LONGEST));
    }
    // In a film's row, an episode column may refer to a podcast about the film.
    boolean maybeSeries = question.kind() == Kind.SERIES || question.imdbId() != null;
    return question.with(maybeSeries ? episode().map(clues::withEpisode).orElse(clues) : clues);
  }

  /** The episode that the season and episode columns give, if any. */
  private Optional<EpisodeRef> episode() {
    Integer season = number(first(columns.seasons));
    String episode = Spelling.clean(first(columns.episodes));
    Integer number = number(episode);
    String name =
        StringUtils.left(
            StringUtils.defaultIfEmpty(
                Spelling.clean(first(columns.episodeNames)), number == null ? episode : ""),
            Titles.LONGEST);
    return season == null && number == null
        ? Optional.empty()
        : Optional.of(new EpisodeRef(season, number, name));
  }

  private static @Nullable Integer number(String cell) {
    Matcher digits = NUMBER.matcher(Spelling.clean(cell));
    return digits.matches() ? Integer.valueOf(digits.group(1)) : null;
  }

  private Wanted film() {
    if (!row.cell(Row.PROBLEM).isBlank()) {
      return new Wanted.Unusable("", row.cell(Row.PROBLEM));
    }
    Optional<String> filtered = source.skipIf().fittingColumn(row.cells());
    if (filtered.isPresent()) {
      return Wanted.Unusable.skipped(
          "the row's %s is %s, so it is no film"
              .formatted(quoted(filtered.get()), quoted(row.cell(filtered.get()))));
    }
    String series = first(columns.seriesTitles);
    if (columns.seriesComesFirst && !series.isEmpty()) {
      // The row's id and year are those of the episode.
      return Titles.parse(series, style, "", null, Kind.SERIES);
    }
    String id = first(columns.ids);
    Optional<String> found = id.isEmpty() ? Optional.empty() : ImdbId.inIdCell(id);
    for (String link : columns.links) {
      found = found.or(() -> ImdbId.find(row.cell(link)));
    }
    found = found.or(() -> columns.linkedFilm(row));
    if (found.isPresent()) {
      boolean titled = !first(columns.titles).isEmpty();
      return Question.byId(
          found.get(), titled ? Columns.exactYear(first(columns.years)).orElse(null) : null);
    }

    for (String column : columns.media) {
      String medium = row.cell(column).strip();
      if (columns.types.contains(column)
          ? KindWords.isOtherType(medium)
          : KindWords.isOtherMedium(medium) && KindWords.named(first(columns.types)) == null) {
        return new Wanted.Unusable("", "the row's type is " + quoted(medium) + ", not a film");
      }
    }
    if (!series.isEmpty() && !(first(columns.seasons) + first(columns.episodes)).isEmpty()) {
      return Titles.parse(series, style, "", null, Kind.SERIES);
    }
    return byTitle(id);
  }

  private Wanted byTitle(String id) {
    String original = first(columns.originalTitles);
    String title = StringUtils.defaultIfEmpty(first(columns.titles), original);
    title = title.isEmpty() ? columns.linkWithTitle(row).orElse("") : title;
    if (title.isEmpty() && Years.isBlank(id) && !first(columns.tmdbIds).isEmpty()) {
      return new Wanted.Unusable(
          "tmdb " + first(columns.tmdbIds),
          "TMDb's ids cannot be looked up; give the row a title or an IMDb id");
    } else if (title.isEmpty()) {
      return Years.isBlank(id)
          ? new Wanted.Unusable("", "the row has no title or IMDb id")
          : new Wanted.Unusable(id, quoted(id) + " is not an IMDb id, such as tt0113277");
    }
    String yearCell = first(columns.years);
    Optional<Integer> year = columns.year(row);
    if (year.isEmpty() && columns.names.size() > 1 && Words.TOTAL.matcher(title).matches()) {
      return new Wanted.Unusable("", "the row is a total, not a film");
    }
    if (Years.inCell(yearCell).isEmpty() && !Years.isBlank(yearCell) && !isYearInWords()) {
      return new Wanted.Unusable(
          title + "|" + yearCell, quoted(yearCell) + " is not a year, such as 1995");
    }
    String type = first(columns.types);
    Kind kind = columns.series ? Kind.SERIES : type.isEmpty() ? null : KindWords.named(type);
    Wanted wanted = Titles.parse(title, style, original, year.orElse(null), kind);
    if (wanted instanceof Question question
        && question.imdbId() == null
        && question.kind() == null
        && source.noSeries()) {
      wanted = question.as(Kind.FILM_OR_MINISERIES);
    }
    if (wanted instanceof Question question && year.isEmpty() && !yearCell.isEmpty()) {
      return Decades.in(Years.withoutExcluded(yearCell)).map(question::inDecade).orElse(question);
    }
    // The year is included so that the same bad title with another year counts separately.
    return wanted instanceof Wanted.Unusable bad && !bad.text().isBlank()
        ? new Wanted.Unusable(title + "|" + year.map(Object::toString).orElse(""), bad.reason())
        : wanted;
  }

  /**
   * Whether the year cell holds words or a decade. A repeated header does not count. Nor does a
   * cell that is followed by a year, since an unquoted separator has then split the title.
   */
  private boolean isYearInWords() {
    int next = columns.names.indexOf(columns.years.get(0)) + 1;
    String cell = first(columns.years);
    return (cell.chars().anyMatch(Character::isLetter) || Decades.occurIn(cell))
        && ColumnName.of(cell) != ColumnName.YEAR
        && !(next < columns.names.size()
            && row.cell(columns.names.get(next)).matches(" *(19|20)\\d\\d *"));
  }

  private static String quoted(String cell) {
    return "\"" + StringUtils.abbreviate(cell, 60) + "\"";
  }

  private String first(List<String> among) {
    return Columns.first(row, among);
  }
}
