package cineload.provider;

import cineload.match.Answer;

/** The outcome of a request: an answer, or the reason why there is none. */
public sealed interface Reply {
  /** The provider answered. The request used up quota, so the answer is worth storing. */
  record Answered(Answer answer) implements Reply {}

  /** The key's daily quota is used up. */
  record QuotaSpent() implements Reply {}

  /** The key is wrong or not yet activated. */
  record BadKey() implements Reply {}

  /**
   * An error page, a broken connection or the like. Another try may work.
   *
   * @param fromProvider whether the provider itself reported the error, which usually means that
   *     this particular request causes it
   */
  record Fault(String detail, boolean fromProvider) implements Reply {
    public Fault(String detail) {
      this(detail, false);
    }
  }
}
