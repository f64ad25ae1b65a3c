package cineload.lookup;

import cineload.config.Settings;
import java.time.Instant;
import java.time.temporal.ChronoUnit;

/** Why no requests are being sent, and when the next probe will test whether they can resume. */
public record Pause(Cause cause, String detail, Instant nextProbe) {
  public static final Pause NO_KEY = new Pause(Cause.NO_KEY, "", Instant.EPOCH);

  public static final Pause NO_DETAILS = new Pause(Cause.NO_DETAILS, "", Instant.EPOCH);

  /** What stops requests. */
  public enum Cause {
    QUOTA,
    DAILY_LIMIT,
    OUTAGE,
    BAD_KEY,
    NO_KEY,
    NO_DETAILS
  }

  public Pause {
    // The database keeps milliseconds, and a pause has to equal its stored copy.
    nextProbe = nextProbe.truncatedTo(ChronoUnit.MILLIS);
  }

  /** Whether the pause lasts until the daily quota or limit is renewed. */
  public boolean isDaily() {
    return cause == Cause.QUOTA || cause == Cause.DAILY_LIMIT;
  }

  public boolean needsKey() {
    return cause == Cause.BAD_KEY || cause == Cause.NO_KEY;
  }

  public String describe() {
    return switch (cause) {
      case QUOTA -> "OMDb's daily quota for this key is spent.";
      case DAILY_LIMIT -> "Today's OMDB_DAILY_LIMIT of " + detail + " is reached.";
      case OUTAGE -> "OMDb is down: the last request got " + detail + ".";
      case BAD_KEY -> "OMDb says that the key is invalid. " + Settings.KEY_ADVICE;
      case NO_KEY -> Settings.NO_KEY;
      case NO_DETAILS ->
          "Rows wait for OMDb, but the cineload that does the lookups has CINELOAD_DETAILS=false.";
    };
  }
}
