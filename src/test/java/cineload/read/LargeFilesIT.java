package cineload.read;

import static cineload.read.Packed.row;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import cineload.fixture.Running;
import cineload.fixture.Sandbox;
import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.poi.hssf.usermodel.HSSFSheet;
import org.apache.poi.hssf.usermodel.HSSFWorkbook;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** Files near their limits, given to the packaged jar in a small heap. */
class LargeFilesIT {
  private static final int PAGE = 8_300_000;
  private static final String LINK = "<a href='/title/tt0113277/'>Heat</a>";
  private static final String ODS_ROW =
      "<table-row number-rows-repeated='%d'><table-cell><p>Up</p></table-cell></table-row>";
  private static final String STYLE = "<cellXfs><xf numFmtId='0'/></cellXfs>";
  private static final String HEAT = row("Title") + row("Heat");

  @AutoClose private final Sandbox box = new Sandbox();

  @Test
  void threePagesLoadAtOnce() throws Exception {
    loadAtOnce(
        "html",
        page("<b>".repeat(PAGE / 3)),
        page("<p>x".repeat(PAGE / 4)),
        page(LINK.repeat(PAGE / LINK.length())));
  }

  @Test
  void threeWorkbooksLoadAtOnce() throws Exception {
    loadAtOnce("xlsx", manyStrings(), manyStrings(), wideRows());
  }

  private void loadAtOnce(String extension, byte[]... files) throws Exception {
    Path inbox = Files.createDirectories(box.data.resolve("inbox"));
    for (int i = 0; i < files.length; i++) {
      Files.write(inbox.resolve(i + "." + extension), files[i]);
    }
    Running watch = box.jar("watch");
    Sandbox.eventually(
        () ->
            assertThat(
                    box.names("done").size() == files.length
                        || watch.output().contains("OutOfMemory"))
                .isTrue());
    assertThat(watch.output()).doesNotContain("OutOfMemory");
    assertThat(box.sql("SELECT ImdbId FROM movie")).containsExactly("tt0113277");
  }

  static Stream<Arguments> large() throws IOException {
    Map<String, String> lists = new HashMap<>();
    IntStream.range(0, 2000).forEach(i -> lists.put(i + ".txt", "Heat" + " ".repeat(10_000) + i));
    return Stream.of(
        file(
            "links.html",
            page(times(270_000, "<a href=/title/tt1%06d>x</a>"::formatted)),
            "270001 rows"),
        file("script.html", page("<script>€" + "x<y;".repeat(PAGE / 4) + "</script>"), "1 rows"),
        file("picture.html", page("<img src='€" + "x".repeat(PAGE) + "'>"), "1 rows"),
        file("strings.xlsx", manyStrings(), "1 rows"),
        file("wide.xlsx", wideRows(), "100 rows"),
        file(
            "styles.xlsx",
            Packed.xlsx(
                "",
                "<cellXfs>" + "<xf numFmtId='14'/>".repeat(1_000_000) + "</cellXfs>",
                List.of(HEAT)),
            "1 rows"),
        file("sheets.xlsx", Packed.xlsx("", "", Collections.nCopies(3000, HEAT)), "3000 rows"),
        file(
            "table.html",
            page("<table><tr><th>Title" + "<tr><td>Up".repeat(800_000) + "</table>"),
            "800000 rows"),
        file("tables.html", page("<table><tr><td>Up<tr><td>Up</table>".repeat(230_000)), "1 rows"),
        file("layout.html", page("<table><tr><td>Up</table>".repeat(300_000)), "1 rows"),
        file("nested.html", page("<table><tr><td>".repeat(500_000)), "1 rows"),
        text(
            "long.xml",
            "<a>" + "<movie><title>Up</title></movie>".repeat(800_000) + "</a>",
            "800000 rows"),
        text("deep.xml", "<a>".repeat(1_000_000), "the limit of 50 levels"),
        text("names.xml", "<a>" + times(1_000_000, "<n%d/>"::formatted), "the limit of"),
        text("cell.xml", "<a><movie><title>" + "x".repeat(30_000_000), "the limit of 200000"),
        text("long.yaml", "- title: Up\n  year: 2009\n".repeat(200_000), "200000 rows"),
        text("deep.yaml", "[".repeat(1_000_000), "the limit of 50 levels"),
        text("cell.yaml", "- title: " + "x ".repeat(15_000_000), "the limit of 200000"),
        text(
            "keyed.json",
            "{" + times(600_000, "\"%d\":{\"title\":\"Up\"},"::formatted) + "}",
            "600000 rows"),
        text("long.md", "- **Up** (2009)\n".repeat(100_000), "100000 rows"),
        text(
            "marks.md",
            ("> - ".repeat(40_000) + "Up\n" + "- " + "*a* [".repeat(30_000) + "\n").repeat(3),
            "6 rows"),
        file("long.ods", ods(ODS_ROW.formatted(1).repeat(300_000)), "300000 rows"),
        file("repeated.ods", ods(ODS_ROW.formatted(1_000_000_000)), "the limit of 64 MB"),
        file("strings.xls", xls(), "60000 rows"),
        file("lists.zip", Packed.zip(lists), "2000 rows"));
  }

  @ParameterizedTest(name = "{0}")
  @MethodSource("large")
  void oneFileIsReadOrRefusedIn20Megabytes(String name, byte[] content, String said)
      throws Exception {
    Files.write(box.folder.resolve(name), content);
    String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
    String classes =
        Path.of("target/cineload.jar").toAbsolutePath()
            + File.pathSeparator
            + Path.of("target/test-classes").toAbsolutePath();
    Running reading =
        box.process(List.of(java, "-Xmx20m", "-cp", classes, CountRows.class.getName(), name));
    assertThat(reading.expect(0)).contains(said).hasLineCount(1);
  }

  private static Arguments file(String name, byte[] content, String said) {
    return Arguments.of(name, content, said);
  }

  private static Arguments text(String name, String content, String said) {
    return file(name, content.getBytes(UTF_8), said);
  }

  private static byte[] ods(String rows) throws IOException {
    return Packed.ods("<table name='A'>" + rows + "</table>");
  }

  private static byte[] xls() throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (HSSFWorkbook book = new HSSFWorkbook()) {
      HSSFSheet sheet = book.createSheet();
      IntStream.range(0, 60_000)
          .forEach(i -> sheet.createRow(i).createCell(0).setCellValue("x".repeat(280) + i));
      book.write(bytes);
    }
    return bytes.toByteArray();
  }

  private static byte[] page(String filler) {
    return ("<html><body>" + filler + LINK).getBytes(UTF_8);
  }

  private static byte[] manyStrings() throws IOException {
    String strings = times(900_000, "<si><t>%d</t></si>"::formatted) + "<si><t>Heat</t></si>";
    return Packed.xlsx(strings, STYLE, List.of(row("Title") + row("<c t='s'><v>900000</v></c>")));
  }

  private static byte[] wideRows() throws IOException {
    return Packed.xlsx(
        times(100, i -> "<si><t>€" + "x".repeat(199_000) + i + "</t></si>"),
        STYLE,
        List.of(
            row("Title", "Note") + times(100, i -> row("Heat", "<c t='s'><v>" + i + "</v></c>"))));
  }

  private static String times(int count, IntFunction<String> text) {
    return IntStream.range(0, count).mapToObj(text).collect(joining());
  }
}
