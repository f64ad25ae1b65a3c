package cineload.read;

import cineload.problem.Problem;
import cineload.read.html.HtmlLinks;
import cineload.read.html.HtmlTables;
import cineload.read.json.JsonLists;
import cineload.read.paths.FileListings;
import cineload.read.stream.LineSource;
import cineload.read.stream.ScratchFolder;
import cineload.read.text.Fences;
import cineload.read.text.LabelledLines;
import cineload.read.text.Markdown;
import cineload.read.text.NonListText;
import cineload.read.text.Org;
import cineload.read.text.RunOnLists;
import cineload.read.text.TextFile;
import cineload.read.text.TypedLists;
import cineload.read.xml.XmlLists;
import cineload.title.TitleStyle;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.Locale;
import java.util.Optional;
import org.apache.commons.lang3.StringUtils;

/** Detects a file's format from its content and its extension. */
final class Formats {
  /** The kind of container that a file's first bytes indicate. */
  enum Container {
    GZIP,
    ZIP,
    OFFICE,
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
      case "d0cf11e0" -> Container.OFFICE;
      case "25504446" -> throw Problem.noList("This is a PDF. Save the list as CSV or text.");
      case "7b5c7274" -> throw Problem.noList("This is rich text (RTF). Save it as plain text.");
      default -> {
        if (magic.matches("ffd8ff..|89504e47|47494638|49492a00|4d4d002a")) {
          throw Problem.noList(
              "This is a picture. cineload reads lists that are text or spreadsheets.");
        }
        yield magic.startsWith("1f8b") ? Container.GZIP : Container.PLAIN;
      }
    };
  }

  static Table text(TextFile file, String name, KnownColumns known, ScratchFolder scratch)
      throws IOException {
    Path path = file.path();
    String extension = StringUtils.substringAfterLast(name, '.').toLowerCase(Locale.ROOT);
    if (extension.equals("urls")) {
      throw Problem.noList(
          "Fetching web pages is off. To turn it on, copy routes/optional/pages.camel.yaml into"
              + " routes/ and list the hosts in CINELOAD_PAGES_HOSTS.");
    }

    if (extension.matches("x?html?")) {
      return SavedPages.table(file, known, scratch).in(file.encoding());
    }
    if (extension.matches("xml|rss|atom") && Files.size(path) > 0) {
      return xml(path, known);
    }
    String head = file.head();
    if (head.isBlank()) {
      throw Problem.noList("The file is empty.");
    }
    // A few stray control characters are tolerated, since each spoils only its own cell.
    long controls = head.chars().filter(c -> c < ' ' && !Character.isWhitespace(c)).count();
    if (controls > Math.min(head.length() / 2, 4 + head.length() / 20)) {
      throw Problem.noList(
          "This is not a text file or a spreadsheet. Lists are read from formats such as CSV and"
              + " xlsx.");
    }
    if (HtmlLinks.recognises(head) || (extension.matches("txt|") && HtmlTables.fill(head))) {
      return SavedPages.table(file, known, scratch).in(file.encoding());
    }
    if (XmlLists.recognises(head) && !extension.matches("md|markdown")) {
      return xml(path, known);
    }
    Optional<Table> data =
        data(file, head, head.stripLeading().startsWith("```") ? "" : extension, known);
    Optional<Fences.CodeBlock> fenced =
        data.isEmpty() && !extension.matches("[ct]sv")
            ? Fences.in(file, head, scratch)
            : Optional.empty();
    if (fenced.isPresent()) {
      data = data(fenced.get().file(), fenced.get().file().head(), fenced.get().extension(), known);
    }
    return (data.isPresent() ? data.get() : lines(file, head, extension, known))
        .in(file.encoding());
  }

  private static Table xml(Path path, KnownColumns known) throws IOException {
    return Table.ofRecords(XmlLists.read(path, known), TitleStyle.CELL);
  }

  private static Optional<Table> data(
      TextFile file, String head, String extension, KnownColumns known) throws IOException {

    boolean yaml = extension.matches("ya?ml");
    if (!yaml && (extension.matches("(nd)?json|jsonl") || JsonLists.isJson(head))) {
      return Optional.of(
          Table.ofTree(
              JsonLists.json(file, head, extension.matches("ndjson|jsonl"), known), known));
    }
    return yaml || (!extension.matches("md|markdown") && JsonLists.isYaml(head, known))
        ? Optional.of(Table.ofTree(JsonLists.yaml(file, known), known))
        : Optional.empty();
  }

  /** Reads line-based text, such as Markdown, a delimited table or a typed list. */
  private static Table lines(TextFile file, String head, String extension, KnownColumns known)
      throws IOException {
    if (extension.equals("toml")) {
      throw Problem.noList("TOML is not read. Save the list as CSV, JSON, YAML or text.");
    }
    Optional<LineSource> records =
        FileListings.read(file, head).or(() -> LabelledLines.read(file, head, known));
    if (records.isPresent()) {
      return Table.ofRecords(records.get(), TitleStyle.CELL);
    }
    if (!extension.matches("md|markdown|[ct]sv") && Org.recognises(head, extension)) {
      return Table.ofRecords(Org.read(file), TitleStyle.TYPED);
    }
    boolean markdown = extension.matches("md|markdown") || Markdown.recognises(head);
    if (!markdown) {
      NonListText.refuseSql(head);
    }
    Optional<LineSource> runOn = RunOnLists.read(file, head, known);
    if (runOn.isPresent() || markdown) {
      return Table.ofRecords(runOn.orElseGet(() -> Markdown.read(file, head)), TitleStyle.TYPED);
    }
    return TextTables.detect(file, head, known)
        .orElseGet(() -> Table.ofRecords(TypedLists.read(file, head, known), TitleStyle.TYPED));
  }
}
