package cineload.read.text;

import static java.util.Objects.requireNonNullElse;

import cineload.read.stream.Cursor;
import cineload.read.stream.Limits;
import cineload.read.stream.Line;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.LineNumberReader;
import java.io.SequenceInputStream;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.apache.commons.io.IOUtils;
import org.apache.commons.lang3.StringUtils;
import org.mozilla.universalchardet.UniversalDetector;

/** A file of text, with its encoding. */
public record TextFile(Path path, Charset encoding) {
  /** Detects the encoding. A named encoding is used unless the file is clearly Unicode. */
  public static TextFile of(Path path, Optional<String> named) throws IOException {
    // The file is fed twice, since one accented letter is too little to detect UTF-8.
    try (InputStream twice =
        new SequenceInputStream(Files.newInputStream(path), Files.newInputStream(path))) {
      String found = requireNonNullElse(UniversalDetector.detectCharset(twice), "");
      return new TextFile(
          path,
          Charset.forName(
              found.startsWith("UTF")
                  ? found
                  : named.orElse(StringUtils.defaultIfEmpty(found, "UTF-8"))));
    }
  }

  /** The text, without its byte order mark. */
  public TextReader open() throws IOException {
    BufferedReader reader = Files.newBufferedReader(path, encoding);
    reader.mark(1);
    if (reader.read() != '\uFEFF') {
      reader.reset();
    }
    return new TextReader(reader);
  }

  /** The start of the text, cut at the end of a line. */
  public String head() throws IOException {
    char[] chars = new char[(int) Math.min(Limits.ROW_CHARS, Files.size(path) + 1)];
    try (TextReader text = open()) {
      String head = new String(chars, 0, IOUtils.read(text, chars));
      int lastBreak = Math.max(head.lastIndexOf('\n'), head.lastIndexOf('\r'));
      return head.length() < chars.length || lastBreak < 0 ? head : head.substring(0, lastBreak);
    }
  }

  /** The lines, each as a single cell. */
  public Cursor<Line> lines() throws IOException {
    TextReader text = open();
    LineNumberReader lines = new LineNumberReader(text);
    return Cursor.of(
        () -> {
          int number = lines.getLineNumber() + 1;
          text.startRow(number);
          String line = lines.readLine();
          return line == null ? null : new Line(number, List.of(line));
        },
        lines);
  }
}
