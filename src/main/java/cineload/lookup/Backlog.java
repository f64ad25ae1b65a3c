package cineload.lookup;

import cineload.imports.OutcomeKey;
import java.util.List;
import java.util.Set;

/** Where lookups come from. Only the dispatcher's thread calls it. */
public interface Backlog {
  /** The next lookups to try on the index and the stored answers, whatever the quota. */
  List<Lookup> toScreen(int limit, Set<OutcomeKey> except);

  /** The next lookups that were screened, and so need a request. */
  List<Lookup> toAsk(int limit, Set<OutcomeKey> except);

  /** Hears of attempts that have ended. One that is not decided has to come again. */
  default void ended(List<Attempt> attempts) {}

  /** Forgets all that it remembers, since another process may have done the lookups meanwhile. */
  default void reset() {}
}
