package cineload.read.diary;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** What a survey has left out, and how the user can settle it. */
final class Doubts {
  /** Follows an option in a sentence, and takes the name of its setting. */
  static final String HOW = "(for watch: %s; on the page: preview it first)";

  private final List<String> sentences = new ArrayList<>();

  void add(String sentence, Object... values) {
    sentences.add(String.format(Locale.ROOT, sentence, values));
  }

  List<String> all() {
    return List.copyOf(sentences);
  }
}
