package cineload.read.stream;

import cineload.problem.Problem;

/** How large input may be. Each limit is far above real use, and safe in a 128 MB heap. */
public final class Limits {
  public static final long MB = 1 << 20;
  public static final long FILE_BYTES = 2048 * MB;
  public static final long HTML_BYTES = 8 * MB;
  public static final long XLS_BYTES = 64 * MB;
  public static final long WORKBOOK_TEXT_BYTES = 20 * MB;
  public static final int ROW_CHARS = 200_000;
  public static final int COLUMNS = 1000;
  public static final int JSON_DEPTH = 50;
  public static final int ARCHIVE_FILES = 2000;
  public static final int PAGE_TABLES = 2000;
  public static final int XML_DEPTH = 50;
  public static final int XML_NAMES = 10_000;

  /** How many lines are looked at to tell a file's format and find its header. */
  public static final int HEAD_LINES = 100;

  private Limits() {}

  /** How much a file may unpack to. Real lists compress about tenfold, far below this limit. */
  public static long unpackedBytes(long packed) {
    return Math.min(FILE_BYTES, Math.max(64 * MB, 200 * packed));
  }

  public static Problem tooLarge(String what, long limit) {
    return Problem.badFile(
        "%s is larger than the limit of %d MB. Split the list.".formatted(what, limit / MB));
  }

  public static Problem rowTooLong(long line) {
    return Problem.badLine(
        line,
        "the row is longer than the limit of %d characters. Is a closing quote missing?"
            .formatted(ROW_CHARS));
  }
}
