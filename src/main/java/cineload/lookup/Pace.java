package cineload.lookup;

import java.util.Map;

/**
 * The numbers for the two throttles. The first spreads requests evenly; alone, it lets a burst
 * through after an idle spell. The second caps every second, with room for the network's jitter.
 */
public record Pace(int rate) {
  private static final int WINDOW_MILLIS = 1040;

  /** Timers are too coarse for steps shorter than 10 ms. */
  private static final int MOST_STEPS = 100;

  public Map<String, String> properties() {
    int perStep = (rate + MOST_STEPS - 1) / MOST_STEPS;
    return Map.of(
        "pace.step.requests", Integer.toString(perStep),
        "pace.step.millis", Integer.toString(1000 * perStep / rate),
        "pace.window.millis", Integer.toString(WINDOW_MILLIS));
  }
}
