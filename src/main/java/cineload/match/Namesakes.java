package cineload.match;

/** What to do about several works that fit one row. */
public enum Namesakes {
  /** Load a work only if it is far likelier than the others. */
  CHECK,
  /** Load the best-known work, and spend no requests on checking the others. */
  BEST_KNOWN
}
