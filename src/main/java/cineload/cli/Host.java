package cineload.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import cineload.problem.Problem;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.io.PrintStream;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.time.Clock;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import org.apache.commons.io.function.IOConsumer;

/** What the commands take from the process around them. */
public record Host(
    Path folder,
    Map<String, String> environment,
    InputStream in,
    OutputStream out,
    OutputStream err,
    Clock clock) {

  /** Prints a line of output. Users' text cannot send escape codes to the terminal. */
  void say(String format, Object... values) {
    print(out, String.format(Locale.ROOT, format, values));
  }

  /** Prints progress or an error to standard error. */
  void warn(String text) {
    print(err, text);
  }

  /** Writes data to standard output. Returns false if its reader has gone, as "head" does early. */
  boolean write(IOConsumer<OutputStream> writer) throws IOException {
    try {
      writer.accept(out);
      return true;
    } catch (IOException | UncheckedIOException e) {
      // Java has no exception class for a closed pipe, so the message is matched.
      if (Problem.describe(e)
          .matches("(?is).*(broken pipe|pipe (is being closed|has been ended)).*")) {
        return false;
      }
      throw e;
    }
  }

  boolean confirms(String question) throws IOException {
    warn(question + " [y/N]");
    return Objects.toString(new BufferedReader(new InputStreamReader(in, UTF_8)).readLine(), "")
        .matches("(?i)\\s*y(es)?\\s*");
  }

  static String printable(String text) {
    return text.replaceAll("\\p{Cc}", " ");
  }

  private static void print(OutputStream stream, String line) {
    new PrintStream(stream, true, UTF_8).print(printable(line) + System.lineSeparator());
  }
}
