package cineload.omdb;

/** Whatever came of a request: an answer, or a reason why there is none. */
public sealed interface Reply permits Answer, Reply.QuotaSpent, Reply.BadKey, Reply.Fault {
  /** The key's daily quota is used up. */
  record QuotaSpent() implements Reply {}

  /** The key is wrong or not yet activated. */
  record BadKey() implements Reply {}

  /** An error page, a broken connection or an error of OMDb's own. Another try may work. */
  record Fault(String detail, boolean omdbsOwn) implements Reply {
    public Fault(String detail) {
      this(detail, false);
    }
  }
}
