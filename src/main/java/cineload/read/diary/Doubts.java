package cineload.read.diary;

import cineload.read.choice.ReadOption;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** What a survey has left out, and how the user can settle it. */
final class Doubts {
  private final List<String> sentences = new ArrayList<>();

  void add(String sentence, Object... values) {
    sentences.add(String.format(Locale.ROOT, sentence, values));
  }

  /** Says how to give an option that a setting can give too. */
  static String advice(ReadOption option, String value) {
    return "Load the file again with %s %s (for watch: CINELOAD_%s; on the page: preview it first)."
        .formatted(option.flag(), value, option.name());
  }

  /** Says that a column is not taken, and how to take it. */
  void notTaken(String sentence, ReadOption option, String column) {
    add(sentence + " %s.", column, option.advice('"' + column + '"'));
  }

  List<String> all() {
    return List.copyOf(sentences);
  }
}
