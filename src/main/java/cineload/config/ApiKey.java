package cineload.config;

import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;

/** The OMDb key. {@link KeyWatch} replaces it while cineload runs if the user changes it. */
public final class ApiKey {
  private final List<String> all = new CopyOnWriteArrayList<>();
  private volatile String current = "";

  ApiKey(String first) {
    set(first);
  }

  public String current() {
    return current;
  }

  public boolean isSet() {
    return !current.isEmpty();
  }

  /** Every key that this process has used. Earlier keys must still be hidden in messages. */
  List<String> all() {
    return all;
  }

  /** Returns true if the new key differs from the previous one. */
  boolean set(String key) {
    boolean changed = !key.equals(current);
    if (changed && !key.isEmpty()) {
      all.add(key);
    }
    current = key;
    return changed;
  }
}
