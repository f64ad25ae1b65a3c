package cineload.db.changes;

import cineload.db.Json;
import org.jspecify.annotations.Nullable;

/** The newest correction of a row. The reason is its own lookup's, once that is settled. */
public record Standing(
    int line, String film, Corrections.State state, @Nullable String reason, String origin) {

  /** What a person who sees the row's outcome should also know. */
  public String describe() {
    return switch (state) {
      case WAITING -> "The correction to " + film + " waits for its turn.";
      case MISSED -> missed(film, reason);
      case APPLIED, REPLACED, UNDONE, REPEATED -> "";
    };
  }

  static String missed(String film, @Nullable String reason) {
    return "The correction to " + film + " found no film, and changed nothing: " + reason + ".";
  }

  /** What a correction asked for, in words. One that skips its rows asks nothing. */
  static String film(@Nullable String asked) {
    return asked == null ? "no film" : Json.read(asked, Json.QUESTION).label();
  }
}
