package cineload.read.sheet;

import cineload.problem.Problem;
import cineload.read.stream.DiskStrings;
import cineload.read.stream.Limits;
import cineload.read.stream.LineSource;
import cineload.read.stream.ScratchFolder;
import cineload.read.stream.SheetSpool;
import cineload.read.stream.SizeBudget;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.apache.poi.hssf.record.BOFRecord;
import org.apache.poi.hssf.record.BoolErrRecord;
import org.apache.poi.hssf.record.BoundSheetRecord;
import org.apache.poi.hssf.record.CellValueRecordInterface;
import org.apache.poi.hssf.record.DateWindow1904Record;
import org.apache.poi.hssf.record.EOFRecord;
import org.apache.poi.hssf.record.ExtendedFormatRecord;
import org.apache.poi.hssf.record.FilePassRecord;
import org.apache.poi.hssf.record.FormatRecord;
import org.apache.poi.hssf.record.FormulaRecord;
import org.apache.poi.hssf.record.LabelRecord;
import org.apache.poi.hssf.record.LabelSSTRecord;
import org.apache.poi.hssf.record.MulRKRecord;
import org.apache.poi.hssf.record.NumberRecord;
import org.apache.poi.hssf.record.RKRecord;
import org.apache.poi.hssf.record.RecordFactory;
import org.apache.poi.hssf.record.RecordInputStream;
import org.apache.poi.hssf.record.SSTRecord;
import org.apache.poi.hssf.record.StringRecord;
import org.apache.poi.hssf.record.common.UnicodeString;
import org.apache.poi.poifs.filesystem.POIFSFileSystem;
import org.apache.poi.ss.usermodel.CellType;

/** Reads the sheets of an Excel 97-2003 workbook, a record at a time. */
public final class Xls {
  private final RecordInputStream in;
  private final DiskStrings shared;
  private final NumberFormats formats = new NumberFormats();
  private final List<BoundSheetRecord> bound = new ArrayList<>();
  private int depth;
  private int row;
  private int formulaColumn;

  private Xls(RecordInputStream in, DiskStrings shared) {
    this.in = in;
    this.shared = shared;
  }

  /** The sheets that are neither hidden nor empty. */
  public static List<LineSource> sheets(Path file, ScratchFolder scratch) throws IOException {
    new SizeBudget("The xls workbook", Limits.XLS_BYTES).spend(Files.size(file));
    try (POIFSFileSystem parts = open(file);
        DiskStrings shared = new DiskStrings(scratch)) {
      if (!parts.getRoot().hasEntryCaseInsensitive("Workbook")) {
        throw notRead();
      }
      return new Xls(new RecordInputStream(parts.createDocumentInputStream("Workbook")), shared)
          .read(scratch);
    } catch (RuntimeException e) {
      throw Problem.behind(e).orElseGet(() -> damaged(Problem.describe(e)));
    }
  }

  private static POIFSFileSystem open(Path file) {
    try {
      return new POIFSFileSystem(file.toFile(), true);
    } catch (IOException e) {
      throw damaged(Problem.describe(e));
    }
  }

  private List<LineSource> read(ScratchFolder scratch) throws IOException {
    while (next()) {
      readGlobal();
    }
    List<LineSource> sheets = new ArrayList<>();
    for (BoundSheetRecord sheet : BoundSheetRecord.orderByBofPosition(bound)) {
      SheetSpool spool = scratch.spool(sheet.getSheetname());
      row = 0;
      while (next()) {
        if (depth == 1 && !sheet.isHidden() && !sheet.isVeryHidden()) {
          readCell(spool);
        }
      }
      spool.endRow(row + 1);
      spool.finish().ifPresent(sheets::add);
    }
    return sheets;
  }

  /** Moves to the next record. Returns false at the end of a sheet or of the workbook globals. */
  private boolean next() {
    in.readRemainder();
    if (!in.hasNextRecord()) {
      throw damaged("it ends early.");
    }
    in.nextRecord();
    depth += in.getSid() == BOFRecord.sid ? 1 : in.getSid() == EOFRecord.sid ? -1 : 0;
    return depth > 0;
  }

  private void readGlobal() throws IOException {
    switch (in.getSid()) {
      case FilePassRecord.sid -> throw notRead();
      case DateWindow1904Record.sid ->
          formats.countDaysFrom1904(new DateWindow1904Record(in).getWindowing() == 1);
      case ExtendedFormatRecord.sid ->
          formats.addStyle(new ExtendedFormatRecord(in).getFormatIndex());
      case FormatRecord.sid -> {
        FormatRecord format = new FormatRecord(in);
        formats.addFormat(format.getIndexCode(), format.getFormatString());
      }
      case BoundSheetRecord.sid -> {
        if (bound.add(new BoundSheetRecord(in)) && bound.size() > 20_000) {
          throw Problem.badFile("The workbook has more sheets than the limit of 20000.");
        }
      }
      case SSTRecord.sid -> readShared();
      default -> {}
    }
  }

  private void readShared() throws IOException {
    SizeBudget budget = new SizeBudget("The text of the workbook", Limits.WORKBOOK_TEXT_BYTES);
    in.readInt();
    for (int left = in.readInt(); left > 0; left--) {
      String text = new UnicodeString(in).getString();
      budget.spend(8L + text.length());
      shared.add(text);
    }
  }

  private void readCell(SheetSpool spool) throws IOException {
    switch (in.getSid()) {
      case LabelSSTRecord.sid -> {
        LabelSSTRecord cell = new LabelSSTRecord(in);
        put(spool, cell, shared.get(cell.getSSTIndex()));
      }
      case LabelRecord.sid -> {
        LabelRecord cell = new LabelRecord(in);
        put(spool, cell, cell.getValue());
      }
      case BoolErrRecord.sid -> {
        BoolErrRecord cell = new BoolErrRecord(in);
        put(spool, cell, cell.isBoolean() ? Boolean.toString(cell.getBooleanValue()) : "");
      }
      case NumberRecord.sid -> put(spool, new NumberRecord(in));
      case RKRecord.sid -> put(spool, RecordFactory.convertToNumberRecord(new RKRecord(in)));
      case MulRKRecord.sid -> {
        for (NumberRecord cell : RecordFactory.convertRKRecords(new MulRKRecord(in))) {
          put(spool, cell);
        }
      }
      case FormulaRecord.sid -> {
        FormulaRecord cell = new FormulaRecord(in);
        boolean isNumber = cell.getCachedResultTypeEnum() == CellType.NUMERIC;
        put(spool, cell, isNumber ? formats.text(cell.getValue(), cell.getXFIndex()) : "");
        formulaColumn = cell.getColumn();
      }
      case StringRecord.sid -> spool.cell(formulaColumn, new StringRecord(in).getString());
      default -> {}
    }
  }

  private void put(SheetSpool spool, NumberRecord cell) throws IOException {
    put(spool, cell, formats.text(cell.getValue(), cell.getXFIndex()));
  }

  private void put(SheetSpool spool, CellValueRecordInterface cell, String text)
      throws IOException {
    if (cell.getRow() < row) {
      throw damaged("its rows are out of order. Save it again.");
    }
    if (cell.getRow() > row) {
      spool.endRow(row + 1);
      row = cell.getRow();
    }
    spool.cell(cell.getColumn(), text);
  }

  private static Problem notRead() {
    return Problem.noList(
        "This Office file has a password, is older than Excel 97 or is no workbook. Save it as xlsx"
            + " or CSV.");
  }

  private static Problem damaged(String cause) {
    return Problem.badFile("The workbook is damaged: " + cause);
  }
}
