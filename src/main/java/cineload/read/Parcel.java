package cineload.read;

import cineload.problem.Problem;
import java.io.Closeable;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.charset.CharacterCodingException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.zip.GZIPInputStream;
import java.util.zip.ZipException;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipFile;
import org.apache.commons.io.FileUtils;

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
      Pattern.compile("(?i).*\\.(csv|tsv|dat|txt|md|json|jsonl|ndjson|xlsx|html?)(\\.gz)?");

  private final Path folder;
  private final ColumnChoice choice;
  private final List<Listing> listings = new ArrayList<>();
  private final List<String> leftOut = new ArrayList<>();
  private long unpackedLimit;

  private Parcel(Path folder, ColumnChoice choice) {
    this.folder = folder;
    this.choice = choice;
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
    Parcel parcel = new Parcel(Files.createTempDirectory(scratch, "cineload"), choice);
    try {
      Path copy = parcel.copy();
      try (OutputStream out = Files.newOutputStream(copy)) {
        Limits.copy(content, out, Limits.FILE_BYTES, "The file");
      }
      parcel.unpackedLimit = Limits.unpackedBytes(Files.size(copy));
      parcel.read(copy, name, formatName, 0);
      return parcel;
    } catch (CharacterCodingException e) {
      parcel.close();
      throw Problem.badFile("The file's encoding is unclear or mixed. Save it as UTF-8.");
    } catch (IOException | UncheckedIOException | Problem e) {
      parcel.close();
      throw e;
    } catch (RuntimeException e) {
      parcel.close();
      throw new Problem(
          Problem.Cause.BAD_FILE, "The file cannot be read: " + Problem.describe(e), e);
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
        case PLAIN -> add(name, file, Formats.text(file, formatName, choice));
        case ZIP -> readZip(file, name, depth);
        case GZIP -> {
          try (InputStream in = new GZIPInputStream(Files.newInputStream(file))) {
            read(unpack(in), name, formatName.replaceFirst("(?i)\\.gz$", ""), depth + 1);
          }
        }
      }
    } catch (ZipException | EOFException e) {
      throw damaged(e);
    }
  }

  private void readZip(Path file, String name, int depth) throws IOException {
    try (ZipFile zip = openZip(file)) {
      if (zip.getEntry("xl/workbook.xml") != null) {
        readWorkbook(file, name);
        return;
      }
      if (zip.getEntry("mimetype") != null || zip.getEntry("[Content_Types].xml") != null) {
        throw Formats.noList("This kind of office document is not read. Save it as xlsx or CSV.");
      }
      List<ZipArchiveEntry> entries = Collections.list(zip.getEntries());
      if (entries.size() > Limits.ARCHIVE_FILES) {
        throw Problem.badFile("The zip has more than " + Limits.ARCHIVE_FILES + " files.");
      }
      Map<String, Part> parts = new LinkedHashMap<>();
      for (ZipArchiveEntry entry : entries) {
        String path = entry.getName();
        boolean namedByUser = path.matches("lists/[^.].*");
        if (LIST_FILE.matcher(path).matches()
            && (namedByUser || !LEFT_OUT.matcher(path).matches())) {
          parts.put(
              path,
              () -> {
                try (InputStream in = zip.getInputStream(entry)) {
                  read(unpack(in), name + "/" + path, path, depth + 1);
                }
              });
        } else if (!entry.isDirectory()) {
          leftOut.add(path);
        }
      }
      readParts(parts);
    }
  }

  private static ZipFile openZip(Path file) {
    try {
      return ZipFile.builder().setPath(file).get();
    } catch (IOException e) {
      throw damaged(e);
    }
  }

  private void readWorkbook(Path file, String name) throws IOException {
    List<String> sheets = new ArrayList<>();
    for (String sheet : Workbooks.sheets(file)) {
      if (!Workbooks.isEmpty(file, sheet)) {
        sheets.add(sheet);
      }
    }
    boolean alone = sheets.size() == 1;
    Map<String, Part> parts = new LinkedHashMap<>();
    for (String sheet : sheets) {
      String partName = alone ? name : name + "/" + sheet;
      parts.put(sheet, () -> add(partName, file, Workbooks.table(file, sheet, alone, choice)));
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
        firstReason = firstReason.isEmpty() ? " " + reason : firstReason;
      }
    }
    if (listings.size() == before) {
      throw Formats.noList("The file holds no list of films." + firstReason);
    }
  }

  private void add(String name, Path file, Table table) throws IOException {
    listings.add(Listing.survey(name, file, table, choice));
  }

  private Path unpack(InputStream in) throws IOException {
    Path file = Files.createTempFile(folder, "part", "");
    try (OutputStream out = Files.newOutputStream(file)) {
      unpackedLimit -= Limits.copy(in, out, unpackedLimit, "The unpacked file");
    }
    return file;
  }

  private static Problem damaged(IOException e) {
    return Problem.badFile("The archive is damaged or incomplete: " + e.getMessage());
  }

  @Override
  public void close() {
    FileUtils.deleteQuietly(folder.toFile());
  }
}
