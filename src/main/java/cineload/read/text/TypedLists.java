package cineload.read.text;

import static java.util.stream.Collectors.joining;

import cineload.film.ImdbId;
import cineload.read.stream.Cursor;
import cineload.read.stream.Limits;
import cineload.read.stream.Line;
import cineload.read.stream.Source;
import cineload.title.ListItems;
import java.io.IOException;
import java.util.List;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** Reads plain text: a film a line, or a film a paragraph with notes below each. */
public final class TypedLists {
  private final Cursor<Line> lines;
  private final Prefix prefix;
  private final boolean noted;
  private @Nullable Line ahead;
  private boolean afterBlank = true;
  private boolean begun;

  private TypedLists(Cursor<Line> lines, Prefix prefix, boolean noted) throws IOException {
    this.lines = lines;
    this.prefix = prefix;
    this.noted = noted;
    ahead = lines.next();
  }

  /** Whether the text is such a list, even if it has a table's separators. */
  public static boolean recognises(String head) {
    return head.lines().anyMatch(ListItems::isMarked)
        || isNoted(head)
        || (head.matches("(?s)\\s*\\d+\\h?:\\h.*") && Prefix.of(head) != Prefix.NONE);
  }

  public static Source read(TextFile file, String head) {
    Prefix prefix = Prefix.of(head);
    boolean noted = isNoted(head);
    return new Source(
        "typed list",
        () -> {
          Cursor<Line> lines = file.lines();
          return Cursor.of(new TypedLists(lines, prefix, noted)::next, lines);
        });
  }

  /** Whether most paragraphs are a line with notes below, which are sentences or start alike. */
  private static boolean isNoted(String head) {
    List<List<String>> paragraphs =
        Pattern.compile("\\n\\h*+\\n")
            .splitAsStream(head.lines().collect(joining("\n")))
            .limit(Limits.HEAD_LINES)
            .map(Written::first)
            .filter(lines -> lines.size() > 1)
            .toList();
    List<String> notes =
        paragraphs.stream()
            .filter(lines -> !Written.isNoFilm(lines.get(0)))
            .filter(lines -> lines.stream().skip(1).allMatch(TypedLists::isNote))
            .map(lines -> lines.get(1))
            .toList();
    long starts =
        notes.stream()
            .map(note -> note.contains(":") ? StringUtils.substringBefore(note, ':') : "")
            .distinct()
            .count();
    return notes.size() > 1 && 2 * notes.size() > paragraphs.size() && 2 * starts <= notes.size();
  }

  private static boolean isNote(String line) {
    return Written.mayBeNote(line) && !line.matches(".*\\(\\d{4}\\)") && !ListItems.isMarked(line);
  }

  private @Nullable Line next() throws IOException {
    while (ahead != null) {
      Line line = ahead;
      ahead = lines.next();
      String text = line.cell(0);
      boolean opens = afterBlank;
      afterBlank = Written.isNoFilm(text);
      if (!afterBlank && (noted ? isEntry(text, opens) : !isUnderlined(text))) {
        begun = true;
        Line item = prefix.item(line.number(), text);
        return noted ? withNotes(item) : item;
      }
    }
    return null;
  }

  private boolean isUnderlined(String text) {
    return following().startsWith("===")
        && !ListItems.isMarked(text)
        && ImdbId.find(text).isEmpty();
  }

  /** What stands above the first film is about the list. */
  private boolean isEntry(String text, boolean opensParagraph) {
    return begun || Written.isDated(text) || (opensParagraph && isNote(following()));
  }

  private Line withNotes(Line item) throws IOException {
    StringBuilder notes = new StringBuilder();
    String link = "";
    for (; isNote(following()) && notes.length() <= Limits.ROW_CHARS; ahead = lines.next()) {
      notes.append(following()).append('\n');
      link =
          link.isEmpty() && following().matches("(\\S+\\h?:\\h)?https?://\\S+")
              ? following()
              : link;
    }
    return item.with("Notes", notes.toString().strip()).with("Link", link);
  }

  private String following() {
    return ahead == null ? "" : ahead.cell(0);
  }
}
