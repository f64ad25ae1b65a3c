package cineload.match;

import java.util.Locale;

/** Where a row stands. */
public enum Status {
  LOADED,
  UNSURE,
  NOT_FOUND,
  INVALID,
  FAILED,
  SKIPPED,
  PENDING;

  public static Status of(String word) {
    return valueOf(word.toUpperCase(Locale.ROOT));
  }

  /** The word in files and tables. */
  public String word() {
    return name().toLowerCase(Locale.ROOT);
  }

  /** The word in a sentence. */
  public String label() {
    return word().replace('_', ' ');
  }
}
