package cineload.provider.index;

import static java.util.Objects.requireNonNullElse;

import cineload.config.Drafts;
import cineload.config.NativeLibraries;
import cineload.problem.Problem;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.sql.SQLException;
import java.time.Clock;
import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;
import org.jspecify.annotations.Nullable;

/**
 * The folder of the title index, which several processes may share. Each build gets a file of its
 * own and appears by rename, so readers keep the old one until they notice the new.
 */
public final class IndexFolder implements AutoCloseable {
  public static final String NOTICE =
      "Information courtesy of IMDb (https://www.imdb.com). Used with permission.";

  /** The first number rises whenever the tables or the folding of titles change. */
  private static final String PREFIX = "titles-1-";

  private static final Pattern NAME = Pattern.compile(PREFIX + "(\\d{1,18})\\.db");

  private final Path folder;
  private @Nullable IndexFile open;

  public IndexFolder(Path folder) {
    this.folder = folder.toAbsolutePath();
  }

  /** When the newest index was built, if there is one. */
  public Optional<Instant> builtAt() {
    return names()
        .map(NAME::matcher)
        .filter(Matcher::matches)
        .map(name -> Instant.ofEpochMilli(Long.parseLong(name.group(1))))
        .max(Comparator.naturalOrder());
  }

  /** The newest index. One that an earlier call gave may be closed by this. */
  public synchronized Optional<IndexFile> current() {
    Instant newest = builtAt().orElse(null);
    if (open != null && !open.builtAt().equals(newest)) {
      close();
    }
    if (open == null && newest != null) {
      NativeLibraries.placeIn(folder);
      try {
        open = new IndexFile(file(newest), newest);
      } catch (SQLException e) {
        throw IndexFile.damaged(file(newest), e);
      }
    }
    return Optional.ofNullable(open);
  }

  /** Builds a new index. Whatever goes wrong, the old one stays. */
  public void build(DatasetSource source, Clock clock) throws IOException {
    Files.createDirectories(folder);
    NativeLibraries.placeIn(folder);
    Path draft = folder.resolve(".draft");
    try (FileChannel lock =
        FileChannel.open(
            folder.resolve(".lock"), StandardOpenOption.CREATE, StandardOpenOption.WRITE)) {
      if (lock.tryLock() == null) {
        throw Problem.badFile("Another process is building an index in " + folder + ".");
      }
      try {
        Files.deleteIfExists(draft);
        IndexBuilder.build(source, draft);
        publish(draft, clock.instant());
      } catch (SQLException e) {
        throw Problem.badFile(
            "Cannot write the index in " + folder + ". Is the disk full? " + e.getMessage());
      } finally {
        Files.deleteIfExists(draft);
      }
    }
  }

  private void publish(Path draft, Instant now) throws IOException {
    List<String> older = names().filter(name -> name.matches("titles-\\d+-\\d+\\.db")).toList();
    Instant builtAt =
        builtAt()
            .filter(last -> last.plusMillis(1).isAfter(now))
            .map(last -> last.plusMillis(1))
            .orElse(now);
    Drafts.publish(draft, file(builtAt));
    // Windows refuses while a process has one open; the next build then removes it.
    older.forEach(name -> FileUtils.deleteQuietly(folder.resolve(name).toFile()));
  }

  private Stream<String> names() {
    return Stream.of(requireNonNullElse(folder.toFile().list(), new String[0]));
  }

  private Path file(Instant builtAt) {
    return folder.resolve(PREFIX + builtAt.toEpochMilli() + ".db");
  }

  @Override
  public synchronized void close() {
    if (open != null) {
      open.close();
      open = null;
    }
  }
}
