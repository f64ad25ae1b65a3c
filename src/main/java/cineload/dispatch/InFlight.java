package cineload.dispatch;

import static java.util.Objects.requireNonNullElse;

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
 * The attempts between the dispatcher and their commit. Those with a request are capped at about a
 * second's work, which bounds memory, what a crash repeats, and how long a new list waits.
 */
public final class InFlight {
  private static final int MOST_REQUESTS = 2000;
  private static final int MOST_FREE = 1000;
  private static final long MOST_ANSWER_CHARS = 8_000_000;
  private static final String CONTROL = "control";

  /** What was in flight at one moment. Whatever had landed by then is in the database. */
  record Snapshot(Set<Integer> lookups, Set<String> requests) {
    /** Takes the attempt's request, unless another has it. */
    boolean claim(Attempt attempt) {
      String key = requestKey(attempt);
      return key == null || requests.add(key);
    }
  }

  private record Landing(Instant at, int requests) {}

  private final Set<Integer> lookups = new HashSet<>();
  private final Set<Integer> gathered = new HashSet<>();
  private final Map<Integer, String> requests = new HashMap<>();

  /** For each request that is paid for, or about to be, the length of its answer. */
  private final Map<Integer, Integer> paid = new HashMap<>();

  private final Deque<Landing> lastSecond = new ArrayDeque<>();
  private final int ceiling;
  private final int floor;
  private final InstantSource steady;
  private long answerChars;
  private Instant movedAt = Instant.MIN;

  public InFlight(int rate, int connections, InstantSource steady) {
    this.ceiling = Math.min(MOST_REQUESTS, rate + Math.min(rate, connections));
    this.floor = 4 * connections;
    this.steady = steady;
  }

  /** How many more may start. It is 0 until there is room for enough to be worth a query. */
  synchronized int roomForRequests() {
    Instant horizon = steady.instant().minusSeconds(1);
    lastSecond.removeIf(landing -> landing.at.isBefore(horizon));
    int pace = lastSecond.stream().mapToInt(Landing::requests).sum();
    return Math.min(
        roomUnder(Math.min(ceiling, floor + 2 * pace), requests.size()),
        MOST_REQUESTS + MOST_FREE - lookups.size());
  }

  synchronized int roomForFree() {
    return roomUnder(MOST_FREE, lookups.size() - requests.size());
  }

  private static int roomUnder(int cap, int taken) {
    return cap - taken > cap / 4 ? cap - taken : 0;
  }

  synchronized Snapshot snapshot() {
    return new Snapshot(new HashSet<>(lookups), new HashSet<>(requests.values()));
  }

  synchronized void start(List<Attempt> attempts) {
    if (lookups.isEmpty()) {
      movedAt = steady.instant();
    }
    for (Attempt attempt : attempts) {
      lookups.add(attempt.lookup().id());
      String key = requestKey(attempt);
      if (key != null) {
        requests.put(attempt.lookup().id(), key);
      }
    }
  }

  /** Notes that the attempt's request is about to leave, unless huge answers fill the memory. */
  synchronized boolean markPaying(Attempt attempt) {
    return answerChars < MOST_ANSWER_CHARS && paid.putIfAbsent(attempt.lookup().id(), 0) == null;
  }

  synchronized void weigh(Attempt attempt, Answer answer) {
    if (paid.replace(attempt.lookup().id(), answer.source().length()) != null) {
      answerChars += answer.source().length();
    }
  }

  /** Notes that the attempt has reached the open batch, and says whether no other is left to. */
  public synchronized boolean isLastToGather(Attempt attempt) {
    movedAt = steady.instant();
    gathered.add(attempt.lookup().id());
    return gathered.size() >= lookups.size();
  }

  synchronized void land(List<Attempt> committed) {
    int asked = 0;
    for (Attempt attempt : committed) {
      int id = attempt.lookup().id();
      lookups.remove(id);
      gathered.remove(id);
      asked += requests.remove(id) == null ? 0 : 1;
      answerChars -= requireNonNullElse(paid.remove(id), 0);
    }
    movedAt = steady.instant();
    lastSecond.add(new Landing(movedAt, asked));
  }

  /** Whether an answer that is paid for has yet to be stored. */
  public synchronized boolean holdsAnswers() {
    return !paid.isEmpty();
  }

  /** Whether attempts are on their way to the batch, and none has got there for so long. */
  public synchronized boolean isStuckFor(Duration time) {
    return gathered.size() < lookups.size() && movedAt.plus(time).isBefore(steady.instant());
  }

  /** Forgets attempts whose routes are gone. Their lookups are still pending. */
  public synchronized void clear() {
    Stream.of(lookups, gathered, requests.keySet(), paid.keySet()).forEach(Set::clear);
    answerChars = 0;
  }

  /** Equal for attempts whose requests should not be under way together. */
  private static @Nullable String requestKey(Attempt attempt) {
    return attempt.request() == null
        ? null
        : attempt.isControl() ? CONTROL : attempt.request().key();
  }
}
