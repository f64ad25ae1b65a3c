package cineload.match;

import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** The state of a row in an import. */
public enum Status {
  LOADED,
  UNSURE,
  NOT_FOUND,
  INVALID,
  FAILED,
  SKIPPED,
  PENDING,
  /**
   * The row was skipped by the user or as a trailer, so it does not count as a miss. It is reported
   * as skipped.
   */
  NO_FILM,
  /** The index has identified the film, which awaits OMDb's details. It is reported as loaded. */
  IDENTIFIED;

  public static final List<Status> REPORTED =
      Stream.of(values()).map(Status::reported).distinct().toList();

  public Status reported() {
    return this == NO_FILM ? SKIPPED : this == IDENTIFIED ? LOADED : this;
  }

  /** Whether the row's result is final and may be delivered. */
  public boolean isSettled() {
    return this != PENDING && this != IDENTIFIED;
  }

  public static Status of(String word) {
    return valueOf(word.toUpperCase(Locale.ROOT));
  }

  /** The name of this status in files and tables. */
  public String word() {
    return name().toLowerCase(Locale.ROOT);
  }

  /** The name of this status in messages. */
  public String label() {
    return word().replace('_', ' ');
  }
}
