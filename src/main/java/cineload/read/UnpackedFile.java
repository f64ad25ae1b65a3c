package cineload.read;

import cineload.problem.Problem;
import cineload.read.choice.ReadOption;
import cineload.read.choice.ReadOptions;
import cineload.read.choice.Roles;
import cineload.read.sheet.Ods;
import cineload.read.sheet.Xls;
import cineload.read.sheet.Xlsx;
import cineload.read.stream.Limits;
import cineload.read.stream.LineSource;
import cineload.read.stream.ScratchFolder;
import cineload.read.stream.SizeBudget;
import cineload.read.text.TextFile;
import java.io.Closeable;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.zip.GZIPInputStream;
import java.util.zip.ZipException;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipFile;
import org.apache.commons.io.FileUtils;
import org.apache.commons.lang3.Strings;

/**
 * A submitted file, unpacked into the lists that it holds. All reading is done on a private copy,
 * so that the file cannot change between passes. Closing removes the copy.
 */
public final class UnpackedFile implements Closeable {
  /** Files in a zip that are never lists: hidden files, macOS metadata, readmes and licences. */
  private static final Pattern NO_LIST =
      Pattern.compile("(?i)(.*/)?(__MACOSX/.*|\\..*|(readme|licen[sc]e)(\\.\\w+)?)");

  private static final Pattern LIST_FILE =
      Pattern.compile(
          "(?i).*\\.(csv|tsv|dat|txt|md|markdown|org|json|jsonl|ndjson|ya?ml|xml|rss|atom|xlsx?|ods|html?)(\\.gz)?");

  private final Path folder;
  private final KnownColumns known;
  private final ReadOptions chosen;
  private final ZoneId zone;
  private List<SurveyedList> lists = new ArrayList<>();
  private final List<String> leftOut = new ArrayList<>();
  private final ScratchFolder scratch;

  /** Limits the memory for the names of lists and columns. The rows stay on disk. */
  private final SizeBudget headers =
      new SizeBudget("The index of the lists and their columns", 16 * Limits.MB);

  /**
   * @param chosen the options to store in the layout of each list
   */
  UnpackedFile(
      Path folder, InputStream content, KnownColumns known, ReadOptions chosen, ZoneId zone)
      throws IOException {
    this.folder = folder;
    this.known = known;
    this.chosen = chosen;
    this.zone = zone;
    scratch =
        new ScratchFolder(
            folder,
            Files.copy(new SizeBudget("The file", Limits.FILE_BYTES).meter(content), copy()));
  }

  /** Refuses a file that is too large without copying any of it. */
  public static void checkSize(Path file) throws IOException {
    if (Files.size(file) > Limits.FILE_BYTES) {
      throw Limits.tooLarge("The file", Limits.FILE_BYTES);
    }
  }

  /** The private copy of the file, exactly as it was submitted. */
  public Path copy() {
    return folder.resolve("copy");
  }

  /** All options that the file was read with, including those from the settings. */
  public ReadOptions options() {
    return known.options();
  }

  public List<SurveyedList> lists() {
    return lists;
  }

  /** The files and sheets inside that were not taken as lists. */
  public List<String> leftOut() {
    return leftOut;
  }

  /**
   * @param formatName the name whose extension tells the format; empty if there is no such name
   */
  void read(String name, String formatName) throws IOException {
    read(copy(), name, formatName, 0);
    lists = SurveyedList.together(lists);
  }

  private void read(Path file, String name, String formatName, int depth) throws IOException {
    if (depth > 3) {
      throw Problem.badFile("Archives are nested too deeply. Unpack the file first.");
    }
    try {
      switch (Formats.container(file)) {
        case PLAIN -> readText(file, name, formatName);
        case ZIP -> readZip(file, name, depth);
        case OFFICE -> readSheets(file, name, "xls", Xls.sheets(file, scratch));
        case GZIP -> {
          try (InputStream in = new GZIPInputStream(Files.newInputStream(file))) {
            read(scratch.unpack(in), name, formatName.replaceFirst("(?i)\\.gz$", ""), depth + 1);
          }
        }
      }
    } catch (ZipException | EOFException e) {
      throw Zips.damaged(e);
    }
  }

  private void readText(Path path, String name, String formatName) throws IOException {
    TextFile file = TextFile.of(path, options().get(ReadOption.ENCODING));
    try {
      add(
          name,
          path,
          ContentDigest.of(path, Files.size(path)),
          Formats.text(file, formatName, known, scratch));
    } catch (Problem refusal) {
      // One legacy encoding is easily taken for another, and then no header is recognised.
      boolean legacy = !file.encoding().name().matches("UTF.*|US-ASCII");
      throw legacy && !ColumnsSeen.in(Problem.describe(refusal)).isEmpty()
          ? new Problem(
              refusal.kind(),
              "%s A likely cause is its encoding, which was taken to be %s. Save it as UTF-8, or name the right one, as in --encoding windows-1250."
                  .formatted(refusal.getMessage(), file.encoding()))
          : refusal;
    }
  }

  private void readZip(Path file, String name, int depth) throws IOException {
    try (ZipFile zip = Zips.open(file)) {
      if (zip.getEntry("xl/workbook.xml") != null) {
        readSheets(file, name, "xlsx", Xlsx.sheets(zip, scratch));
        return;
      }
      if (Zips.isOds(zip)) {
        InputStream content = zip.getInputStream(zip.getEntry("content.xml"));
        readSheets(file, name, "ods", Ods.sheets(content, scratch));
        return;
      }
      if (zip.getEntry("mimetype") != null || zip.getEntry("[Content_Types].xml") != null) {
        throw Problem.noList("This kind of office document is not read. Save it as xlsx or CSV.");
      }
      Map<String, Part> parts = new LinkedHashMap<>();
      for (ZipArchiveEntry entry : Zips.entries(zip)) {
        String path = Strings.CS.removeStart(entry.getName(), "./");
        if (LIST_FILE.matcher(path).matches() && !NO_LIST.matcher(path).matches()) {
          String unique = Header.unique(path, parts.keySet());
          parts.put(
              unique,
              () -> {
                try (InputStream in = zip.getInputStream(entry)) {
                  read(scratch.unpack(in), name + "/" + unique, path, depth + 1);
                }
              });
        } else if (!entry.isDirectory()) {
          leftOut.add(path);
        }
      }
      readParts(parts, known.sources().listsAmong(parts.keySet()));
    }
  }

  private void readSheets(Path file, String name, String format, List<LineSource> sheets)
      throws IOException {
    ContentDigest content = ContentDigest.of(file, Files.size(file));
    List<String> names = sheets.stream().map(LineSource::name).toList();
    Optional<String> only =
        options()
            .get(ReadOption.SHEET)
            .map(
                wanted ->
                    Roles.find(wanted, names)
                        .orElseThrow(
                            () ->
                                Problem.noList(
                                    "There is no sheet \"%s\". Sheets seen: %s. Name one with --sheet, or give it \"auto\" for all."
                                        .formatted(wanted, String.join(", ", names)))));
    Map<String, Part> parts = new LinkedHashMap<>();
    for (LineSource sheet : sheets) {
      String unique = Header.unique(sheet.name(), parts.keySet());
      String where = format + ", sheet \"" + sheet.name() + "\"";
      parts.put(
          unique,
          () ->
              add(
                  sheets.size() == 1 ? name : name + "/" + unique,
                  file,
                  content,
                  Table.ofSheet(where, sheet, sheets.size() == 1 || only.isPresent(), known)));
    }
    readParts(
        parts,
        only.<Predicate<String>>map(sheet -> sheet::equals)
            .orElseGet(() -> known.sources().listsAmong(names)));
  }

  @FunctionalInterface
  private interface Part {
    void read() throws IOException;
  }

  /** Leaves out a part that is not a list, but refuses the whole file if a list is broken. */
  private void readParts(Map<String, Part> parts, Predicate<String> mayBeList) throws IOException {
    int before = lists.size();
    String firstReason = "";
    for (Map.Entry<String, Part> part : parts.entrySet()) {
      try {
        if (mayBeList.test(part.getKey())) {
          part.getValue().read();
        } else {
          leftOut.add(part.getKey());
        }
      } catch (Problem problem) {
        String reason = "In \"" + part.getKey() + "\": " + Problem.describe(problem);
        if (problem.kind() != Problem.Cause.NO_LIST) {
          throw Problem.badFile(reason);
        }
        leftOut.add(
            part.getKey()
                + ". "
                + Problem.describe(problem).replace(" " + ReadOptions.TITLE_ADVICE, ""));
        headers.spend(100L + reason.length());
        firstReason = firstReason.isEmpty() ? " " + reason : firstReason;
      }
    }
    if (lists.size() == before) {
      throw Problem.noList("The file holds no list of films." + firstReason);
    }
  }

  private void add(String name, Path file, ContentDigest content, Table table) throws IOException {
    ListSurvey survey = new ListSurvey(name, table, known);
    Layout layout = survey.layout(content, chosen, zone);
    headers.spend(1000L + name.length());
    layout.header().forEach(column -> headers.spend(60L + column.length()));
    lists.add(new SurveyedList(name, file, table, layout, survey.size()));
  }

  @Override
  public void close() {
    FileUtils.deleteQuietly(folder.toFile());
  }
}
