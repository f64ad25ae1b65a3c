package cineload.lookup;

import java.time.Clock;
import java.time.Instant;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/**
 * The lookups between the feeder and their commit. Their number is capped at about a second's work,
 * which bounds memory, what a crash repeats, and how long a new file waits for its turn.
 */
public final class Flights {
  private static final int MOST = 2000;

  /** What was in flight at one moment. Whatever had landed by then is in the database. */
  record Snapshot(Set<Integer> lookups, Set<String> requests) {}

  private record Landing(Instant at, int trips) {}

  private final Map<Integer, Trip> trips = new HashMap<>();
  private final Deque<Landing> lastSecond = new ArrayDeque<>();
  private final int ceiling;
  private final int floor;
  private final Clock clock;
  private int atStore;

  public Flights(int rate, int connections, Clock clock) {
    this.ceiling = Math.min(MOST, rate + Math.min(rate, connections));
    this.floor = 4 * connections;
    this.clock = clock;
  }

  /** How many more may start. It is 0 until there is room for enough to be worth a query. */
  synchronized int room() {
    Instant horizon = clock.instant().minusSeconds(1);
    lastSecond.removeIf(landing -> landing.at.isBefore(horizon));
    int pace = lastSecond.stream().mapToInt(Landing::trips).sum();
    int cap = Math.min(ceiling, floor + 2 * pace);
    int room = cap - trips.size();
    return room > cap / 4 ? room : 0;
  }

  synchronized Snapshot snapshot() {
    Set<String> requests = new HashSet<>();
    trips.values().stream().map(Trip::requestKey).filter(Objects::nonNull).forEach(requests::add);
    return new Snapshot(new HashSet<>(trips.keySet()), requests);
  }

  synchronized void start(List<Trip> started) {
    started.forEach(trip -> trips.put(trip.lookup().id(), trip));
  }

  synchronized void reachedStore() {
    atStore++;
  }

  /** Whether no trip is left that could join the open batch. */
  synchronized boolean haveAllReachedStore() {
    return atStore >= trips.size();
  }

  synchronized void land(List<Trip> committed) {
    committed.forEach(this::turnBack);
    atStore -= committed.size();
    lastSecond.add(new Landing(clock.instant(), committed.size()));
  }

  synchronized void turnBack(Trip trip) {
    trips.remove(trip.lookup().id(), trip);
  }

  public synchronized boolean isEmpty() {
    return trips.isEmpty();
  }

  /** Forgets trips whose routes are gone. Their lookups are still pending. */
  public synchronized void clear() {
    trips.clear();
    atStore = 0;
  }
}
