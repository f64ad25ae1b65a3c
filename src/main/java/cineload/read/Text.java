package cineload.read;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Path;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.input.ProxyReader;
import org.mozilla.universalchardet.ReaderFactory;

/** A text file being read. It refuses an endless row before that row can fill the memory. */
final class Text extends ProxyReader {
  /** Leaves room for read-ahead and indentation; the survey applies the exact limit. */
  private static final int MOST_CHARS = 3 * Limits.ROW_CHARS;

  private long charsInRow;
  private long line = 1;

  Text(Path file) throws IOException {
    super(ReaderFactory.createBufferedReader(file.toFile(), UTF_8));
  }

  /** The start of a file, cut at the end of a line. */
  static String head(Path file) throws IOException {
    char[] chars = new char[Limits.ROW_CHARS];
    try (Text text = new Text(file)) {
      String head = new String(chars, 0, IOUtils.read(text, chars));
      int lastBreak = Math.max(head.lastIndexOf('\n'), head.lastIndexOf('\r'));
      return head.length() < chars.length || lastBreak < 0 ? head : head.substring(0, lastBreak);
    }
  }

  void startRow(long line) {
    this.line = line;
    charsInRow = 0;
  }

  @Override
  protected void afterRead(int count) {
    charsInRow += count;
    if (charsInRow > MOST_CHARS) {
      throw Limits.rowTooLong(line);
    }
  }
}
