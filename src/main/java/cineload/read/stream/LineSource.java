package cineload.read.stream;

import java.io.IOException;
import java.util.List;

/** Lines that can be read any number of times, with the name of their sheet or their format. */
public record LineSource(String name, Cursor.Opener<Line> lines) {
  public List<Line> head() throws IOException {
    try (Cursor<Line> all = lines.open()) {
      return Line.head(all);
    }
  }
}
