package cineload.library;

import cineload.db.Lock;
import cineload.time.Alarm;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.util.function.BooleanSupplier;

/**
 * Decides when the worker brings the {@link StaleFilms stale films} up to date. While a long diary
 * loads, the same films become stale again and again, so that work gets only a share of the time.
 */
public final class LibraryUpdates {
  private static final int REST_TIMES_WORK = 8;

  private final StaleFilms staleFilms;
  private final BooleanSupplier working;
  private final Alarm alarm;
  private final InstantSource steady;
  private volatile Instant restsUntil = Instant.MIN;

  public LibraryUpdates(
      StaleFilms staleFilms, BooleanSupplier working, Alarm alarm, InstantSource steady) {
    this.staleFilms = staleFilms;
    this.working = working;
    this.alarm = alarm;
    this.steady = steady;
  }

  public void updateIfDue() {
    Instant now = steady.instant();
    if (now.isBefore(restsUntil)) {
      alarm.ringIn(Duration.between(now, restsUntil));
    } else {
      update();
    }
  }

  public synchronized void update() {
    Instant start = steady.instant();
    if (working.getAsBoolean() && staleFilms.update(Lock.SHARED)) {
      Instant end = steady.instant();
      restsUntil = end.plus(Duration.between(start, end).multipliedBy(REST_TIMES_WORK));
    }
  }
}
