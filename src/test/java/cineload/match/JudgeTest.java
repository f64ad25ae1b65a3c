package cineload.match;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import cineload.film.Film;
import cineload.film.Kind;
import cineload.fixture.FakeOmdb;
import cineload.provider.omdb.Replies;
import cineload.title.Question;
import cineload.title.Spelling;
import cineload.title.TitleStyle;
import cineload.title.Titles;
import io.vertx.core.json.JsonObject;
import java.time.Instant;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class JudgeTest {
  private static final Answer NOTHING = new Answer.Nothing("{}");

  /** A work written as "title;year;votes" or "title;year;votes;type". */
  private static Film work(String written) {
    String[] parts = written.strip().split(";", -1);
    JsonObject json =
        FakeOmdb.work(
                "tt" + (10_000_000 + Math.floorMod(written.strip().hashCode(), 9_000_000)),
                parts[0],
                Integer.parseInt(parts[1]))
            .put("imdbVotes", parts[2])
            .put("Director", "Ed Moss")
            .put("Type", parts.length > 3 ? parts[3] : "movie");
    return ((Answer.Found)
            Replies.recall(Request.id(""), json.encode(), Instant.EPOCH).orElseThrow())
        .film();
  }

  /** Like OMDb: the words must stand in the title; an exact title wins, and then the most votes. */
  private static Answer answer(Request request, List<Film> works) {
    String wanted = Spelling.letters(request.text().replaceAll("[&']", "q"));
    List<Film> hits =
        works.stream()
            .filter(
                work ->
                    request.mode() == Request.Mode.ID
                        ? work.imdbId().equals(request.text())
                        : Spelling.letters(work.title().replaceAll("[&']", "q")).contains(wanted))
            .filter(work -> request.year() == null || request.year().equals(work.year()))
            .filter(work -> request.kind() == null || request.kind().word().equals(work.type()))
            .sorted(
                Comparator.<Film, Boolean>comparing(
                        work ->
                            request.mode() == Request.Mode.TITLE
                                && !Spelling.letters(work.title()).equals(wanted))
                    .thenComparing(work -> -work.votes()))
            .toList();
    if (hits.isEmpty()) {
      return NOTHING;
    }
    return request.mode() == Request.Mode.SEARCH
        ? new Answer.Hits(
            hits.stream().limit(10).map(Film::candidate).toList(), hits.size() <= 10, "{}")
        : new Answer.Found(hits.get(0), "{}");
  }

  private static Verdict settle(
      Question question,
      Namesakes namesakes,
      Function<Request, Answer> omdb,
      Map<String, Answer> answers) {
    PreparedQuestion prepared = new PreparedQuestion(question, null, namesakes, true);
    Verdict verdict = Judge.judge(prepared, answers);
    while (verdict instanceof Verdict.Ask ask) {
      assertThat(answers.put(ask.request().key(), omdb.apply(ask.request())))
          .as("asked twice")
          .isNull();
      verdict = Judge.judge(prepared, answers);
    }
    return verdict;
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          Tide (1990)        | Tide;1990;9000                                       | Tide (1990)       | 1 | title and year
          tíde               | Tide;1990;9000 + Tide;2010;500                       | Tide (1990)       | 1 | no year was given
          Tide (1991)        | Tide;1990;9000                                       | Tide (1990)       | 2 | one off
          Tide (1991)        | Tide;1990;9000 + The Making of Tide;1991;300         | Tide (1990)       | 2 | one off
          Tide (1991)        | Tide;1990;9000 + Tide;2010;90000                     | Tide (1990)       | 4 | one off
          Tide (1993)        | Tide;1990;9000                                       | UNSURE            | 3 | year differs
          Tide               | Red Tide Rising;1990;9000                            | UNSURE            | 2 | title differs
          Tide (1990)        | Other;1990;9000                                      | NOT_FOUND         | 2 | no such title
          Tide (1991)        | Tide;1991;N/A + Tide;1990;90000                      | Tide (1990)       | 2 | ahead of Tide (1991)
          Tide (1991)        | Tide;1991;12                                         | Tide (1991)       | 2 | title and year
          Tide (1991)        | Tide;1991;12 + Tide;1990;400                         | Tide (1991)       | 3 | title and year
          Tide (1991)        | Tide;1991;12 + Tide;1950;90000                       | Tide (1991)       | 3 | title and year
          Tide 1990          | Tide (1990);1990;N/A                                 | UNSURE            | 4 | title differs
          Tide 1990          | Tide;1990;9000                                       | Tide (1990)       | 1 | title and year
          Tide 1990          | Tide 1990;2020;9000 + Tide;2017;90000                | Tide 1990 (2020)  | 2 | no year was given
          1990 - Tide        | Tide;1990;9000                                       | Tide (1990)       | 2 | title and year
          1990: Tide         | Tide;1990;9000                                       | Tide (1990)       | 2 | title and year
          Tide (Flut) (1990) | Flut;1990;9000                                       | Flut (1990)       | 3 | other title
          Tide (Flut) (1990) | Flut;1990;9000 + Tide;1990;3                         | Flut (1990)       | 3 | other title
          Tide (Flut)        | Flut;1990;9000                                       | NOT_FOUND         | 2 | no such title
          Tide (3)           | Tide;1990;90000 + Tide 3;1995;9000                   | Tide 3 (1995)     | 2 | in brackets
          Tide (loved it)    | Tide;1990;90000                                      | Tide (1990)       | 3 | no year
          Tide (The Ebb)     | Tide;1990;90000 + The Ebb;1995;9000                  | UNSURE            | 3 | different films
          Tides End          | Tide's End;1990;9000                                 | Tide's End (1990) | 2 | no year
          Salt and Sea       | Salt & Sea;1990;9000                                 | Salt & Sea (1990) | 2 | no year
          Tide 2             | Tide II;1990;9000                                    | Tide II (1990)    | 2 | no year
          Tide 2             | Tide Part II;1990;9000                               | Tide Part II (1990) | 3 | no year
          Tide II            | Tide III;1990;9000                                   | UNSURE            | 4 | title differs
          Tide (1990)        | The Tide;1990;9000                                   | The Tide (1990)   | 1 | apart from words
          Tide (1990)        | Tide: A Voyage;1990;9000                             | Tide: A Voyage (1990) | 3 | main part
          Tide (1990)        | Tide: The Extras;1990;200                            | UNSURE            | 3 | title differs
          Tide               | Tide: A Voyage;1990;9000                             | UNSURE            | 2 | title differs
          Tide: Extras (1990) | Tide;1990;9000                                      | UNSURE            | 3 | title differs
          Tide               | Tide;2005;90000;game + Tide;1990;9000                | Tide (1990)       | 2 | no year
          Tide: Season 1: X  | Tide;1990;90000 + Tide;2005;9000;series              | Tide (2005)       | 1 | no year
          DUPE               | #DUPE#;1990;9000                                     | NOT_FOUND         | 2 | no such title
          """)
  void judges(String row, String catalogue, String expected, int requests, String reason) {
    judge(Namesakes.BEST_KNOWN, row, catalogue, expected, requests, reason);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          Tide               | Tide;1990;9000                                       | Tide (1990)       | 2 | no year
          Tide               | Tide;1990;90000 + Tide;2010;500 + Tide;1950;20       | Tide (1990)       | 3 | ahead of Tide (2010) with 500 votes
          Tide               | Tide;1990;90000 + Tide;2010;20000                    | UNSURE            | 3 | Tide (1990) with 90,000 votes, Tide (2010)
          Tide               | Tide;1990;90000 + Tide;2015;50000;series + Tide;2010;20000 | UNSURE      | 3 | give a year
          Tide               | Tide;1990;300 + The Tide;2010;90000                  | UNSURE            | 3 | give a year
          Tide (1990)        | Tide;1990;9000 + Tide;2010;90000                     | Tide (1990)       | 1 | title and year
          Tide (1991)        | Tide;1991;12 + Tide;1990;400                         | UNSURE            | 3 | give its id
          Tide (1991)        | Tide;1990;90000;series                               | UNSURE            | 4 | type differs
          Tide (1990)        | Tide;1990;90000;series                               | Tide (1990)       | 2 | title and year
          Tide (1990)        | Tide;1990;90000;series + Tide;1990;5000              | UNSURE            | 2 | a series
          Tide I (1990)      | Tide;1990;9000                                       | Tide (1990)       | 3 | without "I"
          Ed Moss - Tide      | Tide;1990;200                                       | Tide (1990)       | 2 | its director
          Ann Lee - Tide     | Tide;1990;9000                                       | UNSURE            | 2 | title differs
          Ann Lee: Tide (1990) | Tide;1990;9000                                     | Tide (1990)       | 3 | without "Ann Lee"
          Tide: A Sea Story (1990) | Tide;1990;9000                                 | Tide (1990)       | 4 | without "A Sea Story"
          Tide: A Song of Two (1990) | Tide;1990;9000                               | Tide (1990)       | 4 | without "A Song of Two"
          Tide: The Legend (1990) | Tide;1990;9000                                  | UNSURE            | 4 | title differs
          The Tide (1990)    | Tide;1990;9000                                       | Tide (1990)       | 3 | apart from words
          Grey Tide (1990)   | Gray Tide;1990;9000                                  | Gray Tide (1990)  | 3 | title and year
          Tide - La marea (1990) | Tide;1990;9000                                   | Tide (1990)       | 4 | without "La marea"
          Tide II (1990)     | Tide: Part 2;1990;9000                               | Tide: Part 2 (1990) | 3 | title and year
          """)
  void checksNamesakesAndBoldReadings(
      String row, String catalogue, String expected, int requests, String reason) {
    judge(Namesakes.CHECK, row, catalogue, expected, requests, reason);
  }

  @Test
  void aSearchTooWideToListTheFilmLeavesItUnsure() {
    judge(
        Namesakes.CHECK,
        "Tide",
        "Tide;1990;900"
            + IntStream.range(0, 10)
                .mapToObj(n -> " + Red Tide " + n + ";2000;5000")
                .collect(joining()),
        "UNSURE",
        2,
        "cannot show");
  }

  private static void judge(
      Namesakes namesakes,
      String row,
      String catalogue,
      String expected,
      int requests,
      String reason) {
    List<Film> works = Stream.of(catalogue.split(" \\+ ", -1)).map(JudgeTest::work).toList();
    Map<String, Answer> answers = new LinkedHashMap<>();
    Verdict verdict =
        settle(
            (Question) Titles.parse(row, TitleStyle.CELL),
            namesakes,
            request -> answer(request, works),
            answers);
    if (verdict instanceof Verdict.Match match) {
      assertThat(match.film().candidate().label()).isEqualTo(expected);
      assertThat(match.reason()).contains(reason);
    } else {
      Verdict.Miss miss = (Verdict.Miss) verdict;
      assertThat(miss.status().name()).isEqualTo(expected);
      assertThat(miss.reason()).contains(reason);
      assertThat(miss.candidates().isEmpty()).isEqualTo(miss.status() == Status.NOT_FOUND);
    }
    assertThat(answers.keySet()).hasSize(requests);
  }

  @Test
  void anIdLoadsWhateverOmdbGivesForIt() {
    Film duplicate = work("#DUPE#;1990;N/A");
    Verdict verdict =
        Judge.judge(
            new PreparedQuestion(Question.byId("tt0000009"), null, Namesakes.CHECK, true),
            Map.of("tt0000009", new Answer.Found(duplicate, "{}")));
    assertThat(verdict)
        .isEqualTo(
            new Verdict.Match(
                duplicate, "matched by IMDb id; tt0000009 was merged into this", Grade.ID));
  }

  @Property(seed = "21")
  void whateverOmdbSaysFewRequestsAreMadeAndNoStrangerIsLoaded(@ForAll long seed) {
    Random random = new Random(seed);
    List<String> titles =
        List.of("Salt & Sea 2", "Salt and Sea II", "Salz", "Other", "Salt", "#DUPE#");
    Supplier<Film> anyWork =
        () ->
            work(
                "%s;%d;%d;%s"
                    .formatted(
                        titles.get(random.nextInt(titles.size())),
                        1987 + random.nextInt(7),
                        (int) Math.pow(10, random.nextInt(6)),
                        random.nextInt(4) == 0 ? "series" : "movie"));
    Map<String, Answer> answers = new HashMap<>();
    Verdict verdict =
        settle(
            new Question(null, "Salt & Sea 2", List.of("Salz"), 1990, Kind.MOVIE),
            Namesakes.CHECK,
            request ->
                request.mode() == Request.Mode.SEARCH
                    ? new Answer.Hits(
                        Stream.generate(anyWork).limit(10).map(Film::candidate).toList(),
                        true,
                        "{}")
                    : random.nextBoolean() ? NOTHING : new Answer.Found(anyWork.get(), "{}"),
            answers);
    assertThat(answers).hasSizeBetween(1, 5);
    if (verdict instanceof Verdict.Match match) {
      assertThat(match.film().title()).isIn(titles.subList(0, 3));
      assertThat(match.film().year()).isBetween(1989, 1991);
      assertThat(match.film().type()).isEqualTo("movie");
    }
  }

  @Test
  void aRaisedNumberIsTried() {
    Film sequel = work("Tide³;1990;9000");
    assertThat(
            settle(
                new Question(null, "Tide 3", List.of(), 1990, null),
                Namesakes.CHECK,
                request ->
                    request.text().equals("Tide³") ? new Answer.Found(sequel, "{}") : NOTHING,
                new HashMap<>()))
        .isEqualTo(new Verdict.Match(sequel, "matched by title and year", Grade.EXACT));
  }
}
