package cineload.lookup;

import static java.util.Objects.requireNonNull;

import cineload.store.Answers;
import cineload.store.Lookup;
import cineload.store.Store;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/** Takes pending lookups from the database and readies them for the routes. */
public final class Feeder {
  private static final Duration WHEN_IDLE = Duration.ofMillis(150);
  private static final int PROBE_CHOICE = 50;

  private final Store store;
  private final Gate gate;
  private final Allowance allowance;
  private final Flights flights;
  private final Tries tries;
  private final Clock clock;
  private Instant idleUntil = Instant.MIN;

  public Feeder(
      Store store, Gate gate, Allowance allowance, Flights flights, Tries tries, Clock clock) {
    this.store = store;
    this.gate = gate;
    this.allowance = allowance;
    this.flights = flights;
    this.tries = tries;
    this.clock = clock;
  }

  /** The trips to start now. During a pause, those that need no request, and the probe. */
  public synchronized List<Trip> nextTrips() {
    int room = flights.room();
    if (room == 0 || gate.isHeld() || clock.instant().isBefore(idleUntil)) {
      return List.of();
    }
    long epoch = gate.epoch();
    Flights.Snapshot busy = flights.snapshot();
    busy.lookups().addAll(tries.resting());
    List<Trip> trips;
    if (gate.isOpen() && !allowance.isSpent()) {
      trips = prepare(store.lookups().next(room, busy.lookups()), busy);
    } else {
      trips = free(room, busy);
      if (trips.isEmpty() && !allowance.isSpent() && gate.isProbeDue()) {
        trips = probe(busy);
      }
    }
    if (trips.isEmpty() && flights.isEmpty()) {
      idleUntil = clock.instant().plus(WHEN_IDLE);
    }
    trips.forEach(trip -> trip.letThrough(epoch));
    flights.start(trips);
    return trips;
  }

  private List<Trip> free(int room, Flights.Snapshot busy) {
    Map<Boolean, List<Trip>> byNeed =
        recall(store.lookups().nextFree(room, busy.lookups())).stream()
            .collect(Collectors.partitioningBy(trip -> trip.request() != null));
    store
        .lookups()
        .markNotFree(
            requireNonNull(byNeed.get(true)).stream().map(trip -> trip.lookup().id()).toList());
    return requireNonNull(byNeed.get(false));
  }

  /** Probes with a lookup that has not failed, if there is one: it tests OMDb, not itself. */
  private List<Trip> probe(Flights.Snapshot busy) {
    Set<Integer> unfit = new HashSet<>(busy.lookups());
    unfit.addAll(tries.troubled());
    List<Lookup> choice = store.lookups().next(PROBE_CHOICE, unfit);
    if (choice.isEmpty()) {
      choice = store.lookups().next(PROBE_CHOICE, busy.lookups());
    }
    List<Trip> trips = new ArrayList<>();
    for (Trip trip : prepare(choice, busy)) {
      trips.add(trip);
      if (trip.request() != null) {
        if (gate.wantsControl()) {
          trip.becomeControl();
        }
        gate.probing();
        break;
      }
    }
    return trips;
  }

  /** A lookup whose request is already under way waits, and then finds the answer stored. */
  private List<Trip> prepare(List<Lookup> lookups, Flights.Snapshot busy) {
    List<Trip> trips = new ArrayList<>();
    for (Trip trip : recall(lookups)) {
      if (trip.request() != null && tries.needsControl(trip.lookup().id())) {
        trip.becomeControl();
      }
      String key = trip.requestKey();
      if (key == null || busy.requests().add(key)) {
        trips.add(trip);
      }
    }
    return trips;
  }

  /** Takes each lookup as far as the stored answers go, with one query per step for them all. */
  private List<Trip> recall(List<Lookup> lookups) {
    List<Trip> all = lookups.stream().map(Trip::new).toList();
    List<Trip> open = all;
    while (!open.isEmpty()) {
      Map<String, Answers.Kept> kept =
          store
              .answers()
              .recall(open.stream().map(trip -> requireNonNull(trip.request())).toList());
      List<Trip> advanced = new ArrayList<>();
      for (Trip trip : kept.isEmpty() ? List.<Trip>of() : open) {
        Answers.Kept answer = kept.get(trip.requestKey());
        if (answer != null && answer.countsFor(trip.lookup())) {
          trip.recall(answer.answer());
          if (trip.request() != null) {
            advanced.add(trip);
          }
        }
      }
      open = advanced;
    }
    return all;
  }
}
