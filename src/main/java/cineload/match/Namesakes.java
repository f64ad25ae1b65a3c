package cineload.match;

/** What to do about several works that fit one row. */
public enum Namesakes {
  /** Load one only if it clearly leads. */
  CHECK,
  /** Load the best-known, and spend no request on its rivals. */
  BEST_KNOWN
}
