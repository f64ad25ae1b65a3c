package cineload.read.choice;

import com.fasterxml.jackson.annotation.JsonValue;
import java.util.Locale;

/** What a column is used for. The roles up to {@link #SEEN} can be set by an option. */
public enum Role {
  TITLE,
  OTHER_TITLE,
  YEAR,
  ID,
  DIRECTOR,
  RATING,
  /** The day of a viewing. */
  DATE,
  /** A yes or no, a status or a play count. */
  SEEN,
  RATED_ON,
  /** How long the film was played, in seconds or as 01:41:00. */
  PLAYED,
  PROFILE,
  TYPE,
  /** The title of the series, in the rows that are episodes. */
  SERIES,
  SEASON,
  EPISODE;

  /** The role's name in a source file. */
  @JsonValue
  public String word() {
    return name().toLowerCase(Locale.ROOT).replace('_', '-');
  }
}
