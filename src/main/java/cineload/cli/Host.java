package cineload.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.file.Path;
import java.time.Clock;
import java.util.Locale;
import java.util.Map;

/** What the commands take from the process around them. */
public record Host(
    Path folder, Map<String, String> environment, OutputStream out, OutputStream err, Clock clock) {

  /** Prints a line of output. Users' text cannot send escape codes to the terminal. */
  void say(String format, Object... values) {
    print(out, String.format(Locale.ROOT, format, values));
  }

  /** Prints a line that is not output: progress, or what went wrong. */
  void warn(String text) {
    print(err, text);
  }

  static String printable(String text) {
    return text.replaceAll("\\p{Cc}", " ");
  }

  private static void print(OutputStream stream, String line) {
    new PrintStream(stream, true, UTF_8).print(printable(line) + System.lineSeparator());
  }
}
