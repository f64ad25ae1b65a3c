package cineload.provider.omdb;

import static org.assertj.core.api.Assertions.assertThat;

import cineload.film.Film;
import cineload.fixture.FakeOmdb;
import cineload.match.Answer;
import cineload.match.Request;
import cineload.provider.Reply;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.time.Instant;
import java.time.LocalDate;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class RepliesTest {
  private static final Request TITLE = Request.title("Heat", null, null);

  private static Object read(Request request, int status, String body) {
    Reply reply = Replies.read(request, status, body, Instant.EPOCH);
    return reply instanceof Reply.Answered answered ? answered.answer() : reply;
  }

  private static Film filmWith(String field, String value) {
    String json = FakeOmdb.work("tt0113277", "Heat", 1995).put(field, value).encode();
    return ((Answer.Found) read(TITLE, 200, json)).film();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          TITLE  | 401 | No API key provided.                    | BadKey
          TITLE  | 401 | Invalid API key!                        | BadKey
          TITLE  | 401 | Request limit reached!                  | QuotaSpent
          TITLE  | 200 | Movie not found!                        | Nothing
          TITLE  | 200 | Series not found!                       | Nothing
          TITLE  | 200 | Series or episode not found!            | Nothing
          ID     | 200 | Incorrect IMDb ID.                      | Nothing
          ID     | 200 | Error getting data.                     | Nothing
          TITLE  | 200 | Error getting data.                     | Fault
          SEARCH | 200 | Too many results.                       | Hits
          TITLE  | 200 | Something went wrong.                   | Fault
          ID     | 200 | Conversion from string "x" is not valid | Fault
          """)
  void tellsErrorsApart(Request.Mode mode, int status, String error, String expected) {
    String body = "{\"Response\":\"False\",\"Error\":\"" + error + "\"}";
    assertThat(read(new Request(mode, "x", null, null), status, body).getClass().getSimpleName())
        .isEqualTo(expected);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "<html>Error</html>",
        "",
        "null",
        "{}",
        "[1]",
        "{\"Title\":\"Heat\",\"imdbID\":\"tt01"
      })
  void anythingElseIsAFault(String body) {
    assertThat(read(TITLE, 200, body)).isInstanceOf(Reply.Fault.class);
    assertThat(read(TITLE, 503, body)).isInstanceOf(Reply.Fault.class);
  }

  @Test
  void mendsStrayBackslashesAndControlCharacters() throws IOException {
    Answer.Found found =
        (Answer.Found)
            read(
                TITLE,
                200,
                "{\"imdbID\":\"tt0113277\",\"Title\":\"Heat\",\"Plot\":\"a\\sb\tc\\\"\"}");
    assertThat(found.film().plot()).isEqualTo("a\\sb\tc\"");
    assertThat(new ObjectMapper().readTree(found.source()).get("Plot").asText())
        .isEqualTo("a\\sb\tc\"");
  }

  @ParameterizedTest
  @CsvSource({
    "81 min,81",
    "2 h,120",
    "1 h 15 min,75",
    "34S min,34",
    "'1,320 min',1320",
    "N/A,",
    "long,"
  })
  void readsRunTimes(String given, Integer minutes) {
    assertThat(filmWith("Runtime", given).runTime()).isEqualTo(minutes);
  }

  @Test
  void givesTypesToTheOtherFields() {
    assertThat(filmWith("Year", "2011–2019"))
        .extracting(Film::year, Film::endYear)
        .containsExactly(2011, 2019);
    assertThat(filmWith("Year", "2018–"))
        .extracting(Film::year, Film::endYear)
        .containsExactly(2018, null);
    assertThat(filmWith("Released", "7 Jun 2013").releaseDate())
        .isEqualTo(LocalDate.of(2013, 6, 7));
    assertThat(filmWith("Released", "31 Feb 2013").releaseDate()).isNull();
    assertThat(filmWith("imdbVotes", "1234").imdbVotes()).isEqualTo(1234);
    assertThat(filmWith("BoxOffice", "$2,777,121,429.00").boxOffice()).isEqualTo(2_777_121_429L);
    assertThat(filmWith("Title", "Tom &amp; Jerry").title()).isEqualTo("Tom & Jerry");
    assertThat(filmWith("Rated", "N/A"))
        .extracting(Film::rated, Film::rottenTomatoes)
        .containsExactly(null, 83);
  }
}
