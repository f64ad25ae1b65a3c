package cineload.provider;

import cineload.match.Answer;

/** Whatever came of a request: an answer, or a reason why there is none. */
public sealed interface Reply {
  /** The request was paid for, and its answer is worth keeping. */
  record Answered(Answer answer) implements Reply {}

  /** The key's daily quota is used up. */
  record QuotaSpent() implements Reply {}

  /** The key is wrong or not yet activated. */
  record BadKey() implements Reply {}

  /**
   * An error page, a broken connection or the like. Another try may work.
   *
   * @param pointed whether the provider itself gave the error, which mostly means the request
   */
  record Fault(String detail, boolean pointed) implements Reply {
    public Fault(String detail) {
      this(detail, false);
    }
  }
}
