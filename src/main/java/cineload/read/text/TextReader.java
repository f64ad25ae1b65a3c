package cineload.read.text;

import cineload.read.stream.Limits;
import java.io.Reader;
import org.apache.commons.io.input.ProxyReader;

/** A text file being read. It refuses an endless row before that row can fill the memory. */
public final class TextReader extends ProxyReader {
  /** Leaves room for read-ahead and indentation. ListSurvey applies the exact limit. */
  private static final int MOST_CHARS = 3 * Limits.ROW_CHARS;

  private long charsInRow;
  private long line = 1;

  TextReader(Reader reader) {
    super(reader);
  }

  public void startRow(long line) {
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
