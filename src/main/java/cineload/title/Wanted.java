package cineload.title;

/** The result of reading a row: a {@link Question} to look up, or the reason why there is none. */
public sealed interface Wanted permits Question, Wanted.Unusable {
  /** How the row was understood, in words. */
  String label();

  /**
   * A row that is not looked up.
   *
   * @param text what the row held in place of a title or id
   * @param skipped true if the row is valid but is left out on purpose, as a trailer is
   */
  record Unusable(String text, String reason, boolean skipped) implements Wanted {
    public Unusable(String text, String reason) {
      this(text, reason, false);
    }

    public static Unusable skipped(String reason) {
      return new Unusable("", reason, true);
    }

    @Override
    public String label() {
      return (skipped ? "skipped: " : "invalid: ") + reason;
    }
  }
}
