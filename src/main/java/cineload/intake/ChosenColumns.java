package cineload.intake;

import cineload.config.Drafts;
import cineload.db.Json;
import cineload.read.ColumnChoice;
import cineload.read.diary.DiaryChoice;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import org.apache.commons.io.function.Uncheck;

/** The columns that were chosen for an upload, kept beside it so that they outlast a restart. */
final class ChosenColumns {
  private ChosenColumns() {}

  static void keep(Path upload, ColumnChoice columns) throws IOException {
    if (columns.required() || !columns.diary().equals(DiaryChoice.NONE)) {
      Path kept = beside(upload);
      Drafts.publish(
          Files.writeString(kept.resolveSibling(kept.getFileName() + ".part"), Json.write(columns)),
          kept);
    }
  }

  static Optional<ColumnChoice> of(Path file) {
    return Optional.of(beside(file))
        .filter(Files::exists)
        .map(kept -> Json.read(Uncheck.<String>get(() -> Files.readString(kept)), Json.COLUMNS));
  }

  static Path beside(Path file) {
    return file.resolveSibling(".cineload-columns.json");
  }
}
