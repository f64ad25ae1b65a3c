package cineload.intake;

import java.nio.file.Path;
import java.util.concurrent.CompletableFuture;
import org.apache.commons.codec.digest.DigestUtils;
import org.jspecify.annotations.Nullable;

/**
 * One version of one file in the inbox.
 *
 * @param grownFrom the import that this very file made before it was seen to grow
 * @param checked completes once the file has been checked, before its rows are recorded
 * @param ended completes once its first reading has ended
 */
public record InboxFile(
    Path file,
    FileStamp stamp,
    @Nullable String correlationId,
    @Nullable Integer grownFrom,
    CompletableFuture<Receipt> checked,
    CompletableFuture<Receipt> ended) {
  InboxFile(
      Path file, FileStamp stamp, @Nullable String correlationId, @Nullable Integer grownFrom) {
    this(
        file,
        stamp,
        correlationId,
        grownFrom,
        new CompletableFuture<>(),
        new CompletableFuture<>());
  }

  String name() {
    return file.getFileName().toString();
  }

  /** Returns an id that survives a restart, and changes when the file changes. */
  String id() {
    return DigestUtils.sha256Hex(file + "\n" + stamp);
  }
}
