package cineload.match;

import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** Where a row stands. */
public enum Status {
  LOADED,
  UNSURE,
  NOT_FOUND,
  INVALID,
  FAILED,
  SKIPPED,
  PENDING,
  /**
   * Skipped by the user or as a trailer, and so no miss. Outside the tables it is reported as
   * skipped.
   */
  NO_FILM,
  /** Its film is in the library, and waits for OMDb's details. It is reported as loaded. */
  IDENTIFIED;

  public static final List<Status> REPORTED =
      Stream.of(values()).map(Status::reported).distinct().toList();

  public Status reported() {
    return this == NO_FILM ? SKIPPED : this == IDENTIFIED ? LOADED : this;
  }

  /** Whether the row's result may go out. */
  public boolean isSettled() {
    return this != PENDING && this != IDENTIFIED;
  }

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
