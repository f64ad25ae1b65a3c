package cineload.dispatch;

import static java.util.Objects.requireNonNull;

import cineload.db.imports.Import;
import cineload.db.imports.Imports;
import cineload.db.queue.Barren;
import cineload.match.Identity;
import cineload.match.Request;
import cineload.match.Status;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Watches how the first rows of each list fare, so that a hopeless one burns no quota unseen. */
public final class Harvest {
  private static final Logger LOG = LoggerFactory.getLogger(Harvest.class);

  /** Only rows this near the top are sampled, so that a long list costs no more than a short. */
  private static final int FIRST_LINES = 200;

  private static final int ENOUGH_ROWS = 25;
  private static final int ROWS_PER_FIND = 10;
  private static final int LISTS_AT_ONCE = 1000;

  private record Sample(Set<Integer> tried, Set<Integer> found) {}

  private final Map<Integer, Sample> byImport = new LinkedHashMap<>();
  private final Barren barren;
  private final Imports imports;

  public Harvest(Barren barren, Imports imports) {
    this.barren = barren;
    this.imports = imports;
  }

  /** Looks at attempts whose lookups are stored as the attempts left them. */
  public synchronized void review(List<Attempt> attempts) {
    Map<Integer, Boolean> first = new HashMap<>();
    List<Integer> fruitless = new ArrayList<>();
    for (Attempt attempt : attempts) {
      Identity identity = attempt.brief().identity();
      Request wanted = attempt.wanted();
      boolean found =
          attempt.isMatch()
              || identity instanceof Identity.Sure
              || (wanted != null && wanted.mode() != Request.Mode.TITLE);
      // A title that the index lacks may be newer, which only OMDb can say.
      boolean tried = attempt.paid() != null || (identity != null && (found || wanted == null));
      if (tried && !found && wanted != null) {
        fruitless.add(attempt.lookup().id());
      }
      if (tried && attempt.lookup().turn() <= FIRST_LINES && attempt.answers().size() <= 1) {
        first.put(attempt.lookup().id(), found);
      }
    }
    if (!first.isEmpty()) {
      sample(first, fruitless);
    }
    barren.holdBack(fruitless);
  }

  private void sample(Map<Integer, Boolean> foundByLookup, List<Integer> fruitless) {
    Set<Integer> touched = new HashSet<>();
    for (Barren.Use use : barren.uses(foundByLookup.keySet())) {
      Sample sample =
          byImport.computeIfAbsent(
              use.importId(), any -> new Sample(new HashSet<>(), new HashSet<>()));
      sample.tried.add(use.lookupId());
      if (foundByLookup.getOrDefault(use.lookupId(), false)) {
        sample.found.add(use.lookupId());
      }
      touched.add(use.importId());
    }
    for (Import each : imports.withIds(touched)) {
      Sample sample = requireNonNull(byImport.get(each.id()));
      // Rows that were known before count too, or a list with a few lasting misses would seem so.
      long found = Math.max(sample.found.size(), each.counts().of(Status.LOADED));
      if (sample.tried.size() >= ENOUGH_ROWS
          && found * ROWS_PER_FIND < sample.tried.size()
          && barren.mark(each.id())) {
        LOG.warn("{}: {}", each.tag(), each.whyBarren());
        fruitless.addAll(sample.tried);
      }
    }
    byImport.keySet().stream()
        .limit(Math.max(0, byImport.size() - LISTS_AT_ONCE))
        .toList()
        .forEach(byImport::remove);
  }
}
