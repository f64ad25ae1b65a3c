package cineload.lookup;

import cineload.imports.MatchSettings;
import cineload.imports.Outcome;
import cineload.imports.OutcomeKey;
import cineload.match.Status;
import cineload.title.Question;
import org.jspecify.annotations.Nullable;

/**
 * A question that waits for its outcome.
 *
 * @param notBefore the earliest date for the new outcome, so that the outcome is not expired at
 *     once if the clock was set back
 * @param former the outcome that has expired or is not complete, if there is one
 */
public record Lookup(
    OutcomeKey key,
    Purpose purpose,
    Question question,
    MatchSettings settings,
    long notBefore,
    @Nullable Outcome former,
    Need need) {
  /** What the rows wait for. */
  public enum Need {
    DECISION,
    /** The former outcome stands, but the user has deleted its film from the table. */
    DELETED_FILM,
    /** The former outcome stands, and its film lacks OMDb's details. */
    DETAILS
  }

  /** What the lookup is made for. */
  public sealed interface Purpose {}

  /** A lookup for a row, which also serves all other rows with the same question. */
  public record ForRow(int importId, int line) implements Purpose {}

  public record ForCorrection(int id) implements Purpose {}

  /** A lookup that fetches a stored film's details again. It writes no outcome. */
  public record ForRefresh() implements Purpose {}

  static Lookup of(OutcomeKey key, Purpose purpose, Question question, MatchSettings settings) {
    return new Lookup(key, purpose, question, settings, 0, null, Need.DECISION);
  }

  /** A lookup that is judged only to show the result. */
  public static Lookup of(Question question, MatchSettings settings) {
    return of(OutcomeKey.of(question, settings.namesakes()), new ForRow(0, 0), question, settings);
  }

  /** Whether the lookup is for rows that have never had an outcome. */
  boolean isFirst() {
    return purpose instanceof ForRow && former == null;
  }

  boolean isIdentified() {
    return former != null && former.status() == Status.IDENTIFIED;
  }

  boolean isRefresh() {
    return purpose instanceof ForRefresh;
  }

  @Nullable String formerFilm() {
    return former == null ? null : former.imdbId();
  }
}
