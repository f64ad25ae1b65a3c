package cineload.read.text;

import static java.util.stream.Collectors.joining;

import cineload.read.stream.Limits;
import cineload.title.ListItems;
import java.util.List;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;

/** The kind of notes below each film, in a list that gives each film a paragraph. */
enum Notes {
  NONE,
  /** The notes are sentences, web addresses or lines with the same label. */
  ALIKE,
  /** Any line is a note, since each paragraph starts with a dated film and ends with a link. */
  ANY;

  static Notes of(String head) {
    List<List<String>> paragraphs =
        Pattern.compile("\\n\\h*+\\n")
            .splitAsStream(head.lines().collect(joining("\n")))
            .limit(Limits.HEAD_LINES)
            .map(TypedLine::first)
            .filter(lines -> lines.size() > 1)
            .toList();
    long closed = ANY.noted(paragraphs).stream().filter(Notes::isClosed).count();
    if (closed > 1 && 2 * closed > paragraphs.size()) {
      return ANY;
    }
    List<String> notes = ALIKE.noted(paragraphs).stream().map(lines -> lines.get(1)).toList();
    long starts =
        notes.stream()
            .map(note -> note.contains(":") ? StringUtils.substringBefore(note, ':') : "")
            .distinct()
            .count();
    return notes.size() > 1 && 2 * notes.size() > paragraphs.size() && 2 * starts <= notes.size()
        ? ALIKE
        : NONE;
  }

  private List<List<String>> noted(List<List<String>> paragraphs) {
    return paragraphs.stream()
        .filter(lines -> !TypedLine.isNoFilm(lines.get(0)))
        .filter(lines -> lines.stream().skip(1).allMatch(this::isNote))
        .toList();
  }

  private static boolean isClosed(List<String> paragraph) {
    return TypedLine.isDated(paragraph.get(0))
        && !TypedLine.isAddress(paragraph.get(0))
        && paragraph.stream().filter(TypedLine::isAddress).count() == 1
        && TypedLine.isAddress(paragraph.get(paragraph.size() - 1));
  }

  boolean isNote(String line) {
    return (this == ANY ? !line.isBlank() : TypedLine.mayBeNote(line))
        && !line.matches(".*\\(\\d{4}\\)")
        && !ListItems.isMarked(line);
  }
}
