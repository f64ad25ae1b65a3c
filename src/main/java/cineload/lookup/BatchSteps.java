package cineload.lookup;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import cineload.match.Status;
import cineload.match.Verdict;
import cineload.problem.Problem;
import cineload.problem.Troubles;
import cineload.store.Ledger;
import java.util.ArrayList;
import java.util.List;
import org.apache.camel.AggregationStrategy;
import org.apache.camel.Exchange;
import org.apache.camel.support.DefaultExchange;
import org.jspecify.annotations.Nullable;

/** Gathers trips into batches and sees them committed, known to routes as "batches". */
public final class BatchSteps implements AggregationStrategy {
  private static final String PROPERTY = "batch";
  private static final String ROWS = "rows";

  /** Trips that are committed together. */
  public record Batch(List<Trip> trips) {}

  private final Ledger ledger;
  private final Gate gate;
  private final Flights flights;
  private final Troubles troubles;

  public BatchSteps(Ledger ledger, Gate gate, Flights flights, Troubles troubles) {
    this.ledger = ledger;
    this.gate = gate;
    this.flights = flights;
    this.troubles = troubles;
  }

  @Override
  public Exchange aggregate(@Nullable Exchange open, @Nullable Exchange next) {
    Exchange arrival = requireNonNull(next);
    Exchange batch = open;
    if (batch == null) {
      batch = new DefaultExchange(arrival.getContext());
      batch.getMessage().setBody(new Batch(new ArrayList<>()));
    }
    Trip trip = Trip.of(arrival);
    if (trip.end()) {
      requireNonNull(batch.getMessage().getBody(Batch.class)).trips.add(trip);
      flights.reachedStore();
    }
    return batch;
  }

  /** Whether waiting longer could not make the batch any fuller. */
  public boolean isLast() {
    return flights.haveAllReachedStore();
  }

  /** Works out the rows for the three statements. It must run in their transaction. */
  public void enter(Exchange exchange) {
    exchange.setProperty(
        ROWS, ledger.enter(batch(exchange).trips.stream().map(Trip::outcome).toList()));
  }

  public List<List<@Nullable Object>> movies(Exchange exchange) {
    return rows(exchange).movies();
  }

  public List<List<@Nullable Object>> answers(Exchange exchange) {
    return rows(exchange).answers();
  }

  public List<List<@Nullable Object>> lookups(Exchange exchange) {
    return rows(exchange).lookups();
  }

  /** The batch is committed, so its lookups may be fed again. */
  public void release(Exchange exchange) {
    flights.land(batch(exchange).trips);
    gate.hold(Gate.Hold.CANNOT_STORE, false);
  }

  /** The commit failed and will be tried again. Until it works, no request is made. */
  public void stall(Exchange exchange) {
    gate.hold(Gate.Hold.CANNOT_STORE, true);
    troubles.report("the store route", failure(exchange));
  }

  /** Whether the database turned down a value that the batch can do without. */
  public boolean isRejected(Exchange exchange) {
    List<Trip> trips = batch(exchange).trips;
    return Problem.is(failure(exchange), Problem.Cause.REJECTED)
        && (trips.size() > 1
            || trips.stream()
                .anyMatch(
                    t -> t.verdict().status() != Status.FAILED || t.outcome().paid() != null));
  }

  /** Halves a rejected batch. A trip that is rejected alone fails, and then loses its answer. */
  public List<Batch> narrow(Exchange exchange) {
    List<Trip> trips = batch(exchange).trips;
    int half = trips.size() / 2;
    if (half > 0) {
      return List.of(
          new Batch(trips.subList(0, half)), new Batch(trips.subList(half, trips.size())));
    }
    Trip trip = trips.get(0);
    if (trip.verdict().status() == Status.FAILED) {
      trip.dropAnswer();
    } else {
      trip.overrule(new Verdict.Miss(Status.FAILED, Problem.describe(failure(exchange))));
    }
    return List.of(new Batch(trips));
  }

  private static Ledger.Rows rows(Exchange exchange) {
    return requireNonNull(exchange.getProperty(ROWS, Ledger.Rows.class));
  }

  private static Batch batch(Exchange exchange) {
    return requireNonNull(exchange.getProperty(PROPERTY, Batch.class));
  }

  private static Throwable failure(Exchange exchange) {
    return requireNonNullElse(
        exchange.getException(), exchange.getProperty(Exchange.EXCEPTION_CAUGHT, Throwable.class));
  }
}
