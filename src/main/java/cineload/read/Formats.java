package cineload.read;

import cineload.problem.Problem;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.Locale;
import org.apache.commons.lang3.StringUtils;

/** Tells what a file is by its content, and by its name only where the content leaves it open. */
final class Formats {
  /** What a file's first bytes say. */
  enum Container {
    GZIP,
    ZIP,
    PLAIN
  }

  private Formats() {}

  static Container container(Path file) throws IOException {
    String magic;
    try (InputStream in = Files.newInputStream(file)) {
      magic = HexFormat.of().formatHex(in.readNBytes(4));
    }
    return switch (magic) {
      case "504b0304", "504b0506" -> Container.ZIP;
      case "d0cf11e0" ->
          throw noList("This is an old or password-protected Office file. Save it as xlsx or CSV.");
      case "25504446" -> throw noList("This is a PDF. Save the list as CSV or text.");
      case "7b5c7274" -> throw noList("This is rich text (RTF). Save it as plain text.");
      default -> magic.startsWith("1f8b") ? Container.GZIP : Container.PLAIN;
    };
  }

  static Table text(Path file, String name, ColumnChoice choice) throws IOException {
    String extension = StringUtils.substringAfterLast(name, '.').toLowerCase(Locale.ROOT);
    if (extension.matches("x?html?")) {
      return HtmlLinks.table(file);
    }
    if (extension.equals("urls")) {
      throw noList(
          "Fetching web pages is off. To turn it on, copy routes/optional/pages.camel.yaml into"
              + " routes/ and list the hosts in CINELOAD_PAGES_HOSTS.");
    }
    String head = Text.head(file);
    if (head.isBlank()) {
      throw noList("The file is empty.");
    }
    if (head.chars().anyMatch(c -> c < '\t')) {
      throw noList("This is not a text file that can be read. Save the list as UTF-8 CSV or xlsx.");
    }
    if (extension.matches("(nd)?json|jsonl") || JsonLists.recognises(head)) {
      return JsonLists.table(file, head, extension.matches("ndjson|jsonl"), choice);
    }
    if (HtmlLinks.recognises(head)) {
      return HtmlLinks.table(file);
    }
    if (head.stripLeading().startsWith("<?xml") || extension.matches("xml|ya?ml|toml")) {
      throw noList("XML, YAML and TOML are not read. Save the list as CSV, JSON or text.");
    }
    if (extension.matches("md|markdown") || TypedLists.hasTable(head)) {
      return TypedLists.table(file, head, true);
    }
    return TextTables.detect(file, head, choice)
        .orElseGet(() -> TypedLists.table(file, head, false));
  }

  static Problem noList(String text) {
    return new Problem(Problem.Cause.NO_LIST, text);
  }
}
