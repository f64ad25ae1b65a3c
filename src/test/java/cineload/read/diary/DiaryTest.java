package cineload.read.diary;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import cineload.read.choice.ReadOption;
import cineload.read.choice.ReadOptions;
import cineload.read.source.Source;
import cineload.read.source.Sources;
import cineload.title.TitleStyle;
import java.time.Instant;
import java.time.ZoneId;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DiaryTest {
  /** Rows are apart by ";" and cells by ",". A mark is "rating@day", and "-" stands for none. */
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          diary.csv     | Date,Letterboxd URI,Rating,Watched Date;2024-05-02,x,4.5,2024-05-01;2024-05-03,x,, | 9.0@2024-05-01 - |
          ratings.csv   | Date,Letterboxd URI,Rating;2024-05-02,x,0.5    | 1.0@      |
          watchlist.csv | Date,Letterboxd URI;2024-05-02,x               | -         |
          z/watched.csv | Date,Letterboxd URI;2024-05-02,x               | @         |
          imdb.csv      | Const,Your Rating,Date Rated,IMDb Rating,Num Votes;tt1,4,2024-01-05,8.3,9;tt2,,,7.1,9 | 4.0@ - |
          trakt.json    | rating,rated_at,movie.ids.trakt,movie.rating;3,2024-03-01T20:00:00.000Z,1,8.1 | 3.0@ |
          trakt.json    | watched_at,listed_at;2024-03-01T20:00:00.000Z,;,2024-03-02T20:00:00.000Z | @2024-03-01 - |
          trakt.json    | rating,show.ids.trakt,episode.number;3,1,4;9,1, | - 9.0@   |
          kodi.xml      | top250,rating,userrating,playcount;0,8.5,4,0;0,7.0,0,0;0,7.0,0,2 | 4.0@ - @ |
          a.csv         | Rating;3;4.5;5                                 | @ @ @     | --rating-scale
          a.csv         | Title,Rating;A,8;B,9;Total,17                  | 8.0@ 9.0@ @ |
          a.csv         | Rating;3;9                                      | 3.0@ 9.0@ |
          a.csv         | My score;8;75;90                               | 0.8@ 7.5@ 9.0@ |
          a.csv         | My rating;8;7;85                               | @ @ @     | --rating-scale
          a.csv         | My rating;18;12                                | @ @       | --rating-scale
          a.csv         | Score;75;90                                    | - -       | --rating-scale
          a.csv         | Rating (1-5);3                                 | 6.0@      |
          a.csv         | Note sur 20;15                                 | 7.5@      |
          a.csv         | Rating;4/5;3½ out of 5;3                       | 8.0@ 7.0@ 6.0@ |
          a.csv         | Rating;★★★½;★★☆☆☆;great                        | 7.0@ 4.0@ - | no ratings
          a.csv         | Rating;PG-13;R                                 | - -       |
          a.csv         | Rating;8.3;9.2;8.5                             | - - -     | public scores
          a.csv         | Rating,Votes;8.5,100;9,200                     | - -       | public scores
          a.csv         | Rating,IMDb Rating,Votes;9,8.3,100             | 9.0@      |
          a.csv         | Rating (IMDb),Metascore,vote_average;9,80,7    | -         |
          a.csv         | Watched;03/04/2023;05/05/2023                  | @ @2023-05-05 | --date-order
          a.csv         | Watched;03/04/2023;25/4/23                     | @2023-04-03 @2023-04-25 |
          a.csv         | Watched;03/04/2023;4/25/23 9:30 PM             | @2023-03-04 @2023-04-25 |
          a.csv         | Watched;03/04/2023;25/4/23;4/26/23             | @ @2023-04-25 @2023-04-26 | both orders
          a.csv         | Watched (MM/DD/YYYY);03/04/2023                | @2023-03-04 |
          a.csv         | Gesehen am;03.04.2023;3. März 2024;45000       | @2023-04-03 @2024-03-03 @2023-03-15 |
          a.csv         | Seen;Sat Mar 02 10:00:00 2013;2-Jan-24;Jan 2nd 2024 | @2013-03-02 @2024-01-02 @2024-01-02 |
          a.csv         | Seen;yes;no;0;March 2023                       | @ - - @   | no whole date
          a.csv         | Date added,Release date;2023-01-02,1999-01-01  | -         |
          a.csv         | Year,Date;1995,2023-01-02                      | -         | not taken as viewings
          tmdb.csv      | TMDb ID,Rating,Your Rating;1,8.0,;2,7.0,4      | - 4.0@    |
          tmdb.csv      | TMDb ID,Rating,Your Rating;1,8.0,              | -         |
          watchlist.csv | Rating;8;9                                     | - -       | public scores
          a.csv         | Rating,Seen;8,no;9,yes;,2027-02-01             | - 9.0@ -  |
          a.csv         | Status;Watched;To watch;Dropped                | @ - -     |
          a.csv         | My rating;80%;8                                | 8.0@ 8.0@ |
          a.csv         | My rating;****;7/10                            | 8.0@ 7.0@ |
          a.csv         | My rating;8 (rewatch);B+;A                     | 8.0@ - -  | no ratings
          a.csv         | First watched,Last watched;2021-01-05,2023-04-03 | @2021-01-05+2023-04-03 |
          a.csv         | Watched;before 2020-01-01                      | @         | no whole date
          a.csv         | Watched;23/04/03;24/05/11;22/12/01             | @ @ @     | ymd
          netflix.csv   | Date;23. 4. 13.                                | @         | ymd
          netflix.csv   | Date;14-05-24;02-04-24                         | @2024-05-14 @2024-04-02 |
          netflix.csv | Profile Name,Title,Start Time,Duration;A,x,2023-01-02 20:00:00,00:00:05;A,x,2023-01-04 01:00:00,01:30:00 | - @2023-01-03 |
          netflix.csv | Profile Name,Title,Start Time;A,x,2023-01-02 20:00:00;B,x,2023-01-03 20:00:00 | - - | --profile
          a.csv | Watched;2024-01-01T01:30:00Z;2024-01-01T00:00:00Z;2024-01-01T01:30:00+09:00;1704072600 | @2023-12-31 @2024-01-01 @2024-01-01 @2023-12-31 |
          a.csv | Play count,Last played;0,2023-01-02;2,2023-01-03 | - @2023-01-03 |
          a.csv | Shelf,Watched;done,2023-01-02;plan to watch,2023-01-03;plantowatch,2023-01-04 | @2023-01-02 - - |
          a.csv | event,at;follow,2022-05-01;watch,2022-05-07 | - @2022-05-07 |
          a.csv | My rating,Watched;8,2024-03-10;0,;0,2024-03-11 | 8.0@2024-03-10 - @2024-03-11 |
          a.csv | My rating,Watched;8,2024-03-10;,;0,2024-03-11 | 8.0@2024-03-10 - 0.0@2024-03-11 |
          a.csv | My rating;8;0;0 | 8.0@ - - |
          a.csv | user_stars_given,imdb_score;4/5,8.3 | 8.0@ |
          a.csv | Ann's score,Watched;9,2024-03-10 | 9.0@2024-03-10 |
          a.csv | Ann's score;9 | - | --rating-column "Ann's score"
          a.csv | Βαθμός;9;4;7 | - - - | --rating-column "Βαθμός"
          a.csv | Rank,Disc no;1,3;2,7;3,4 | - - - |
          a.csv | Πότε;2024-03-10 | - | --date-column "Πότε"
          two.csv       | Date;2010-07-16                                | -         | not taken as viewings
          netflix.csv   | Date;5/14/24;5/2/24                            | @2024-05-14 @2024-05-02 |
          """)
  void reads(String name, String table, String marks, String doubt) {
    List<Map<String, String>> rows = rows(table);
    Diary diary = survey(name, rows, ReadOptions.NONE);
    assertThat(marks(diary, rows)).isEqualTo(marks);
    assertThat(diary.doubts())
        .hasSize(doubt == null ? 0 : 1)
        .allMatch(each -> each.contains(doubt));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          Rating,Watched;4,03/04/2023                   | 8.0@2023-03-04
          Rating,Watched;9,03/04/2023;2,30/04/2023      | 9.0@2023-04-03 2.0@2023-04-30
          Const,Your Rating;tt1,4                       | 4.0@
          """)
  void theUsersWordSettlesOnlyWhatIsOpen(String table, String marks) {
    Diary diary =
        survey(
            "a.csv",
            rows(table),
            new ReadOptions(Map.of(ReadOption.RATING_SCALE, "5", ReadOption.DATE_ORDER, "mdy")));
    assertThat(marks(diary, rows(table))).isEqualTo(marks);
    assertThat(diary.doubts()).isEmpty();
  }

  @Test
  void aYearMayStandFirstAndACellMayHoldSeveralDays() {
    List<Map<String, String>> rows =
        List.of(Map.of("Watched", "23/04/03, 24/05/11"), Map.of("Watched", "March 3, 2024"));
    assertThat(marks(survey("a.csv", rows, ReadOptions.of(ReadOption.DATE_ORDER, "ymd")), rows))
        .isEqualTo("@2023-04-03+2024-05-11 @2024-03-03");
  }

  private static Diary survey(String name, List<Map<String, String>> rows, ReadOptions options) {
    List<String> header = List.copyOf(rows.get(0).keySet());
    Source source = Sources.shipped().recognise(name, header, rows);
    DiarySurvey survey =
        new DiarySurvey(
            header,
            name.matches("(netflix|two).*") ? TitleStyle.VIEWING_HISTORY : TitleStyle.CELL,
            source,
            options.roles(header).or(source.roles()),
            options,
            ZoneId.of("America/Toronto"));
    rows.forEach(survey::see);
    return survey.diary(name, Set.of("Title", "Year", "Release date"));
  }

  private static String marks(Diary diary, List<Map<String, String>> rows) {
    return rows.stream()
        .map(
            row ->
                diary
                    .read(row, Instant.parse("2026-01-01T00:00:00Z"))
                    .map(
                        mark ->
                            Objects.toString(mark.rating(), "")
                                + "@"
                                + StringUtils.join(mark.watchedOn(), "+"))
                    .orElse("-"))
        .collect(joining(" "));
  }

  private static List<Map<String, String>> rows(String table) {
    List<String[]> lines =
        Stream.of(table.split(";", -1)).map(line -> line.split(",", -1)).toList();
    return lines.stream()
        .skip(1)
        .map(
            line -> {
              Map<String, String> row = new LinkedHashMap<>();
              IntStream.range(0, line.length).forEach(i -> row.put(lines.get(0)[i], line[i]));
              return row;
            })
        .toList();
  }
}
