package cineload.read;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import cineload.db.Json;
import cineload.fixture.Sandbox;
import cineload.read.choice.ReadOptions;
import cineload.read.source.Sources;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.dhatim.fastexcel.Workbook;
import org.dhatim.fastexcel.Worksheet;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class SourcesTest {
  @TempDir private Path own;

  /** Each row as "what it asks = rating@days", or without the mark if it has none. */
  private String read(String name, byte[] content) throws IOException {
    ListReader reader =
        new ListReader(
            ReadOptions.NONE, () -> Sources.withOwn(own), Optional::empty, Reading.READER.zone());
    List<String> rows = new ArrayList<>();
    try (UnpackedFile unpacked = Reading.open(reader, name, content, ReadOptions.NONE)) {
      for (SurveyedList list : unpacked.lists()) {
        Layout stored = Json.read(Json.write(list.layout()), Layout.class);
        assertThat(stored).isEqualTo(list.layout());
        assertThat(stored.doubts()).isEmpty();
        for (Row row : Reading.rows(list)) {
          rows.add(
              stored.reader().apply(row).label().replaceFirst("^skipped.*", "skipped")
                  + stored
                      .diary()
                      .read(row.cells(), Instant.parse("2026-01-01T00:00:00Z"))
                      .map(
                          mark ->
                              " = "
                                  + Objects.toString(mark.rating(), "")
                                  + "@"
                                  + StringUtils.join(mark.watchedOn(), "+"))
                      .orElse(""));
        }
      }
    }
    return String.join("; ", rows);
  }

  static Stream<Arguments> exports() throws IOException {
    return ExamplesTest.examplesIn("sources").stream();
  }

  @ParameterizedTest(name = "{0}")
  @MethodSource("exports")
  void anExportGivesItsFilmsAndItsHistory(String name, String expected, String content)
      throws IOException {
    assertThat(read(name, content.getBytes(UTF_8))).isEqualTo(expected);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "watched/watched-movies.json",
        "me/watched/watched-movies.json",
        "watched-movies-1.json"
      })
  void ofTraktsZipOnlyTheListsAreRead(String watched) throws IOException {
    String film = "[{\"plays\": 1, \"movie\": {\"title\": \"%s\", \"ids\": {\"trakt\": 1}}}]";
    String top = watched.startsWith("me/") ? "me/" : "";
    String between = watched.contains("/") ? "/" : "-";
    Map<String, String> files =
        Map.of(
            watched,
            film.formatted("Brazil"),
            top + "hidden" + between + "recommendations.json",
            film.formatted("Rope"),
            top + "lists" + between + "lists.json",
            "[{\"name\": \"Halloween\"}]",
            top + "user" + between + "profile.json",
            "{\"name\": \"Carrie\"}");
    assertThat(read("trakt.zip", Packed.zip(files))).isEqualTo("Brazil = @");
  }

  @Test
  void ofDoubansWorkbookOnlyTheSheetsOfFilmsAreRead() throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (Workbook workbook = new Workbook(bytes, "test", "1.0")) {
      for (String name : List.of("看过", "想看", "读过")) {
        Worksheet sheet = workbook.newWorksheet(name);
        List<String> cells =
            List.of("标题", "简介", "我的评分", "活着", "1994 / 中国大陆", name.equals("看过") ? "4" : "");
        IntStream.range(0, 6).forEach(at -> sheet.value(at / 3, at % 3, cells.get(at)));
      }
    }
    assertThat(read("me.xlsx", bytes.toByteArray())).isEqualTo("活着 (1994) = 8.0@; 活着 (1994)");
  }

  @Test
  void theUsersOwnFileFromTheManualReadsAnUnknownExport() throws IOException {
    Files.writeString(own.resolve("club.yaml"), Sandbox.fromDocs("sources.md", "Adding a source"));
    String table =
        "points,shown,what,made,sort\n"
            + "3,2024-03-09 02:00:00,Brazil,1985,feature\n"
            + ",,Rope,1948,advert\n";
    assertThat(read("club.csv", table.getBytes(UTF_8)))
        .isEqualTo("Brazil (1985) = 7.5@2024-03-08; skipped");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "colums: [a]                      | There is no field \"colums\"",
        "{columns: a, roles: {titel: a}}  | There is no role \"titel\"",
        "{columns: a, rating-scale: five} | The value of \"rating-scale\"",
        "{columns: a, time-zone: Mars}    | \"time-zone\" must be",
        "name: x                          | It needs \"columns\"",
        "columns: [a                      | not valid YAML"
      })
  void aMistakeInASourceFileIsNamed(String yaml, String cause) throws IOException {
    Files.writeString(own.resolve("mine.yaml"), yaml);
    assertThatThrownBy(() -> Sources.withOwn(own)).hasMessageContainingAll("mine.yaml", cause);
  }
}
