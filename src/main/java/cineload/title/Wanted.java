package cineload.title;

/** What a row asks for. */
public sealed interface Wanted permits Question, Wanted.Unusable {
  /** How the row was understood, in words. */
  String label();

  /** A row that cannot be looked up. The text is what it held in place of a title or id. */
  record Unusable(String text, String reason) implements Wanted {
    @Override
    public String label() {
      return "invalid: " + reason;
    }
  }
}
