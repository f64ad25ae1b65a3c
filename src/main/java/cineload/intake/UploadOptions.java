package cineload.intake;

import cineload.config.AtomicFiles;
import cineload.db.Json;
import cineload.read.choice.ReadOptions;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.apache.commons.io.function.Uncheck;

/** The options that were given for an upload, kept beside it so that they outlast a restart. */
final class UploadOptions {
  private UploadOptions() {}

  static void keep(Path upload, ReadOptions options) throws IOException {
    if (!options.equals(ReadOptions.NONE)) {
      Path kept = beside(upload);
      AtomicFiles.publish(
          Files.writeString(kept.resolveSibling(kept.getFileName() + ".part"), Json.write(options)),
          kept);
    }
  }

  static ReadOptions of(Path file) {
    Path kept = beside(file);
    return Files.exists(kept)
        ? Json.read(Uncheck.<String>get(() -> Files.readString(kept)), ReadOptions.class)
        : ReadOptions.NONE;
  }

  static Path beside(Path file) {
    return file.resolveSibling(".cineload-columns.json");
  }
}
