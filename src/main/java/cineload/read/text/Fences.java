package cineload.read.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import cineload.read.stream.Cursor;
import cineload.read.stream.Line;
import cineload.read.stream.ScratchFolder;
import cineload.title.ListItems;
import java.io.BufferedWriter;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;

/** Extracts JSON or YAML from a Markdown code fence, as copied from a chat or a wiki. */
public final class Fences {
  private static final Pattern OPENING =
      Pattern.compile(
          "(?im)^ *(?:```+|~~~+) *(?:(json[l5c]?|ya?ml) *$|\\R\\s*(?:\\{|\\[\\s*[\\[{\"]))");
  private static final Pattern FENCE = Pattern.compile("(```|~~~).*");

  /** The extracted data, with its original line numbers, and the extension of its format. */
  public record CodeBlock(TextFile file, String extension) {}

  private Fences() {}

  /** The fenced data, unless a list or a table outside the fence outweighs it. */
  public static Optional<CodeBlock> in(TextFile file, String head, ScratchFolder scratch)
      throws IOException {
    Matcher opening = OPENING.matcher(head);
    if (!opening.find()) {
      return Optional.empty();
    }
    String language = Objects.toString(opening.group(1), "").toLowerCase(Locale.ROOT);
    Path data = scratch.newFile();
    long lead = 0;
    try (Cursor<Line> lines = file.lines();
        BufferedWriter out = Files.newBufferedWriter(data)) {
      String inside = null;
      for (Line line = lines.next(); line != null; line = lines.next()) {
        String text = line.cell(0);
        if (FENCE.matcher(text).matches()) {
          inside = inside == null ? StringUtils.strip(text, "`~ ") : null;
        } else if (language.equalsIgnoreCase(inside)) {
          out.write(line.cells().get(0));
          lead += text.length();
        } else if (inside == null && (text.startsWith("|") || ListItems.isMarked(text))) {
          lead -=
              TypedLine.isSentence(text) ? 0 : (TypedLine.isDated(text) ? 10L : 1L) * text.length();
        }
        out.write('\n');
      }
    }
    return lead > 0
        ? Optional.of(
            new CodeBlock(new TextFile(data, UTF_8), language.startsWith("y") ? "yaml" : "json"))
        : Optional.empty();
  }
}
