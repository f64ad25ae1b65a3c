package cineload.read;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;

/** Builds zips and workbooks from their parts. */
public final class Packed {
  private Packed() {}

  public static byte[] zip(Map<String, String> files) throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (ZipOutputStream zip = new ZipOutputStream(bytes)) {
      for (Map.Entry<String, String> file : new TreeMap<>(files).entrySet()) {
        zip.putNextEntry(new ZipEntry(file.getKey()));
        zip.write(file.getValue().getBytes(UTF_8));
      }
    }
    return bytes.toByteArray();
  }

  /** A workbook with these shared strings, styles and sheets, as XML. Empty parts are left out. */
  static byte[] xlsx(String strings, String styles, List<String> sheets) throws IOException {
    String link =
        "<Relationship Id='%s'"
            + " Type='http://schemas.openxmlformats.org/officeDocument/2006/relationships/%s'"
            + " Target='%s.xml'/>";
    Map<String, String> parts = new HashMap<>();
    StringBuilder book = new StringBuilder();
    StringBuilder links = new StringBuilder();
    for (int i = 1; i <= sheets.size(); i++) {
      book.append("<sheet name='S%d' sheetId='%<d' r:id='r%<d'/>".formatted(i));
      links.append(link.formatted("r" + i, "worksheet", "worksheets/sheet" + i));
      parts.put(
          "xl/worksheets/sheet" + i + ".xml",
          "<worksheet><sheetData>" + sheets.get(i - 1) + "</sheetData></worksheet>");
    }
    if (!strings.isEmpty()) {
      links.append(link.formatted("text", "sharedStrings", "sharedStrings"));
      parts.put("xl/sharedStrings.xml", "<sst>" + strings + "</sst>");
    }
    if (!styles.isEmpty()) {
      links.append(link.formatted("look", "styles", "styles"));
      parts.put("xl/styles.xml", "<styleSheet>" + styles + "</styleSheet>");
    }
    parts.put(
        "xl/workbook.xml",
        "<workbook"
            + " xmlns:r='http://schemas.openxmlformats.org/officeDocument/2006/relationships'><sheets>"
            + book
            + "</sheets></workbook>");
    parts.put("xl/_rels/workbook.xml.rels", "<Relationships>" + links + "</Relationships>");
    parts.put(
        "[Content_Types].xml",
        "<Types><Override PartName='/xl/workbook.xml'"
            + " ContentType='application/vnd.openxmlformats-officedocument.spreadsheetml.sheet.main+xml'/><Override"
            + " PartName='/xl/sharedStrings.xml'"
            + " ContentType='application/vnd.openxmlformats-officedocument.spreadsheetml.sharedStrings+xml'/><Override"
            + " PartName='/xl/styles.xml'"
            + " ContentType='application/vnd.openxmlformats-officedocument.spreadsheetml.styles+xml'/></Types>");
    return zip(parts);
  }

  static byte[] ods(String content) throws IOException {
    return zip(
        Map.of(
            "mimetype", "application/vnd.oasis.opendocument.spreadsheet", "content.xml", content));
  }

  /** A row of an xlsx sheet. A cell that is no XML already is text. */
  static String row(String... cells) {
    return Stream.of(cells)
        .map(
            cell ->
                cell.startsWith("<") ? cell : "<c t='inlineStr'><is><t>" + cell + "</t></is></c>")
        .collect(joining("", "<row>", "</row>"));
  }
}
