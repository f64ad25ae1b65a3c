package cineload.time;

import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** The alarms of the routes that start with {@code wake:NAME}. */
public final class Alarms {
  private final Map<String, Alarm> byName = new ConcurrentHashMap<>();

  public Alarm named(String name) {
    return byName.computeIfAbsent(name, any -> new Alarm());
  }

  /** Wakes all these routes, since a change in the database may mean work for any of them. */
  public void ringAll() {
    byName.values().forEach(Alarm::ring);
  }
}
