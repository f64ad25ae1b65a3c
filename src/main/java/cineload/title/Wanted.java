package cineload.title;

/** What a row asks for. */
public sealed interface Wanted permits Question, Wanted.Unusable {
  /** How the row was understood, in words. */
  String label();

  /**
   * A row that is not looked up.
   *
   * @param text what it held in place of a title or id
   * @param skipped whether nothing is wrong with it, and it is only no film of the user's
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
