package cineload.read;

import cineload.problem.Problem;
import cineload.read.sheet.Ods;
import cineload.read.sheet.Xls;
import cineload.read.sheet.Xlsx;
import cineload.read.stream.Budget;
import cineload.read.stream.Limits;
import cineload.read.stream.Scratch;
import cineload.read.stream.Source;
import java.io.Closeable;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.CharacterCodingException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.zip.GZIPInputStream;
import java.util.zip.ZipException;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipFile;
import org.apache.commons.io.FileUtils;
import org.apache.commons.lang3.Strings;

/**
 * A file that was handed in, unpacked into the lists that it holds. It works on a private copy, so
 * that the file cannot change between the passes over it. Closing removes the copy.
 */
public final class Parcel implements Closeable {
  /** Parts of an export that are about the person, or that the person deleted. */
  private static final Pattern LEFT_OUT =
      Pattern.compile(
          "(?i)(.*/)?((deleted|orphaned|__MACOSX)/.*|\\..*|(profile|comments|readme|licen[sc]e)(\\.\\w+)?)");

  private static final Pattern LIST_FILE =
      Pattern.compile(
          "(?i).*\\.(csv|tsv|dat|txt|md|markdown|org|json|jsonl|ndjson|ya?ml|xml|rss|atom|xlsx?|ods|html?)(\\.gz)?");

  private final Path folder;
  private final ColumnChoice choice;
  private final List<Listing> listings = new ArrayList<>();
  private final List<String> leftOut = new ArrayList<>();
  private final Scratch scratch;

  /** All that stays in memory of a list is its name and those of its columns. */
  private final Budget headers =
      new Budget("The index of the lists and their columns", 16 * Limits.MB);

  private Parcel(Path folder, InputStream content, ColumnChoice choice) throws IOException {
    this.folder = folder;
    this.choice = choice;
    scratch =
        new Scratch(
            folder, Files.copy(new Budget("The file", Limits.FILE_BYTES).meter(content), copy()));
  }

  /** Reads and checks all of a file; a {@link Problem} says why it is refused. */
  public static Parcel open(InputStream content, String name, ColumnChoice choice, Path scratch)
      throws IOException {
    return open(content, name, name, choice, scratch);
  }

  /** Opens content that was converted, so that the name's extension no longer tells its format. */
  public static Parcel openConverted(
      InputStream content, String name, ColumnChoice choice, Path scratch) throws IOException {
    return open(content, name, "", choice, scratch);
  }

  private static Parcel open(
      InputStream content, String name, String formatName, ColumnChoice choice, Path scratch)
      throws IOException {
    Path folder = Files.createTempDirectory(scratch, "cineload");
    boolean opened = false;
    try {
      Parcel parcel = new Parcel(folder, content, choice);
      parcel.read(parcel.copy(), name, formatName, 0);
      // Such a file is mostly an export that went wrong, and would empty its list.
      if (parcel.listings.stream().allMatch(list -> list.size() == 0 && !list.isCorrections())) {
        throw Problem.noList("The file has no rows.");
      }
      opened = true;
      return parcel;
    } catch (CharacterCodingException e) {
      throw Problem.badFile("The file's encoding is unclear or mixed. Save it as UTF-8.");
    } catch (UncheckedIOException | Problem e) {
      throw e;
    } catch (RuntimeException e) {
      throw new Problem(
          Problem.Cause.BAD_FILE, "The file cannot be read: " + Problem.describe(e), e);
    } finally {
      if (!opened) {
        FileUtils.deleteQuietly(folder.toFile());
      }
    }
  }

  /** Refuses a file that is too large without copying any of it. */
  public static void checkSize(Path file) throws IOException {
    if (Files.size(file) > Limits.FILE_BYTES) {
      throw Limits.tooLarge("The file", Limits.FILE_BYTES);
    }
  }

  /** The private copy of the file, as it was handed in. */
  public Path copy() {
    return folder.resolve("copy");
  }

  public List<Listing> listings() {
    return listings;
  }

  /** The files and sheets inside that were not taken as lists. */
  public List<String> leftOut() {
    return leftOut;
  }

  private void read(Path file, String name, String formatName, int depth) throws IOException {
    if (depth > 3) {
      throw Problem.badFile("Archives are nested too deeply. Unpack the file first.");
    }
    try {
      switch (Formats.container(file)) {
        case PLAIN ->
            add(
                name,
                file,
                Content.of(file, Files.size(file)),
                Formats.text(file, formatName, choice, scratch));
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
        boolean namedByUser = path.matches("lists/[^.].*");
        if (LIST_FILE.matcher(path).matches()
            && (namedByUser || !LEFT_OUT.matcher(path).matches())) {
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
      readParts(parts);
    }
  }

  private void readSheets(Path file, String name, String format, List<Source> sheets)
      throws IOException {
    Content content = Content.of(file, Files.size(file));
    boolean alone = sheets.size() == 1;
    Map<String, Part> parts = new LinkedHashMap<>();
    for (Source sheet : sheets) {
      String unique = Header.unique(sheet.name(), parts.keySet());
      String where = format + ", sheet \"" + sheet.name() + "\"";
      parts.put(
          unique,
          () ->
              add(
                  alone ? name : name + "/" + unique,
                  file,
                  content,
                  Table.ofSheet(where, sheet, alone, choice)));
    }
    readParts(parts);
  }

  @FunctionalInterface
  private interface Part {
    void read() throws IOException;
  }

  /** A part that is no list is left out. A list that is broken refuses the whole file. */
  private void readParts(Map<String, Part> parts) throws IOException {
    int before = listings.size();
    String firstReason = "";
    for (Map.Entry<String, Part> part : parts.entrySet()) {
      try {
        part.getValue().read();
      } catch (Problem problem) {
        String reason = "In \"" + part.getKey() + "\": " + Problem.describe(problem);
        if (problem.kind() != Problem.Cause.NO_LIST) {
          throw Problem.badFile(reason);
        }
        leftOut.add(
            part.getKey()
                + ". "
                + Problem.describe(problem).replace(" " + ColumnChoice.ADVICE, ""));
        headers.spend(100L + reason.length());
        firstReason = firstReason.isEmpty() ? " " + reason : firstReason;
      }
    }
    if (listings.size() == before) {
      throw Problem.noList("The file holds no list of films." + firstReason);
    }
  }

  private void add(String name, Path file, Content content, Table table) throws IOException {
    Listing listing = Listing.survey(name, file, content, table, choice);
    headers.spend(1000L + name.length());
    listing.layout().header().forEach(column -> headers.spend(60L + column.length()));
    listings.add(listing);
  }

  @Override
  public void close() {
    FileUtils.deleteQuietly(folder.toFile());
  }
}
