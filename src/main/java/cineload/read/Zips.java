package cineload.read;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import cineload.problem.Problem;
import cineload.read.stream.Limits;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipFile;
import org.apache.commons.io.EndianUtils;

/** Opens zip files, and refuses those with too many entries. */
final class Zips {
  private Zips() {}

  static ZipFile open(Path file) throws IOException {
    // Opening a zip loads its whole directory, so first check that size in the zip's end record.
    try (InputStream in = Files.newInputStream(file)) {
      in.skipNBytes(Math.max(0, Files.size(file) - (1 << 16)));
      byte[] tail = in.readAllBytes();
      int end = new String(tail, ISO_8859_1).lastIndexOf("PK\5\6", tail.length - 22);
      if (end >= 0 && EndianUtils.readSwappedInteger(tail, end + 12) > 2 * Limits.MB) {
        throw tooManyFiles();
      }
    }
    try {
      return ZipFile.builder().setPath(file).get();
    } catch (IOException e) {
      throw damaged(e);
    }
  }

  static List<ZipArchiveEntry> entries(ZipFile zip) {
    List<ZipArchiveEntry> entries = Collections.list(zip.getEntries());
    if (entries.size() > Limits.ARCHIVE_FILES) {
      throw tooManyFiles();
    }
    return entries;
  }

  static boolean isOds(ZipFile zip) throws IOException {
    ZipArchiveEntry type = zip.getEntry("mimetype");
    if (type == null || zip.getEntry("content.xml") == null) {
      return false;
    }
    try (InputStream in = zip.getInputStream(type)) {
      return new String(in.readNBytes(100), ISO_8859_1).contains("opendocument.spreadsheet");
    }
  }

  static Problem damaged(IOException e) {
    return Problem.badFile("The archive is damaged or incomplete: " + e.getMessage());
  }

  private static Problem tooManyFiles() {
    return Problem.badFile("The zip has more than " + Limits.ARCHIVE_FILES + " files.");
  }
}
