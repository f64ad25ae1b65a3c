package cineload.correction;

import cineload.db.Hash;
import cineload.db.Json;
import cineload.db.Sql;
import cineload.imports.OutcomeKey;
import cineload.title.Question;
import java.sql.ResultSet;
import java.sql.SQLException;
import org.jspecify.annotations.Nullable;

/**
 * What the user chose for some rows.
 *
 * @param wanted what to ask in place of their own question; null if they are no film
 * @param reason how its film was matched, or why none was; null while it waits
 * @param origin the command, request or file that made it
 */
public record Correction(
    int id,
    Target target,
    @Nullable Question wanted,
    State state,
    @Nullable String reason,
    String origin) {

  /** Its rows keep their result until it is applied. */
  public enum State {
    WAITING,
    APPLIED,
    /** It found no film, and changed nothing. */
    MISSED,
    UNDONE
  }

  /** Reads the columns of the table correction, by their names. */
  public static Correction read(ResultSet row) throws SQLException {
    String wanted = row.getString("wanted");
    return new Correction(
        row.getInt("id"),
        new Target(Hash.of(row.getBytes("question")), row.getString("scope")),
        wanted == null ? null : Json.read(wanted, Question.class),
        Sql.constant(State.class, row.getString("state")),
        row.getString("reason"),
        row.getString("origin"));
  }

  /** Where its outcome is stored once it is applied. */
  public OutcomeKey outcomeKey() {
    return OutcomeKey.ofCorrection(target.question(), id);
  }

  /** What it asks for, in words. */
  public String film() {
    return wanted == null ? "no film" : wanted.label();
  }

  /** What a person who sees the result of one of its rows should also know. */
  public String note() {
    return switch (state) {
      case WAITING -> "The correction to " + film() + " waits for its turn.";
      case MISSED ->
          "The correction to " + film() + " found no film, and changed nothing: " + reason + ".";
      case APPLIED, UNDONE -> "";
    };
  }
}
