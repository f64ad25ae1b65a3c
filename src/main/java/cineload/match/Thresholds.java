package cineload.match;

/** The matcher's numbers. A work's weight is its votes, multiplied by each factor that applies. */
public final class Thresholds {
  /** How many times the weight of the next a work needs to be loaded. */
  static final int LEAD = 15;

  /** With no year to go by, so many if the next is a known work that people do list. */
  static final int LEAD_OVER_KNOWN = 20;

  /** Given to every work, so that two with hardly any votes are about even. */
  static final int BASE_VOTES = 20;

  /** A work with fewer votes may be a stray record rather than a film that anyone means. */
  static final int FEW_VOTES = 100;

  /** Only a work with so many votes is meant by a shortened or lengthened title. */
  static final int KNOWN_VOTES = 1_000;

  /** A work with so many votes and the row's whole title rules out those with longer titles. */
  static final int WELL_KNOWN_VOTES = 5_000;

  /** With no year beside a shortened or lengthened title, it takes so many. */
  static final int POPULAR_VOTES = 25_000;

  /** A rival to a film with so many votes would itself be famous, and OMDb's first choice often. */
  static final int FAMOUS_VOTES = 500_000;

  /** With no year, a shortened title needs two words and this many letters. */
  static final int DISTINCTIVE_LETTERS = 8;

  // Factors for how the row writes the title.
  static final double WITH_BRACKETS = 1000;
  static final double SHORTENED = 0.1;
  static final double OTHER_ARTICLE = 0.02;
  static final double TRANSLATION = 0.01;
  static final double BOTH_TITLES = 50;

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

  /** In a search, the year that was typed is worth this many. */
  static final double SEARCH_YEAR = 3;

  static final int MOST_CANDIDATES = 5;

  /** For one question, without an index. */
  public static final int MOST_REQUESTS = 5;

  private Thresholds() {}
}
