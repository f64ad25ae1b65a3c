package cineload.read.diary;

import cineload.read.choice.ReadOption;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** Collects messages about what a survey left out, and how the user can have it used. */
final class Doubts {
  private final List<String> sentences = new ArrayList<>();

  void add(String sentence, Object... values) {
    sentences.add(String.format(Locale.ROOT, sentence, values));
  }

  /** Advice on how to set an option that also exists as a setting. */
  static String advice(ReadOption option, String value) {
    return "Load the file again with %s %s (for watch: CINELOAD_%s; on the page: preview it first)."
        .formatted(option.flag(), value, option.name());
  }

  /** Adds a message that a column is not used, with the option that would use it. */
  void notTaken(String sentence, ReadOption option, String column) {
    add(sentence + " %s.", column, option.advice('"' + column + '"'));
  }

  List<String> all() {
    return List.copyOf(sentences);
  }
}
