package cineload.match;

import static org.assertj.core.api.Assertions.assertThat;

import cineload.film.Episode;
import cineload.film.Film;
import cineload.film.ImdbId;
import cineload.film.Kind;
import cineload.title.Clues;
import cineload.title.Question;
import cineload.title.Spelling;
import cineload.title.TitleStyle;
import cineload.title.Titles;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.apache.commons.lang3.Range;
import org.apache.commons.lang3.StringUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class IndexVerdictTest {
  /** Works written as "title;year;votes", and perhaps ";type", ";translation" and ";director". */
  private record Index(List<Work> works) implements TitleIndex {
    static Index of(String catalogue) {
      List<Work> works = new ArrayList<>();
      for (String written : catalogue.split(" \\+ ", -1)) {
        String[] parts = (written + ";;;").split(";", -1);
        Kind kind =
            parts[3].endsWith("series")
                ? Kind.SERIES
                : parts[3].equals("game") ? Kind.GAME : Kind.MOVIE;
        Film film =
            Film.outline(
                ImdbId.of(works.size() + 1),
                parts[0],
                parts[0],
                Integer.valueOf(parts[1]),
                null,
                kind,
                null,
                null,
                null,
                Integer.valueOf(parts[2]),
                Instant.EPOCH);
        works.add(
            new Work(
                film.withCredits(StringUtils.defaultIfEmpty(parts[5], null), null, null, null),
                parts[3].equals("series"),
                parts[4].isEmpty() ? Set.of() : Set.of(Spelling.fold(parts[4]))));
      }
      return new Index(works);
    }

    @Override
    public List<Work> named(Set<String> keys, int firstYear, int lastYear) {
      return works.stream()
          .filter(work -> Range.of(firstYear, lastYear).contains(work.film().year()))
          .filter(
              work ->
                  !Collections.disjoint(keys, TitleKeys.keys(work.film().title()))
                      || !Collections.disjoint(keys, work.translations()))
          .toList();
    }

    @Override
    public List<Work> withWords(List<String> words, int leastVotes, int firstYear, int lastYear) {
      return works.stream()
          .filter(work -> Range.of(firstYear, lastYear).contains(work.film().year()))
          .filter(
              work ->
                  work.film().votes() >= leastVotes
                      && Spelling.words(work.film().title()).containsAll(words))
          .toList();
    }

    @Override
    public Film withCredits(Film outline) {
      return outline;
    }

    @Override
    public List<Episode> episodes(String seriesId, String key) {
      return List.of();
    }

    @Override
    public List<Episode> episodes(String seriesId, int season, int number) {
      return List.of();
    }

    @Override
    public int lastSeason(String seriesId) {
      return 0;
    }

    @Override
    public Set<String> near(String key) {
      return Set.of();
    }

    @Override
    public Optional<Work> byId(String imdbId) {
      return Optional.empty();
    }

    @Override
    public int latestYear() {
      return 2020;
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          Tide                     | Tide;1990;90000 + Tide;2010;500               | Tide (1990)
          Tide                     | Tide;1990;90000 + Tide;2010;20000             | Unsure
          Tide                     | Tide;1990;3 + Tide;2010;0                     | Unsure
          Tide                     | Tide;1990;9000 + Tide;2010;900000;game        | Tide (1990)
          Tide                     | Tide;1990;9000 + Tide;2010;90000;series       | Unsure
          Tide                     | Tide;1990;40 + Tide: A Voyage;2010;90000      | Unsure
          Tide                     | Tide;1990;9000 + Tide: A Voyage;2010;900000   | Tide (1990)
          Tide (1990)              | Tide;1990;9000 + Tide;1990;4000               | Unsure
          Tide (1990)              | Tide;1990;9000 + Tide;2010;900000             | Tide (1990)
          Tide (1991)              | Tide;1991;0 + Tide;1990;90000                 | Tide (1990)
          Tide (1991)              | Tide;1991;6000 + Tide;1990;900000             | Unsure
          Tide (1991)              | Tide;1990;90000;series                        | Unsure
          Tide (1990)              | Tide;1990;90000;series                        | Tide (1990)
          Tide (1970)              | Tide;1990;9000                                | Unsure
          Tide (2021)              | Tide;1990;9000                                | Unknown
          Flut (1990)              | Tide;1990;9000;;Flut                          | Tide (1990)
          Flut                     | Tide;1990;9000;;Flut + Flut;2000;800          | Unsure
          Longtide 2               | Longtide 2: Ebb;1991;900000;;Longtide 2 + Longtide II;1989;2000 | Longtide 2: Ebb (1991)
          Tide I (1990)            | Tide;1990;9000 + Tide II;1992;9000            | Tide (1990)
          Tide: The Legend (1990)  | Tide;1990;9000                                | Unsure
          Tide: The Legend (1990)  | Tide;1990;900000 + Tide: The Legend;1990;50   | Tide: The Legend (1990)
          Tide - The Ebb (1990)    | Tide;1990;900000 + The Ebb;1990;900           | Unsure
          Tide: Part 2 (1990)      | Tide;1990;9000                                | Unknown
          Tide: The Making (1990)  | Tide;1990;9000                                | Unknown
          Ann Lee - Tide (1990)    | Tide;1990;9000                                | Tide (1990)
          Ann Lee - Tide           | Tide;1990;9000                                | IfCredited
          Ann Lee's Tide (1990)    | Tide;1990;200                                 | IfCredited
          The Ebb (1990)           | Saga: Episode V - The Ebb;1990;9000           | Saga: Episode V - The Ebb (1990)
          Ebb (1991)               | The Ebb;1990;9000                             | Unsure
          Ebb(s) (1991)            | Ebb;1990;9000                                 | Unknown
          Saga: The Ebb (2019)     | The Ebb;2019;9000 + Saga;2010;90000;series    | Unsure
          The Longest Ebb          | Saga: Episode V - The Longest Ebb;1990;90000     | Saga: Episode V - The Longest Ebb (1990)
          Dr Longtide              | Dr. Longtide or: How I Swam;1964;90000        | Dr. Longtide or: How I Swam (1964)
          Tide                     | Tide;1984;190000 + Tide: Part One;2019;990000 | Unsure
          Lord of Tides            | The Lord of Tides;1978;39000 + The Lord of Tides: Ebb;2001;900000 + The Lord of Tides: Flood;2002;800000 | Unsure
          Tide: A Far Cry (1991)   | Tide: A Far Cry;1990;3000 + Tide;1991;0       | Tide: A Far Cry (1990)
          Salt Temple (1984)       | Ann Lee and the Salt Temple;1984;500000       | Unsure
          Tide (UK) S01E01         | Tide;2013;560000;series + Tide;1990;16000;series | Unsure
          Tide (US) S01E01         | Tide;2013;560000;series + Tide;1990;16000;series | Tide (2013)
          Saga: The Ebb (1990)     | Saga IV: The Ebb;1990;9000                    | Saga IV: The Ebb (1990)
          Saga: The Ebb (1990)     | Saga: Episode V - The Ebb;1990;9000           | Saga: Episode V - The Ebb (1990)
          """)
  void identifies(String row, String catalogue, String expected) {
    IndexVerdict indexVerdict =
        IndexVerdict.of(
            (Question) Titles.parse(row, TitleStyle.CELL), Index.of(catalogue), Namesakes.CHECK);
    assertThat(
            indexVerdict instanceof IndexVerdict.Sure sure
                ? sure.film().candidate().label()
                : indexVerdict.getClass().getSimpleName())
        .isEqualTo(expected);
  }

  @ParameterizedTest
  @CsvSource({
    "Ann Lee,,1932",
    "Lee,,1932",
    "Bo Park,,1983",
    "Bopark,,1983",
    "Lee A.,,1932",
    "Park B.,,1983",
    ",1960,1932",
    ",1990,1983"
  })
  void aDirectorOrTheYearOfTheViewingChoosesAmongNamesakes(
      String director, Integer seenIn, int year) {
    Question question =
        ((Question) Titles.parse("Tide", TitleStyle.CELL))
            .with(new Clues(director, seenIn, null, null));
    Index index = Index.of("Tide;1932;30000;;;Ann Lee + Tide;1983;900000;;;Bo Park");
    assertThat(IndexVerdict.of(question, index, Namesakes.CHECK))
        .isInstanceOfSatisfying(
            IndexVerdict.Sure.class, sure -> assertThat(sure.film().year()).isEqualTo(year));
  }

  @ParameterizedTest
  @CsvSource({"Han,2009", "Han Sol-mi,2009", "Sol-mi Han,2009", "Moore J.,2017", "Moore J.R.,2017"})
  void aSurnameMayStandFirst(String director, int year) {
    Question question =
        ((Question) Titles.parse("Tide", TitleStyle.CELL)).with(Clues.NONE.withDirector(director));
    Index index = Index.of("Tide;2009;80000;;;Han Sol-mi + Tide;2017;70000;;;John Moore");
    assertThat(IndexVerdict.of(question, index, Namesakes.CHECK))
        .isInstanceOfSatisfying(
            IndexVerdict.Sure.class, sure -> assertThat(sure.film().year()).isEqualTo(year));
  }

  @Test
  void aFilmWithBothOfTheRowsTitlesLeadsABetterKnownNamesake() {
    Question question =
        new Question(null, "Tide", List.of("Flut"), null, null)
            .with(new Clues(null, null, "Flut", null));
    Index index = Index.of("Tide;1998;80000;;Flut + Tide;2002;400000");
    assertThat(IndexVerdict.of(question, index, Namesakes.CHECK))
        .isInstanceOfSatisfying(
            IndexVerdict.Sure.class,
            sure -> assertThat(sure.reason()).endsWith("it fits the row better than Tide (2002)"));
  }

  @ParameterizedTest
  @CsvSource({"Tide,Bo Park", "Tide (1983),Bo Park", "Tide,''"})
  void aDirectorWhoIsNotKnownToBeTheFilmsMakesNoExactMatch(String row, String credited) {
    Index index = Index.of("Tide;1932;30000 + Tide;1983;900000;;;" + credited);
    Question question =
        ((Question) Titles.parse(row, TitleStyle.CELL)).with(Clues.NONE.withDirector("Ann Lee"));
    assertThat(IndexVerdict.of(question, index, Namesakes.CHECK))
        .isInstanceOfSatisfying(
            IndexVerdict.Sure.class, sure -> assertThat(sure.grade()).isEqualTo(Grade.NEAR));
  }

  @Test
  void aDecadeChoosesAmongNamesakes() {
    Question question = ((Question) Titles.parse("Tide", TitleStyle.CELL)).inDecade(1990);
    assertThat(
            IndexVerdict.of(
                question, Index.of("Tide;1994;9000 + Tide;2010;90000"), Namesakes.CHECK))
        .isInstanceOfSatisfying(
            IndexVerdict.Sure.class, sure -> assertThat(sure.film().year()).isEqualTo(1994));
  }
}
