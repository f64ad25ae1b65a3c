package cineload.read;

import static cineload.read.Reading.open;
import static cineload.read.Reading.read;
import static cineload.read.Reading.rows;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import cineload.problem.Problem;
import cineload.read.choice.ReadOption;
import cineload.read.choice.ReadOptions;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import java.util.zip.GZIPOutputStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipArchiveOutputStream;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVPrinter;
import org.dhatim.fastexcel.Workbook;
import org.dhatim.fastexcel.Worksheet;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class UnpackedFileTest {
  private static final String TWO = "Heat (1995); I, Robot (2004)";

  private static Arguments file(String name, String content, String expected) {
    return Arguments.of(name, content, expected);
  }

  static Stream<Arguments> readable() {
    return Stream.of(
        file("plain.csv", "Title,Year\nHeat,1995\n\"I, Robot\",2004", TWO),
        file("mac.csv", "\uFEFF YEAR , title \r1995, Heat\r2004, \"I, Robot\"\r", TWO),
        file("unquoted.csv", "Title,Year\nHeat,1995\nI, Robot,2004\n", TWO),
        file("sep.csv", "sep=;\nTítulo;Año\nHeat;1995.0\nI, Robot;2.004\n", TWO),
        file(
            "preamble.csv",
            "Films;;\n;;\nTitre;Année;Note\nHeat;1995\n;;\nI, Robot;2004;8,5;x\n",
            TWO),
        file("joined.csv", "Title|Year\nHeat|1995\nTitle|Year\nI, Robot|2004\n", TWO),
        file("headless.csv", "Heat,1995\n\"I, Robot\",2004\n", TWO),
        file("headless.tsv", "1\t1995\tHeat\n2\t2004\tI, Robot\n", TWO),
        file("lens.dat", "6::Heat (1995)::Crime\n7::I, Robot (2004)::Action\n", TWO),
        file("one.csv", "Film\nHeat (1995)\nI, Robot (2004)\n", TWO),
        file("one-quoted.csv", "\"Title\"\n\"Heat (1995)\"\n\"I, Robot (2004)\"\n", TWO),
        file(
            "person.csv",
            "Name,Movie,Released\nme,Heat,12/15/1995\nyou,\"I, Robot\",2004-07-16\n",
            TWO),
        file(
            "letterboxd.csv",
            "Letterboxd list export v7\n"
                + "Date,Name,Tags,URL,Description\n"
                + "2020-01-01,Best,,,\"a\n"
                + "b\"\n\n"
                + "Position,Name,Year,URL,Description\n"
                + "1,Heat,1995,,\n"
                + "2,\"I, Robot\",2004,,\n",
            TWO),
        file("stray.csv", "Title,Year,Note\nHeat,1995,\"wow\" he said\n\"I, Robot\",2004,\n", TWO),
        file("stray.tsv", "Title\tYear\tNote\nHeat\t1995\t\"wow\nI, Robot\t2004\t\n", TWO),
        file("ids.csv", "imdbId;x\n113277;a\n78748.0;b\n", "tt0113277; tt0078748"),
        file("rating.csv", "Title,IMDb\nHeat,8\n", "Heat"),
        file("imdb.csv", "Const,Title,Title Type\ntt0113277,Hitze,Film\n", "tt0113277"),
        file(
            "links.csv",
            "Ref,Seen\nhttps://imdb.com/title/tt0113277/,y\ntt0078748,n\n",
            "tt0113277; tt0078748"),
        file(
            "tmdb.csv",
            "TMDb ID,IMDb ID,Type,Name,Release Date\n1,,tv,Dark,2017-12-01\n",
            "Dark (2017), series"),
        file(
            "netflix.csv",
            "Title,Date\nLupin: Part 1: One,1/2/21\nHeat,1/3/21\n",
            "Lupin, series, Part 1: One; Heat"),
        file(
            "bad-rows.csv",
            "Title,Year\n,1995\nHeat,95\nHeat,n/a\n",
            "invalid: the row has no title or IMDb id; invalid: \"95\" is not a year, such as 1995;"
                + " Heat"),
        file(
            "watched.csv",
            "Title,Year (watched),Year (released)\nHeat,2020,1995\n\"I, Robot (2004)\",2020,2020\n",
            TWO),
        file(
            "short-dates.csv", "```\nTitle;Released\nHeat;12/15/95\nI, Robot;16.07.04\n```\n", TWO),
        file(
            "total.csv",
            "Title,Minutes\nHeat,170\nTotal,170\n",
            "Heat; invalid: the row is a total, not a film"),
        file(
            "episodes.csv",
            "Series,Season,Title\nDark,1,Secrets\n,,Heat\n",
            "Dark, series, season 1; Heat"),
        file(
            "activity.csv",
            "Profile Name,Title,Supplemental Video Type\n"
                + "me,Heat,HOOK\n"
                + "me,Star Wars: Episode IV: A New Hope,\n",
            "skipped: the row's \"Supplemental Video Type\" is \"HOOK\", so it is no film; Star"
                + " Wars: Episode IV: A New Hope"),
        file(
            "u.item",
            "1|Heat (1995)|15-Dec-1995|http://x/?Heat(1995)\n"
                + "2|I, Robot (2004)|16-Jul-2004|http://x/?I(2004)\n",
            TWO),
        file("film.txt", "Heat\n\nFilm\nAlien\n", "Heat; Film; Alien"),
        file(
            "headings.md",
            "---\ntitle: Mine\n---\n# Top\n## 1. Heat (1995)\nGood.\n## 2. I, Robot (2004)\nLoud\n",
            TWO),
        file(
            "siblings.json",
            "{\"movies\":[\"Heat (1995)\"],\"tags\":[{\"name\":\"x\"}],\"later\":[{\"title\":\"I,"
                + " Robot\",\"year\":2004}]}",
            TWO),
        file(
            "lists.json",
            "[{\"name\":\"Best\",\"items\":[{\"movie\":{\"title\":\"Heat\",\"year\":1995}},\"I,"
                + " Robot (2004)\"]}]",
            TWO),
        file("wrapped.csv", "Title\nHeat (1995)\n\"I,\nRobot (2004)\"\n", TWO),
        file("one-stray.csv", "Title\n\"Heat\" (1995)\nI, Robot (2004)\n", TWO),
        file("comments.csv", "# Exported today\nTitle\nHeat (1995)\nI, Robot (2004)\n", TWO),
        file(
            "commas.txt",
            "Thing, The\nI, Robot\n20,000 Years",
            "The Thing; I, Robot; 20,000 Years"),
        file("numbered.txt", "To see:\n1. Heat, 1995\n\n2. I, Robot, 2004\n", TWO),
        file("counted.txt", "1 Heat\n2 12 Monkeys\n3 Alien\n", "Heat; 12 Monkeys; Alien"),
        file(
            "numbers.txt",
            "12 Monkeys\n1917\n[REC]\nFilm (1965)\n",
            "12 Monkeys; 1917; [REC]; Film (1965)"),
        file(
            "mixed.md",
            "Films\n"
                + "===\n"
                + "These are the ones to see.\n\n"
                + "- Heat (1995)\n\n"
                + "| Year | Film |\n"
                + "|--|:-|\n"
                + "| 2004 | *I, Robot* |\n",
            TWO),
        file("objects.json", "[{\"name\": \"Heat\", \"year\": 1995}, \"I, Robot (2004)\",]", TWO),
        file(
            "wrapped.json",
            "{\"name\":\"Mine\",\"tags\":[\"a\"],\"data\":{\"films\":[\"Heat (1995)\",\"I, Robot"
                + " (2004)\"]}}",
            TWO),
        file("single.json", "{\n\"title\":\"Heat\",\"genres\":[\"Crime\"]}", "Heat"),
        file("joined.json", "{\n\"title\":\"Heat\"}\n{\n\"title\":\"Alien\"}", "Heat; Alien"),
        file(
            "lines.txt",
            "{\"title\":\"Heat\"}\n{\"title\":\n\n{\"imdb_id\":\"tt0078748\"}\n",
            "Heat; invalid: the line is not valid JSON; tt0078748"),
        file(
            "trakt.json",
            "[{\"movie\":{\"title\":\"Heat\",\"ids\":{\"imdb\":\"tt0113277\"}}},{\"type\":\"episode\","
                + "\"episode\":{\"title\":\"Pilot\",\"ids\":{\"imdb\":\"tt0000009\"}},"
                + "\"show\":{\"title\":\"Dark\",\"year\":2017}},null]",
            "tt0113277; Dark (2017), series; invalid: the row has no title or IMDb id"),
        file(
            "page.html",
            "<a href='/title/tt0113277/'><img></a><a"
                + " href='https://www.imdb.com/title/tt0078748'>Alien</a><a"
                + " href='/title/tt0113277/?r'>Heat</a><a href='/name/nm0000520'>x</a> tt0116282",
            "tt0113277; tt0078748"));
  }

  @ParameterizedTest(name = "{0}")
  @MethodSource("readable")
  void readsPlainOrGzipped(String name, String content, String expected) throws IOException {
    assertThat(read(name, content.getBytes(UTF_8))).isEqualTo(expected);
    assertThat(read(name + ".gz", gzip(content.getBytes(UTF_8)))).isEqualTo(expected);
  }

  static Stream<Arguments> refused() {
    return Stream.of(
        file("empty.csv", " \n", "empty"),
        file(
            "unknown.csv",
            "Foo,Bar\nHeat,1995\n",
            "Columns seen: 1 \"Foo\", 2 \"Bar\". Name the column"),
        file(
            "two-texts.csv", "Heat,Michael Mann\nAlien,Ridley Scott\n", "Cannot tell which column"),
        file(
            "two-titles.csv",
            "Title,Film\nGreat!,Heat\n",
            "Line 2: more than one column could hold the title"),
        file(
            "open-quote.csv",
            "Title,Year\nHeat,1995\n\"Alien,1979\n\"Fargo\",1996\n",
            "Line 3: a quoted cell"),
        file("cut.json", "[\n{\"name\": \"Heat\"},\n{\"name\": ", "Line 3: this is not valid JSON"),
        file("header-only.csv", "Title,Year\n", "no rows"),
        file("no-title.json", "[{\"a\": \"Heat\"}]", "Columns seen: 1 \"a\""),
        file(
            "two-lists.json",
            "{\"seen\":[\"Heat\"],\"tags\":[\"x\"]}",
            "which array holds the films: /seen, /tags"),
        file("deep.json", "[".repeat(500), "nested deeper"),
        file("long.csv", "Title,Year\nHeat," + "x".repeat(250_000), "Line 2: the row is longer"),
        file("wide.csv", "Title" + ",x".repeat(1500) + "\nHeat", "more columns"),
        file("binary.csv", "a\u0000\u0001", "not a text file"),
        file("list.pdf", "%PDF-1.7", "PDF"),
        file("cut.zip", "PK\u0003\u0004xyz", "damaged"),
        file("page.html", "<p>Nothing</p>", "no links"),
        file("pages.urls", "http://localhost/", "pages.camel.yaml"));
  }

  @ParameterizedTest(name = "{0}")
  @MethodSource("refused")
  void refusesWithTheCause(String name, String content, String cause) {
    assertThatThrownBy(() -> read(name, content.getBytes(UTF_8)))
        .isInstanceOfSatisfying(
            Problem.class, problem -> assertThat(problem.refusesFile()).isTrue())
        .hasMessageContaining(cause);
  }

  @ParameterizedTest
  @ValueSource(strings = {"UTF-8", "UTF-16", "x-UTF-16LE-BOM", "windows-1252"})
  void readsUsualEncodings(String encoding) throws IOException {
    assertThat(read("a.csv", "Title\nAmélie\nLéon\nRosemary’s Baby\n".getBytes(encoding)))
        .isEqualTo("Amélie; Léon; Rosemary's Baby");
  }

  @ParameterizedTest
  @CsvSource({"UTF-8, Tár", "UTF-8, Léon", "UTF-8, Brüno", "windows-1252, Tár"})
  void oneAccentIsEnoughToTellTheEncoding(String encoding, String title) throws IOException {
    byte[] list = ("Rope\n" + title + "\nBrazil\n").getBytes(encoding);
    assertThat(read("a.txt", list)).isEqualTo("Rope; " + title + "; Brazil");
    try (UnpackedFile unpacked = open("a.txt", list, ReadOptions.NONE)) {
      assertThat(unpacked.lists().get(0).format()).isEqualTo("typed list, " + encoding);
    }
  }

  @Test
  void aStrayControlCharacterSpoilsNothing() throws IOException {
    assertThat(read("a.csv", "Title,Note\nHe\u0001at,a\nAlien,\u0000\n".getBytes(UTF_8)))
        .endsWith("; Alien");
  }

  @Test
  void aRefusalNamesTheEncodingAsALikelyCauseAndAnOptionSettlesIt() throws IOException {
    byte[] table = "Tytuł,Rok\nRejs,1970\nMiś,1981\n".getBytes("windows-1250");
    assertThatThrownBy(() -> read("a.csv", table)).hasMessageContaining("--encoding windows-1250");
    ReadOptions named = ReadOptions.of(ReadOption.ENCODING, "windows-1250");
    assertThat(read("a.csv", table, named)).isEqualTo("Rejs (1970); Miś (1981)");
    assertThat(read("a.csv", "Tytuł\nMiś\n".getBytes(UTF_8), named)).isEqualTo("Miś");
  }

  @Test
  void oneSheetCanBeChosen() throws IOException {
    byte[] book =
        Packed.xlsx("", "", List.of(Packed.row("Title") + Packed.row("Heat"), Packed.row("Alien")));
    assertThat(read("a.xlsx", book, ReadOptions.of(ReadOption.SHEET, "2"))).isEqualTo("Alien");
    assertThatThrownBy(() -> read("a.xlsx", book, ReadOptions.of(ReadOption.SHEET, "Films")))
        .hasMessageContaining("Sheets seen: S1, S2");
  }

  @Test
  void listsInsideItemsMayBeLongerThanARow() throws IOException {
    String films = "{\"title\": \"Heat\", \"year\": 1995},".repeat(30_000);
    assertThat(rows("a.json", ("{\"members\": [{\"votes\": [" + films + "]}]}").getBytes(UTF_8)))
        .hasSize(30_000);
  }

  @Test
  void namesYearsThatItLeavesUnread() throws IOException {
    byte[] diary = "Film,Date\nDune,2021\n".getBytes(UTF_8);
    try (UnpackedFile unpacked = Reading.open("a.csv", diary, ReadOptions.NONE)) {
      assertThat(unpacked.lists().get(0).layout().doubts())
          .singleElement()
          .asString()
          .contains("\"Date\"", "--year-column");
    }
  }

  @Test
  void columnsCanBeNamedOrNumbered() throws IOException {
    byte[] table = "Who,What,When\nme,Heat,1995\n".getBytes(UTF_8);
    assertThat(read("a.csv", table, columns("what", "When"))).isEqualTo("Heat (1995)");
    assertThat(read("a.csv", table, columns("2", "3"))).isEqualTo("Heat (1995)");
    assertThatThrownBy(() -> read("a.csv", table, columns("What", "Then")))
        .hasMessageContaining("no column \"Then\"");
  }

  private static ReadOptions columns(String title, String year) {
    return new ReadOptions(Map.of(ReadOption.TITLE_COLUMN, title, ReadOption.YEAR_COLUMN, year));
  }

  @Test
  void eachListInAZipStandsAloneAndPersonalFilesAreLeftOut() throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (ZipOutputStream zip = new ZipOutputStream(bytes)) {
      for (String name :
          List.of(
              "profile.csv", "diary.csv", "comments.csv", "deleted/diary.csv", "lists/best.csv")) {
        zip.putNextEntry(new ZipEntry(name));
        zip.write("Date,Name,Year\n2020-01-01,Heat,1995\n".getBytes(UTF_8));
      }
      zip.putNextEntry(new ZipEntry("notes.csv"));
      zip.write("Date,Content\n2020-01-01,x\n".getBytes(UTF_8));
    }
    try (UnpackedFile unpacked = open("me.zip", bytes.toByteArray(), ReadOptions.NONE)) {
      assertThat(unpacked.lists())
          .extracting(SurveyedList::name)
          .containsExactly("me.zip/diary.csv", "me.zip/lists/best.csv");
      assertThat(unpacked.leftOut())
          .containsExactly(
              "profile.csv",
              "comments.csv",
              "deleted/diary.csv",
              "notes.csv. Cannot tell which column holds the title or the IMDb id. Columns seen: 1"
                  + " \"Date\", 2 \"Content\".");
    }
  }

  @Test
  void zipEntriesOfOneNameAreListsOfTheirOwn() throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (ZipArchiveOutputStream zip = new ZipArchiveOutputStream(bytes)) {
      for (String title : List.of("Heat", "Alien", "Heat")) {
        zip.putArchiveEntry(new ZipArchiveEntry("a.txt"));
        zip.write(title.getBytes(UTF_8));
        zip.closeArchiveEntry();
      }
    }
    assertThat(read("me.zip", bytes.toByteArray())).isEqualTo("Heat; Alien; Heat");
    try (UnpackedFile unpacked = open("me.zip", bytes.toByteArray(), ReadOptions.NONE)) {
      assertThat(unpacked.lists())
          .extracting(SurveyedList::name)
          .containsExactly("me.zip/a.txt", "me.zip/a.txt (2)", "me.zip/a.txt (3)");
      assertThat(unpacked.lists()).extracting(SurveyedList::fingerprint).doesNotHaveDuplicates();
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"<script>%s</script>", "<!--%s-->", "<img src='%s'>", "<p %s>", "%s"})
  void aLinkRightAfterAHugeTokenIsFound(String token) throws IOException {
    for (int length = 150_000; length < 150_700; length += 61) {
      String page = token.formatted("x".repeat(length)) + "<a href='/title/tt0113277/'>Heat</a>";
      assertThat(read("a.html", page.repeat(2).replaceFirst("0113277", "0078748").getBytes(UTF_8)))
          .isEqualTo("tt0078748; tt0113277");
    }
  }

  @Test
  void readsEachSheetThatListsFilms() throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (Workbook workbook = new Workbook(bytes, "test", "1.0")) {
      workbook.newWorksheet("Notes").value(0, 0, "Remember the milk");
      Worksheet sheet = workbook.newWorksheet("Shelf");
      sheet.value(0, 0, "My shelf");
      sheet.value(2, 1, "Title");
      sheet.value(2, 2, "Released");
      sheet.value(3, 1, 1917);
      sheet.value(3, 2, LocalDate.of(2019, 12, 25));
      sheet.style(3, 2).format("dd/mm/yyyy").set();
    }
    try (UnpackedFile unpacked = open("a.xlsx", bytes.toByteArray(), ReadOptions.NONE)) {
      assertThat(rows(unpacked.lists().get(0)))
          .containsExactly(
              new Row(4, Map.of("Column 1", "", "Title", "1917", "Released", "2019-12-25")));
      assertThat(unpacked.leftOut()).singleElement().asString().startsWith("Notes");
    }
  }

  @Property(seed = "31", tries = 100)
  void cellsComeBackAsGiven(
      @ForAll("notes") List<String> notes, @ForAll("separators") String separator)
      throws IOException {
    StringBuilder csv = new StringBuilder("\uFEFF");
    try (CSVPrinter printer =
        CSVFormat.DEFAULT.builder().setDelimiter(separator).get().print(csv)) {
      printer.printRecord("Title", "Note");
      for (String note : notes) {
        printer.printRecord("Heat", note);
      }
    }
    try (UnpackedFile unpacked = open("a.csv", csv.toString().getBytes(UTF_8), ReadOptions.NONE)) {
      assertThat(rows(unpacked.lists().get(0)).stream().map(row -> row.cell("Note")))
          .isEqualTo(notes);
    }
  }

  @Provide
  Arbitrary<List<String>> notes() {
    return Arbitraries.of("a", "é", " ", "\"", ",", ";", "\t", "|", "-", "\n", "=", "Title", "Year")
        .list()
        .ofMaxSize(6)
        .map(parts -> String.join("", parts))
        .list()
        .ofMinSize(1)
        .ofMaxSize(6);
  }

  @Provide
  Arbitrary<String> separators() {
    return Arbitraries.of(",", ";", "\t", "|");
  }

  private static byte[] gzip(byte[] plain) throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (GZIPOutputStream out = new GZIPOutputStream(bytes)) {
      out.write(plain);
    }
    return bytes.toByteArray();
  }

  @Test
  void aZipsEntriesMayStartWithADot() throws Exception {
    assertThat(
            read(
                "a.zip",
                Packed.zip(Map.of("./films.txt", "Heat (1995)", "./.hidden.txt", "Alien"))))
        .isEqualTo("Heat (1995)");
  }
}
