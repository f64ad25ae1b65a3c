package cineload.read;

import cineload.title.TitleStyle;
import java.io.IOException;
import java.util.List;

/**
 * A file whose format is known, and which can be read any number of times.
 *
 * @param format the format in words
 * @param header the columns known before reading; rows may bring more
 */
record Table(String format, TitleStyle style, List<String> header, Opener rows) {
  /** Starts a pass over the rows. */
  @FunctionalInterface
  interface Opener {
    Cursor<Row> open() throws IOException;
  }
}
