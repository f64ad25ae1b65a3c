package cineload.read;

import cineload.problem.Problem;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import org.apache.commons.io.IOUtils;

/** How large input may be. Each limit is far above real use, and safe in a 128 MB heap. */
public final class Limits {
  static final long MB = 1 << 20;
  static final long FILE_BYTES = 2048 * MB;
  static final long HTML_BYTES = 8 * MB;
  static final long WORKBOOK_TEXT_BYTES = 20 * MB;
  static final int ROW_CHARS = 200_000;
  static final int COLUMNS = 1000;
  static final int JSON_DEPTH = 50;
  static final int ARCHIVE_FILES = 2000;

  /** How many lines are looked at to tell a file's format and find its header. */
  static final int HEAD_LINES = 100;

  private Limits() {}

  /** Real lists pack to about a tenth; past this, unpacking stops rather than fill the disk. */
  static long unpackedBytes(long packed) {
    return Math.min(FILE_BYTES, Math.max(64 * MB, 200 * packed));
  }

  /** Copies a stream, refusing it as soon as it passes the limit. Returns its size. */
  static long copy(InputStream in, OutputStream out, long limit, String what) throws IOException {
    long size = IOUtils.copyLarge(in, out, 0, limit + 1);
    if (size > limit) {
      throw tooLarge(what, limit);
    }
    return size;
  }

  static Problem tooLarge(String what, long limit) {
    return Problem.badFile(
        "%s is larger than the limit of %d MB. Split the list.".formatted(what, limit / MB));
  }

  static Problem rowTooLong(long line) {
    return Problem.badLine(
        line,
        "the row is longer than the limit of %d characters. Is a closing quote missing?"
            .formatted(ROW_CHARS));
  }
}
