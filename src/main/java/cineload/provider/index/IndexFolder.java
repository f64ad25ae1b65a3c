package cineload.provider.index;

import static java.util.Objects.requireNonNullElse;

import cineload.config.AtomicFiles;
import cineload.config.NativeLibraries;
import cineload.config.Setting;
import cineload.config.Settings;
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
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/**
 * The folder of the title index, which several processes may share. Each built file gets a unique
 * name by an atomic rename, so readers keep using the old file until they notice the new one.
 */
public final class IndexFolder implements AutoCloseable {
  public static final String NOTICE =
      "Information courtesy of IMDb (https://www.imdb.com). Used with permission.";

  private final Path folder;
  private final String region;
  private List<PartFile.Name> openNames = List.of();
  private @Nullable IndexFile open;

  public IndexFolder(Settings settings) {
    folder = settings.indexFolder().toAbsolutePath();
    region = settings.text(Setting.CINELOAD_REGION).toUpperCase(Locale.ROOT);
  }

  /** The region whose local names the index returns; empty for none. */
  public String region() {
    return region;
  }

  /** When the newest part of the index was built, if there is an index. */
  public Optional<Instant> builtAt() {
    return newest().stream().map(PartFile.Name::builtAt).max(Comparator.naturalOrder());
  }

  /** The newest titles and then, if there are any, the newest extras, which may be older. */
  private List<PartFile.Name> newest() {
    List<PartFile.Name> all = names();
    return Stream.of(PartFile.TITLES, PartFile.EXTRAS)
        .map(
            part ->
                all.stream()
                    .filter(name -> name.part().equals(part))
                    .max(Comparator.comparing(PartFile.Name::builtAt)))
        .takeWhile(Optional::isPresent)
        .flatMap(Optional::stream)
        .toList();
  }

  /** The newest index. This call may close an index that an earlier call returned. */
  public synchronized Optional<IndexFile> current() {
    List<PartFile.Name> newest = newest();
    if (!newest.equals(openNames)) {
      close();
      if (!newest.isEmpty()) {
        NativeLibraries.placeIn(folder);
        open =
            new IndexFile(
                new PartFile(folder, newest.get(0)),
                newest.stream().skip(1).findFirst().map(name -> new PartFile(folder, name)),
                region);
      }
      openNames = newest;
    }
    return Optional.ofNullable(open);
  }

  /**
   * Builds the titles and then the extras. If either build fails, its previous file stays in use.
   *
   * @param titlesReady is run once the titles are in use
   * @return the datasets that the source lacks, and that an index can do without
   */
  public List<Dataset> build(DatasetSource source, Clock clock, Runnable titlesReady)
      throws IOException {
    Files.createDirectories(folder);
    NativeLibraries.placeIn(folder);
    Path draft = folder.resolve(".draft");
    Path basics = folder.resolve(".basics");
    try (FileChannel lock =
        FileChannel.open(
            folder.resolve(".lock"), StandardOpenOption.CREATE, StandardOpenOption.WRITE)) {
      if (lock.tryLock() == null) {
        throw Problem.badFile("Another process is building an index in " + folder + ".");
      }
      try {
        Files.deleteIfExists(draft);
        Ratings ratings = new Ratings();
        source.read(Dataset.RATINGS, id -> true, ratings::add);
        ratings.sort();
        IdSet works = TitlesBuilder.build(source, ratings, basics, draft);
        publish(draft, PartFile.TITLES, clock.instant());
        titlesReady.run();
        List<Dataset> absent = ExtrasBuilder.build(source, ratings, works, basics, draft);
        if (!absent.containsAll(List.of(Dataset.EPISODE, Dataset.NAMES))) {
          publish(draft, PartFile.EXTRAS, clock.instant());
        }
        return absent;
      } catch (SQLException e) {
        throw Problem.badFile(
            "Cannot write the index in " + folder + ". Is the disk full? " + e.getMessage());
      } finally {
        Files.deleteIfExists(draft);
        Files.deleteIfExists(basics);
      }
    }
  }

  private void publish(Path draft, String part, Instant now) throws IOException {
    String kind = StringUtils.substringBefore(part, '-');
    List<PartFile.Name> older =
        names().stream().filter(name -> name.part().startsWith(kind)).toList();
    long builtAt =
        Math.max(now.toEpochMilli(), builtAt().map(last -> last.toEpochMilli() + 1).orElse(0L));
    AtomicFiles.publish(
        draft, folder.resolve("%s-%d-%s.db".formatted(part, builtAt, PartFile.checksum(draft))));
    // Windows cannot delete a file that a process has open. The next build then deletes it.
    older.forEach(name -> FileUtils.deleteQuietly(folder.resolve(name.file()).toFile()));
  }

  private List<PartFile.Name> names() {
    return Stream.of(requireNonNullElse(folder.toFile().list(), new String[0]))
        .flatMap(file -> PartFile.Name.of(file).stream())
        .toList();
  }

  @Override
  public synchronized void close() {
    if (open != null) {
      open.close();
      open = null;
    }
    openNames = List.of();
  }
}
