package cineload.lookup;

import static java.util.Objects.requireNonNullElse;

import cineload.imports.OutcomeKey;
import cineload.match.Answer;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The attempts that have started but are not yet committed. Attempts with a request are capped at
 * about one second's work. The cap limits memory, the requests that a crash repeats, and how long a
 * new list waits.
 */
public final class InFlight {
  private static final int MOST_REQUESTS = 1200;

  /** Large batches save most of SQLite's writing, so as many are allowed as the heap can hold. */
  private static final int MOST_WITHOUT_REQUEST =
      (int) Math.min(4000, Runtime.getRuntime().maxMemory() / 50_000);

  private static final long MOST_ANSWER_CHARS = 8_000_000;
  private static final String CONTROL = "control";

  /** What was in flight at one moment. */
  record Snapshot(Set<OutcomeKey> lookups, Set<String> requests, boolean onlyRefreshes) {}

  private record Commit(Instant at, int requests) {}

  private final Map<OutcomeKey, Lookup> lookups = new HashMap<>();
  private final Set<OutcomeKey> aggregated = new HashSet<>();
  private final Map<OutcomeKey, String> requests = new HashMap<>();

  /** The length of each paid answer, or 0 while the answer is awaited. */
  private final Map<OutcomeKey, Integer> paid = new HashMap<>();

  private final Deque<Commit> lastSecond = new ArrayDeque<>();
  private final int ceiling;
  private final int floor;
  private final InstantSource steady;
  private long answerChars;
  private int requestsInBatch;
  private Instant movedAt = Instant.MIN;

  public InFlight(int rate, int connections, InstantSource steady) {
    this.ceiling = Math.min(MOST_REQUESTS, rate + Math.min(rate, connections));
    this.floor = 4 * connections;
    this.steady = steady;
  }

  /** How many more requests may start. Returns 0 until the room is worth a database query. */
  synchronized int roomForRequests() {
    Instant horizon = steady.instant().minusSeconds(1);
    lastSecond.removeIf(commit -> commit.at.isBefore(horizon));
    int pace = lastSecond.stream().mapToInt(Commit::requests).sum();
    return Math.min(
        roomUnder(Math.min(ceiling, floor + 2 * pace), requests.size()),
        MOST_REQUESTS + MOST_WITHOUT_REQUEST - lookups.size());
  }

  /** At most half of the cap, so that one round is judged while the one before is committed. */
  synchronized int roomForScreening() {
    return Math.min(
        MOST_WITHOUT_REQUEST / 2,
        roomUnder(MOST_WITHOUT_REQUEST, lookups.size() - requests.size()));
  }

  private static int roomUnder(int cap, int taken) {
    return cap - taken > cap / 4 ? cap - taken : 0;
  }

  synchronized Snapshot snapshot() {
    return new Snapshot(
        new HashSet<>(lookups.keySet()),
        new HashSet<>(requests.values()),
        lookups.values().stream().allMatch(Lookup::isRefresh));
  }

  synchronized void start(List<Attempt> attempts) {
    if (lookups.isEmpty()) {
      movedAt = steady.instant();
    }
    for (Attempt attempt : attempts) {
      lookups.put(attempt.key(), attempt.lookup());
      String request = requestKey(attempt);
      if (request != null) {
        requests.put(attempt.key(), request);
      }
    }
  }

  /** Notes that a request is about to be sent. Returns false if too many answers are in memory. */
  synchronized boolean markPaying(Attempt attempt) {
    return answerChars < MOST_ANSWER_CHARS && paid.putIfAbsent(attempt.key(), 0) == null;
  }

  synchronized void weigh(Attempt attempt, Answer answer) {
    if (paid.replace(attempt.key(), answer.source().length()) != null) {
      answerChars += answer.source().length();
    }
  }

  /**
   * Notes that the attempt has reached the aggregator, and returns true if its batch should end.
   * That is so if no other attempt is on its way. It is also so when half of the requests that may
   * be in flight have arrived, so that the other half is sent while the batch is committed.
   */
  public synchronized boolean endsBatch(Attempt attempt) {
    movedAt = steady.instant();
    aggregated.add(attempt.key());
    requestsInBatch += requests.containsKey(attempt.key()) ? 1 : 0;
    boolean ends = aggregated.size() >= lookups.size() || requestsInBatch >= MOST_REQUESTS / 2;
    requestsInBatch = ends ? 0 : requestsInBatch;
    return ends;
  }

  synchronized void end(List<Attempt> committed) {
    int asked = 0;
    for (Attempt attempt : committed) {
      lookups.remove(attempt.key());
      aggregated.remove(attempt.key());
      asked += requests.remove(attempt.key()) == null ? 0 : 1;
      answerChars -= requireNonNullElse(paid.remove(attempt.key()), 0);
    }
    movedAt = steady.instant();
    lastSecond.add(new Commit(movedAt, asked));
  }

  /** Whether an answer that is paid for has yet to be stored. */
  public synchronized boolean holdsAnswers() {
    return !paid.isEmpty();
  }

  /** Whether attempts are on their way to the aggregator, and none has arrived for this long. */
  public synchronized boolean isStuckFor(Duration time) {
    return aggregated.size() < lookups.size() && movedAt.plus(time).isBefore(steady.instant());
  }

  synchronized void clear() {
    Stream.of(lookups.keySet(), aggregated, requests.keySet(), paid.keySet()).forEach(Set::clear);
    answerChars = 0;
    requestsInBatch = 0;
  }

  /** Attempts with the same key must not be in flight together. Null if there is no request. */
  static @Nullable String requestKey(Attempt attempt) {
    return attempt.request() == null
        ? null
        : attempt.isControl() ? CONTROL : attempt.request().key();
  }
}
