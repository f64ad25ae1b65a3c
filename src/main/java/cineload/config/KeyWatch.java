package cineload.config;

import cineload.problem.Problem;

/** Reloads the OMDb key when the settings file or the key file changes. */
public final class KeyWatch {
  private final Settings settings;
  private long modified = -1;

  public KeyWatch(Settings settings) {
    this.settings = settings;
  }

  /** Returns true if the key has changed. Throws a {@link Problem} if a file cannot be read. */
  public boolean reloadIfChanged() {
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
