package cineload.read.text;

import cineload.film.ImdbId;
import cineload.read.stream.Cursor;
import cineload.read.stream.Limits;
import cineload.read.stream.Line;
import cineload.read.stream.LineSource;
import cineload.read.stream.Vocabulary;
import cineload.title.AnnotatedLine;
import cineload.title.ListItems;
import java.io.IOException;
import java.util.List;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** Reads plain text with one film per line, or one film and its notes per paragraph. */
public final class TypedLists {
  private final Cursor<Line> lines;
  private final LineFormat prefix;
  private final Notes notes;
  private final Sections sections;
  private @Nullable Line ahead;
  private boolean afterBlank = true;
  private boolean begun;

  private TypedLists(Cursor<Line> lines, LineFormat prefix, Notes notes, BareHeadings bare)
      throws IOException {
    this.lines = lines;
    this.prefix = prefix;
    this.notes = notes;
    sections = new Sections(bare);
    ahead = lines.next();
  }

  /** Whether the text is a typed list, even if it contains a table's separators. */
  public static boolean recognises(String head) {
    return head.lines().anyMatch(ListItems::isMarked)
        || areScored(TypedLine.filmLines(head))
        || Notes.of(head) != Notes.NONE
        || (head.matches("(?s)\\s*\\d+\\h?:\\h.*") && LineFormat.of(head) != LineFormat.NONE);
  }

  /** Whether most lines are like "Heat (1995) - 8/10, 2023-04-03", whose comma is no separator. */
  private static boolean areScored(List<String> lines) {
    return 2
                * lines.stream()
                    .map(AnnotatedLine::of)
                    .filter(
                        line ->
                            !line.score().isEmpty()
                                && StringUtils.containsNone(line.title(), ",;|"))
                    .count()
            > lines.size()
        && lines.stream().noneMatch(line -> line.matches("[^,;|]*[,;|]\\S.*"));
  }

  public static LineSource read(TextFile file, String head, Vocabulary vocabulary) {
    LineFormat prefix = LineFormat.of(head, vocabulary);
    Notes notes = Notes.of(head);
    BareHeadings bare = notes == Notes.NONE ? BareHeadings.of(head) : BareHeadings.NONE;
    return new LineSource(
        "typed list",
        () -> {
          Cursor<Line> lines = file.lines();
          return Cursor.of(new TypedLists(lines, prefix, notes, bare)::next, lines);
        });
  }

  private @Nullable Line next() throws IOException {
    while (ahead != null) {
      Line line = ahead;
      ahead = lines.next();
      String text = line.cell(0);
      boolean opens = afterBlank;
      boolean noted = notes != Notes.NONE;
      boolean underlined = !noted && isUnderlined(text);
      afterBlank =
          sections.pass(underlined ? new Line(line.number(), List.of("# " + text)) : line)
              || TypedLine.isNoFilm(text);
      if (!afterBlank && !underlined && (!noted || isEntry(text, opens))) {
        begun = true;
        Line item = sections.place(prefix.item(line.number(), text));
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

  /** False for the lines above the first film, which are an introduction to the list. */
  private boolean isEntry(String text, boolean opensParagraph) {
    return begun || TypedLine.isDated(text) || (opensParagraph && Notes.ALIKE.isNote(following()));
  }

  private Line withNotes(Line item) throws IOException {
    StringBuilder text = new StringBuilder();
    String link = "";
    for (; notes.isNote(following()) && text.length() <= Limits.ROW_CHARS; ahead = lines.next()) {
      text.append(following()).append('\n');
      link = link.isEmpty() && TypedLine.isAddress(following()) ? following() : link;
    }
    return item.with("Notes", text.toString().strip()).with("Link", link);
  }

  private String following() {
    return ahead == null ? "" : ahead.cell(0);
  }
}
