package cineload.lookup;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toSet;

import cineload.imports.Imports;
import cineload.match.IndexVerdict;
import cineload.match.Request;
import cineload.match.Status;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Warns if almost none of a list's first rows is found, before the list wastes the quota. */
public final class LowMatchRateWarning {
  private static final Logger LOG = LoggerFactory.getLogger(LowMatchRateWarning.class);

  /**
   * Only rows this near the top are sampled, so that a long list costs no more than a short one.
   */
  private static final int FIRST_LINES = 200;

  private static final int ENOUGH_ROWS = 25;
  private static final int ROWS_PER_FIND = 10;
  private static final int LISTS_AT_ONCE = 1000;

  /** For each import, whether the first try of each sampled line found a film. */
  private final Map<Integer, Map<Integer, Boolean>> samples = new LinkedHashMap<>();

  private final Imports imports;

  public LowMatchRateWarning(Imports imports) {
    this.imports = imports;
  }

  public synchronized void review(List<Attempt> attempts) {
    Set<Integer> sampled = new HashSet<>();
    for (Attempt attempt : attempts) {
      IndexVerdict indexVerdict = attempt.prepared().indexVerdict();
      Request wanted = attempt.wanted();
      boolean found =
          attempt.isMatch()
              || indexVerdict instanceof IndexVerdict.Sure
              || (wanted != null && wanted.mode() != Request.Mode.TITLE);
      // A title that the index lacks may be newer than the index, so only OMDb can tell.
      boolean tried = attempt.paid() != null || (indexVerdict != null && (found || wanted == null));
      if (tried
          && attempt.answers().size() <= 1
          && attempt.lookup().purpose() instanceof Lookup.ForRow row
          && row.line() <= FIRST_LINES) {
        samples.computeIfAbsent(row.importId(), any -> new HashMap<>()).put(row.line(), found);
        sampled.add(row.importId());
      }
    }
    sampled.forEach(this::warnIfLow);
    if (samples.size() > LISTS_AT_ONCE) {
      samples
          .keySet()
          .removeAll(samples.keySet().stream().limit(LISTS_AT_ONCE / 2).collect(toSet()));
    }
  }

  private void warnIfLow(int importId) {
    Collection<Boolean> sample = requireNonNull(samples.get(importId)).values();
    if (sample.size() >= ENOUGH_ROWS
        && Collections.frequency(sample, true) * ROWS_PER_FIND < sample.size()) {
      imports
          .find(importId)
          // Rows that were already loaded count too. Otherwise a known list, of which only the
          // misses are tried again, would get the warning.
          .filter(
              of ->
                  !of.lowMatchRate()
                      && of.counts().reported(Status.LOADED) * ROWS_PER_FIND < sample.size())
          .filter(of -> imports.markLowMatchRate(importId))
          .ifPresent(of -> LOG.warn("{}: {}", of.tag(), of.lowMatchRateWarning()));
    }
  }
}
