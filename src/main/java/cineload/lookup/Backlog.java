package cineload.lookup;

import cineload.imports.OutcomeKey;
import java.util.List;
import java.util.Set;

/** A source of waiting lookups. Only the dispatcher's thread calls it. */
public interface Backlog {
  /** The next lookups to try on the index and the stored answers, whatever the quota. */
  List<Lookup> toScreen(int limit, Set<OutcomeKey> except);

  /** The next lookups that were screened, and so need a request. */
  List<Lookup> toAsk(int limit, Set<OutcomeKey> except);

  /** Receives the attempts that have ended. An undecided lookup has to be handed out again. */
  default void ended(List<Attempt> attempts) {}

  /** Drops any state in memory, since another process may have done the lookups meanwhile. */
  default void reset() {}
}
