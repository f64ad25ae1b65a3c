package cineload.read.html;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.Reader;

/**
 * Shortens a page's huge scripts, comments and embedded pictures, which the parser would hold in
 * memory whole. Once a token is very long, only characters that could end it are passed on.
 */
final class HtmlPruner extends Reader {
  private static final int WHOLE_CHARS = 100_000;
  private static final int END_TAG_CHARS = 12;

  private final BufferedReader page;
  private int charsInToken;

  HtmlPruner(Reader page) {
    this.page = new BufferedReader(page);
  }

  void tokenEnded() {
    charsInToken = 0;
  }

  @Override
  public int read(char[] into, int offset, int length) throws IOException {
    if (charsInToken < WHOLE_CHARS) {
      int count = page.read(into, offset, Math.min(length, WHOLE_CHARS - charsInToken));
      charsInToken += count;
      return count;
    }
    for (int next = page.read(); next >= 0; next = page.read()) {
      boolean endTag = next == '<' && peek() == '/';
      boolean commentEnd = next == '-' && (peek() == '-' || peek() == '>');
      if (endTag || commentEnd || next == '>' || next == '"' || next == '\'') {
        charsInToken = WHOLE_CHARS - (endTag ? END_TAG_CHARS : 0);
        into[offset] = (char) next;
        return 1;
      }
    }
    return -1;
  }

  private int peek() throws IOException {
    page.mark(1);
    int next = page.read();
    page.reset();
    return next;
  }

  @Override
  public void close() throws IOException {
    page.close();
  }
}
