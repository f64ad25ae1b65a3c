package cineload.config;

import cineload.problem.Problem;

/** Takes a new key when the settings file or the key file changes. */
public final class KeyWatch {
  private final Settings settings;
  private long modified = -1;

  public KeyWatch(Settings settings) {
    this.settings = settings;
  }

  /** Says whether the key has changed. A file that cannot be read is a {@link Problem}. */
  public boolean look() {
    long now =
        settings.file().toFile().lastModified()
            + settings.folders().key().path().toFile().lastModified();
    if (now == modified) {
      return false;
    }
    boolean changed = settings.key().set(settings.readAgain().key().current());
    modified = now;
    return changed;
  }
}
