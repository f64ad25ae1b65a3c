package cineload.match;

/** The matcher's numbers. A work's weight is its votes, multiplied by each factor that applies. */
public final class Thresholds {
  /** To be loaded, a work needs this many times the weight of the runner-up. */
  static final int LEAD = 15;

  /** Replaces LEAD if the row has no year and the runner-up has at least KNOWN_VOTES. */
  static final int LEAD_OVER_KNOWN = 20;

  /** Added to every work's votes, so that two works with hardly any votes are about even. */
  static final int BASE_VOTES = 20;

  /** A work with fewer votes may be a stray record rather than a film that anyone means. */
  static final int FEW_VOTES = 100;

  /** The votes that a work needs to match a shortened or lengthened title. */
  static final int KNOWN_VOTES = 1_000;

  /** A work with this many votes and the row's whole title rules out works with longer titles. */
  static final int WELL_KNOWN_VOTES = 5_000;

  /** The votes that a work needs to match a shortened or lengthened title that has no year. */
  static final int POPULAR_VOTES = 25_000;

  /**
   * A film with this many votes loads even if OMDb's search could not show its namesakes. Any real
   * rival would be famous too, and would often be OMDb's first answer.
   */
  static final int FAMOUS_VOTES = 500_000;

  /** With no year, a shortened title needs two words and this many letters. */
  static final int DISTINCTIVE_LETTERS = 8;

  // Factors for how the row writes the title.
  static final double WITH_BRACKETS = 1000;
  static final double SHORTENED = 0.1;
  static final double OTHER_ARTICLE = 0.02;
  static final double TRANSLATION = 0.01;
  static final double BOTH_TITLES = 500;

  // Factors for the year. A work that is two years off is a rival, but is never loaded.
  static final double ONE_YEAR_OFF = 0.02;
  static final double TWO_YEARS_OFF = 0.0003;
  static final int MOST_YEARS_OFF = 2;

  /** A film may be seen at a festival in the year before its release. */
  static final int YEARS_SEEN_EARLY = 1;

  // Factors for the rest of the row.
  static final double UNASKED_SERIES = 0.1;
  static final double SAME_DIRECTOR = 1_000_000;
  static final double OTHER_DIRECTOR = 0.001;

  /** In a search, a title that fits fully is worth this many powers of ten in votes. */
  static final double SEARCH_TITLE = 8;

  /** In a search, a matching year is worth this many powers of ten in votes. */
  static final double SEARCH_YEAR = 3;

  static final int MOST_CANDIDATES = 5;

  /** The most requests that one question may cost when there is no index. */
  public static final int MOST_REQUESTS = 5;

  private Thresholds() {}
}
