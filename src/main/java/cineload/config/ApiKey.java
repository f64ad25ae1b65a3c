package cineload.config;

import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;

/** The OMDb key, which follows the settings file while cineload runs. */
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

  /** Every key that this process has had, since each is still a secret. */
  List<String> all() {
    return all;
  }

  /** Says whether the key is another than before. */
  boolean set(String key) {
    boolean changed = !key.equals(current);
    if (changed && !key.isEmpty()) {
      all.add(key);
    }
    current = key;
    return changed;
  }
}
