package cineload.read.sheet;

import static java.nio.charset.StandardCharsets.UTF_8;

import cineload.problem.Problem;
import cineload.read.stream.DiskStrings;
import cineload.read.stream.Limits;
import cineload.read.stream.LineSource;
import cineload.read.stream.ScratchFolder;
import cineload.read.stream.SheetSpool;
import cineload.read.stream.SizeBudget;
import cineload.read.xml.Xml;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipFile;
import org.apache.commons.io.IOUtils;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.math.NumberUtils;
import org.jspecify.annotations.Nullable;

/** Reads the sheets of an xlsx workbook. The text that its cells share stays on disk. */
public final class Xlsx {
  private static final Pattern ESCAPED = Pattern.compile("_x(\\p{XDigit}{4})_");

  private final ZipFile zip;
  private final ScratchFolder scratch;
  private final DiskStrings shared;
  private final NumberFormats formats = new NumberFormats();

  private Xlsx(ZipFile zip, ScratchFolder scratch, DiskStrings shared) {
    this.zip = zip;
    this.scratch = scratch;
    this.shared = shared;
  }

  /** The sheets that are neither hidden nor empty. */
  public static List<LineSource> sheets(ZipFile zip, ScratchFolder scratch) throws IOException {
    try (DiskStrings shared = new DiskStrings(scratch)) {
      return new Xlsx(zip, scratch, shared).read();
    } catch (IllegalArgumentException | IndexOutOfBoundsException e) {
      throw Problem.badFile("The workbook is damaged: " + Problem.describe(e));
    }
  }

  private List<LineSource> read() throws IOException {
    Map<String, String> names = visibleSheets();
    Map<String, String> paths = new HashMap<>();
    try (Xml xml = part("_rels/workbook.xml.rels")) {
      while (xml.nextIn(0)) {
        String type = StringUtils.substringAfterLast(xml.attribute("Type"), '/');
        if (type.equals("sharedStrings")) {
          readShared(xml.attribute("Target"));
        } else if (type.equals("styles")) {
          readStyles(xml.attribute("Target"));
        } else if (names.containsKey(xml.attribute("Id"))) {
          paths.put(xml.attribute("Id"), xml.attribute("Target"));
        }
      }
    }
    List<LineSource> sheets = new ArrayList<>();
    for (Map.Entry<String, String> sheet : names.entrySet()) {
      try (Xml xml = new Xml(open(paths.getOrDefault(sheet.getKey(), sheet.getValue())))) {
        SheetSpool spool = scratch.spool(sheet.getValue());
        readRows(xml, spool);
        spool.finish().ifPresent(sheets::add);
      }
    }
    return sheets;
  }

  /** The names of the visible sheets, by relationship id. */
  private Map<String, String> visibleSheets() throws IOException {
    Map<String, String> names = new LinkedHashMap<>();
    SizeBudget budget = new SizeBudget("The list of sheets", 4 * Limits.MB);
    try (Xml xml = part("workbook.xml")) {
      while (xml.nextIn(0)) {
        if (xml.name().equals("workbookPr")) {
          formats.countDaysFrom1904(xml.attribute("date1904").matches("1|true"));
        } else if (xml.name().equals("sheet") && !xml.attribute("state").endsWith("idden")) {
          budget.spend(200L + xml.attribute("id").length() + xml.attribute("name").length());
          names.put(xml.attribute("id"), xml.attribute("name"));
        }
      }
    }
    return names;
  }

  private void readShared(String path) throws IOException {
    try (Xml xml = optionalPart(path)) {
      while (xml.nextIn(0)) {
        if (xml.name().equals("si")) {
          shared.add(content(xml));
        }
      }
    }
  }

  private void readStyles(String path) throws IOException {
    try (Xml xml = optionalPart(path)) {
      String section = "";
      while (xml.nextIn(0)) {
        section = xml.depth() == 2 ? xml.name() : section;
        int format = NumberUtils.toInt(xml.attribute("numFmtId"));
        if (section.equals("numFmts") && xml.name().equals("numFmt")) {
          formats.addFormat(format, xml.attribute("formatCode"));
        } else if (section.equals("cellXfs") && xml.name().equals("xf")) {
          formats.addStyle(format);
        }
      }
    }
  }

  private void readRows(Xml xml, SheetSpool spool) throws IOException {
    int number = 0;
    while (xml.nextIn(0)) {
      if (xml.name().equals("row")) {
        number = Math.max(number + 1, NumberUtils.toInt(xml.attribute("r")));
        int column = -1;
        for (int row = xml.depth(); xml.nextIn(row); ) {
          if (xml.name().equals("c")) {
            column = xml.attribute("r").isEmpty() ? column + 1 : column(xml.attribute("r"));
            spool.cell(column, cell(xml));
          }
        }
        spool.endRow(number);
      }
    }
  }

  /** The column of a cell such as "AB12", from 0. */
  private static int column(String cell) {
    return cell.chars()
            .limit(3)
            .filter(Character::isLetter)
            .reduce(0, (sum, letter) -> 26 * sum + letter % 32)
        - 1;
  }

  private String cell(Xml xml) throws IOException {
    String type = xml.attribute("t");
    int style = NumberUtils.toInt(xml.attribute("s"));
    String value = content(xml);
    return switch (value.isBlank() ? "e" : type) {
      case "e" -> "";
      case "s" -> shared.get(Integer.parseInt(value.strip()));
      case "b" -> Boolean.toString(!value.equals("0"));
      case "", "n" -> formats.text(Double.parseDouble(value), style);
      case "d" -> NumberFormats.date(value);
      default -> value;
    };
  }

  /** The value or the runs of text in an element, without any formula or phonetic reading. */
  private static String content(Xml xml) {
    StringBuilder text = new StringBuilder();
    for (int own = xml.depth(); xml.nextIn(own); ) {
      if (xml.name().equals("rPh")) {
        xml.text();
      } else if (xml.name().equals("t") || xml.name().equals("v")) {
        text.append(StringUtils.left(xml.text(), Limits.ROW_CHARS + 1 - text.length()));
      }
    }
    return ESCAPED
        .matcher(text)
        .replaceAll(
            code ->
                Matcher.quoteReplacement(Character.toString(Integer.parseInt(code.group(1), 16))));
  }

  /** Opens a part that may be missing: some programs refer to parts that they do not write. */
  private Xml optionalPart(String path) throws IOException {
    return entry(path) == null ? new Xml(IOUtils.toInputStream("<none/>", UTF_8)) : part(path);
  }

  private Xml part(String path) throws IOException {
    return new Xml(
        new SizeBudget("The text of the workbook", Limits.WORKBOOK_TEXT_BYTES).meter(open(path)));
  }

  private InputStream open(String path) throws IOException {
    ZipArchiveEntry entry = entry(path);
    if (entry == null) {
      throw Problem.badFile("The workbook is damaged: it lacks " + path + ".");
    }
    return scratch.unpacking(zip.getInputStream(entry));
  }

  private @Nullable ZipArchiveEntry entry(String path) {
    return zip.getEntry(path.startsWith("/") ? path.substring(1) : "xl/" + path);
  }
}
