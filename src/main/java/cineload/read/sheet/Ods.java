package cineload.read.sheet;

import cineload.read.stream.Limits;
import cineload.read.stream.LineSource;
import cineload.read.stream.ScratchFolder;
import cineload.read.stream.SheetSpool;
import cineload.read.stream.SizeBudget;
import cineload.read.xml.Xml;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.math.NumberUtils;

/** Reads the sheets of an OpenDocument spreadsheet, whose cells hold their text as displayed. */
public final class Ods {
  private Ods() {}

  /** The sheets in content.xml that are neither hidden nor empty. */
  public static List<LineSource> sheets(InputStream content, ScratchFolder scratch)
      throws IOException {
    List<LineSource> sheets = new ArrayList<>();
    Set<String> hiddenStyles = new HashSet<>();
    SizeBudget budget = new SizeBudget("The list of sheets", 4 * Limits.MB);
    try (Xml xml = new Xml(scratch.unpacking(content))) {
      String style = "";
      while (xml.nextIn(0)) {
        if (xml.name().equals("style")) {
          style = xml.attribute("name");
        } else if (xml.name().equals("table-properties")
            && xml.attribute("display").equals("false")) {
          budget.spend(200L + style.length());
          hiddenStyles.add(style);
        } else if (xml.name().equals("table")
            && !hiddenStyles.contains(xml.attribute("style-name"))) {
          budget.spend(200L + xml.attribute("name").length());
          SheetSpool spool = scratch.spool(xml.attribute("name"));
          readRows(xml, spool);
          spool.finish().ifPresent(sheets::add);
        }
      }
    }
    return sheets;
  }

  private static void readRows(Xml xml, SheetSpool spool) throws IOException {
    int number = 1;
    for (int table = xml.depth(); xml.nextIn(table); ) {
      if (xml.name().equals("table-row")) {
        int rows = count(xml, "number-rows-repeated");
        readCells(xml, spool);
        spool.endRows(number, rows);
        number = Math.addExact(number, rows);
      }
    }
  }

  private static void readCells(Xml xml, SheetSpool spool) {
    int column = 0;
    for (int row = xml.depth(); xml.nextIn(row); ) {
      int times = Math.min(count(xml, "number-columns-repeated"), Limits.COLUMNS + 1);
      String text = cell(xml);
      for (int i = 0; i < times && !text.isEmpty(); i++) {
        spool.cell(column + i, text);
      }
      column = Math.min(column + times, Limits.COLUMNS);
    }
  }

  private static String cell(Xml xml) {
    String date = xml.attribute("date-value");
    String number = xml.attribute("value");
    String plain = xml.attribute("string-value");
    StringBuilder text = new StringBuilder();
    for (int cell = xml.depth(); xml.nextIn(cell); ) {
      if (xml.name().equals("p")) {
        paragraph(xml, text.isEmpty() ? text : text.append('\n'));
      } else {
        xml.text(); // Skips a comment or a drawing.
      }
    }
    if (!date.isEmpty() && !text.toString().matches("\\d{4}")) {
      return NumberFormats.date(date);
    }
    return NumberUtils.isCreatable(number)
        ? NumberFormats.shown(Double.parseDouble(number), text.toString())
        : StringUtils.defaultIfEmpty(text.toString(), plain);
  }

  private static void paragraph(Xml xml, StringBuilder text) {
    for (int own = xml.depth(); xml.nextIn(own, text); ) {
      String space =
          switch (xml.name()) {
            case "s" -> " ".repeat(Math.min(count(xml, "c"), 100));
            case "tab" -> "\t";
            case "line-break" -> "\n";
            default -> "";
          };
      text.append(text.length() > Limits.ROW_CHARS ? "" : space);
    }
  }

  private static int count(Xml xml, String attribute) {
    return Math.max(1, NumberUtils.toInt(xml.attribute(attribute)));
  }
}
