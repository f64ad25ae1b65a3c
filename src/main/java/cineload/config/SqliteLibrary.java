package cineload.config;

import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.concurrent.ThreadLocalRandom;
import org.apache.commons.io.FileUtils;

/** SQLite's driver unpacks its library to run it, which a noexec temporary folder forbids. */
public final class SqliteLibrary {
  private static final String FOLDER = "org.sqlite.tmpdir";

  private SqliteLibrary() {}

  /** Has it unpacked in this folder, if the temporary one will not do. */
  public static void placeIn(Path folder) {
    if (System.getProperty(FOLDER) == null && !allowsPrograms(FileUtils.getTempDirectory())) {
      System.setProperty(FOLDER, folder.toAbsolutePath().toString());
    }
  }

  private static boolean allowsPrograms(File folder) {
    File trial =
        new File(folder, "cineload-" + Long.toHexString(ThreadLocalRandom.current().nextLong()));
    try {
      return trial.createNewFile() && trial.setExecutable(true) && trial.canExecute();
    } catch (IOException e) {
      return false;
    } finally {
      FileUtils.deleteQuietly(trial);
    }
  }
}
