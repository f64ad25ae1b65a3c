package cineload.read;

import cineload.problem.Problem;
import cineload.read.html.HtmlLinks;
import cineload.read.json.JsonLists;
import cineload.read.stream.Budget;
import cineload.read.stream.Limits;
import cineload.read.stream.Scratch;
import cineload.read.stream.Source;
import cineload.read.text.TextFile;
import cineload.read.text.TypedLists;
import cineload.title.TitleStyle;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.List;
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

  static Table text(Path path, String name, ColumnChoice choice, Scratch scratch)
      throws IOException {
    String extension = StringUtils.substringAfterLast(name, '.').toLowerCase(Locale.ROOT);
    TextFile file = TextFile.of(path);
    if (extension.matches("x?html?")) {
      return page(file, scratch);
    }
    if (extension.equals("urls")) {
      throw noList(
          "Fetching web pages is off. To turn it on, copy routes/optional/pages.camel.yaml into"
              + " routes/ and list the hosts in CINELOAD_PAGES_HOSTS.");
    }
    String head = file.head();
    if (head.isBlank()) {
      throw noList("The file is empty.");
    }
    if (head.chars().anyMatch(c -> c < '\t')) {
      throw noList("This is not a text file that can be read. Save the list as UTF-8 CSV or xlsx.");
    }
    if (extension.matches("(nd)?json|jsonl") || JsonLists.recognises(head)) {
      return Table.ofRecords(
          JsonLists.read(
              file,
              head,
              extension.matches("ndjson|jsonl"),
              names -> new Columns(names, choice).claim()),
          TitleStyle.CELL);
    }
    if (HtmlLinks.recognises(head)) {
      return page(file, scratch);
    }
    if (head.stripLeading().startsWith("<?xml") || extension.matches("xml|ya?ml|toml")) {
      throw noList("XML, YAML and TOML are not read. Save the list as CSV, JSON or text.");
    }
    if (extension.matches("md|markdown") || TypedLists.hasTable(head)) {
      return Table.ofRecords(TypedLists.read(file, head, true), TitleStyle.TYPED);
    }
    return TextTables.detect(file, head, choice)
        .orElseGet(() -> Table.ofRecords(TypedLists.read(file, head, false), TitleStyle.TYPED));
  }

  private static Table page(TextFile file, Scratch scratch) throws IOException {
    new Budget("The page", Limits.HTML_BYTES).spend(Files.size(file.path()));
    try (Reader page = new InputStreamReader(Files.newInputStream(file.path()), file.encoding())) {
      Source links =
          HtmlLinks.in(page, scratch)
              .orElseThrow(() -> noList("The page has no links to IMDb titles."));
      return Table.under(new Header(0, List.of("Title", "IMDb ID"), false), links.name(), links);
    }
  }

  static Problem noList(String text) {
    return new Problem(Problem.Cause.NO_LIST, text);
  }
}
