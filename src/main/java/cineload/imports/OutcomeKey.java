package cineload.imports;

import cineload.db.Hash;
import cineload.db.Sql;
import cineload.film.Kind;
import cineload.match.Namesakes;
import cineload.read.Row;
import cineload.title.Clues;
import cineload.title.Question;
import cineload.title.Wanted;
import java.sql.ResultSet;
import java.sql.SQLException;

/**
 * What an outcome is stored under.
 *
 * @param question the same for all rows that ask for one film, whatever their source or settings
 * @param variant whatever else affects the decision; empty for most rows
 */
public record OutcomeKey(Hash question, String variant) {
  private static final String BEST_KNOWN = "best-known";
  private static final String CORRECTION = "correction ";
  private static final int CLUES_DIGITS = 11;

  /** SQL test that matches the variant of a correction's outcome. */
  public static final String OF_CORRECTION = "LIKE '" + CORRECTION + "%'";

  /** Reads a question and a variant from this column and the next. */
  public static OutcomeKey read(ResultSet row, int column) throws SQLException {
    return new OutcomeKey(Hash.of(row.getBytes(column)), Sql.requiredText(row, column + 1));
  }

  /** For a question by id, the variant is the row's year. A correction can be limited to it. */
  public static OutcomeKey of(Question asked, Namesakes namesakes) {
    if (asked.imdbId() != null) {
      return new OutcomeKey(
          Hash.of(asked.imdbId()), asked.year() == null ? "" : "year " + asked.year());
    }
    boolean noSeries = asked.kind() == Kind.FILM_OR_MINISERIES;
    // Clues go into the variant, so all episodes share their series' question and corrections.
    String clues =
        asked.clues().equals(Clues.NONE)
            ? ""
            : Hash.of(asked.clues().key()).hex().substring(0, CLUES_DIGITS) + " ";
    String variant =
        clues
            + (noSeries ? "no series " : "")
            + (namesakes == Namesakes.BEST_KNOWN ? BEST_KNOWN : "");
    return new OutcomeKey(Hash.of((noSeries ? asked.as(null) : asked).key()), variant.strip());
  }

  public Namesakes namesakes() {
    return variant.endsWith(BEST_KNOWN) ? Namesakes.BEST_KNOWN : Namesakes.CHECK;
  }

  public static OutcomeKey ofCorrection(Hash question, int id) {
    return new OutcomeKey(question, CORRECTION + id);
  }

  public boolean isOfCorrection() {
    return variant.startsWith(CORRECTION);
  }

  /**
   * Rows with the same unusable text share a question, so that one correction can mend them all.
   */
  public static Hash questionOf(Wanted.Unusable invalid, Row row) {
    return Hash.of(
        invalid.text().isEmpty() ? "cells:" + row.content() : "invalid:" + invalid.text() + "?");
  }
}
