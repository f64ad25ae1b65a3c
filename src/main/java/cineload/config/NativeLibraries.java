package cineload.config;

import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.ThreadLocalRandom;
import org.apache.commons.io.FileUtils;

/**
 * Chooses where SQLite's driver and Kafka's codecs unpack their native libraries. The libraries
 * cannot run from a temporary folder that is mounted noexec.
 */
public final class NativeLibraries {
  private static final List<String> FOLDER_PROPERTIES =
      List.of("org.sqlite.tmpdir", "org.xerial.snappy.tempdir", "ZstdTempFolder");

  private NativeLibraries() {}

  /** Uses this folder for the libraries if programs cannot run from the temporary folder. */
  public static void placeIn(Path folder) {
    if (!allowsPrograms(FileUtils.getTempDirectory())) {
      FOLDER_PROPERTIES.forEach(
          name -> System.getProperties().putIfAbsent(name, folder.toAbsolutePath().toString()));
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
