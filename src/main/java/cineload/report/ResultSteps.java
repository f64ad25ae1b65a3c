package cineload.report;

import static java.util.Objects.requireNonNull;

import cineload.store.Import;
import cineload.store.Store;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.BooleanSupplier;
import org.apache.camel.Exchange;
import org.apache.commons.io.FileUtils;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Writes the files of imports that have settled, known to routes as "results". */
public final class ResultSteps {
  private static final Logger LOG = LoggerFactory.getLogger(ResultSteps.class);
  private static final String PROPERTY = "import";
  private static final String ENDING = "ending";
  private static final Duration BETWEEN_ATTEMPTS = Duration.ofMillis(500);

  /**
   * A file being written under a hidden name.
   *
   * @param fileName its path within the data folder
   */
  public record Draft(String fileName, Iterator<List<Map<Integer, String>>> pages) {}

  private final Store store;
  private final ResultFiles files;
  private final BooleanSupplier working;
  private final Clock clock;
  private final Map<Integer, Instant> busyUntil = new ConcurrentHashMap<>();
  private final Set<Integer> copiesWanted = ConcurrentHashMap.newKeySet();
  private volatile boolean held;

  public ResultSteps(Store store, ResultFiles files, BooleanSupplier working, Clock clock) {
    this.store = store;
    this.files = files;
    this.working = working;
    this.clock = clock;
  }

  /** While held, no new file is begun. */
  public void hold(boolean on) {
    held = on;
  }

  /** The imports whose files are to be written now. */
  public List<Import> due() {
    if (held) {
      return List.of();
    }
    busyUntil.values().removeIf(clock.instant()::isAfter);
    Set<Integer> busy = Set.copyOf(busyUntil.keySet());
    List<Import> due =
        new ArrayList<>(working.getAsBoolean() ? store.imports().settled() : List.of());
    if (!copiesWanted.isEmpty()) {
      store.imports().withIds(List.copyOf(copiesWanted)).stream()
          .filter(Import::isFinished)
          .forEach(due::add);
    }
    due.removeIf(
        each -> busy.contains(each.id()) || busyUntil.putIfAbsent(each.id(), Instant.MAX) != null);
    return due;
  }

  /**
   * Whether an import is finished, with its result in this data folder. One that a process with
   * another folder finished has its files written here too.
   */
  public boolean isDelivered(Import of, Instant handedIn) {
    if (!of.isFinished()) {
      return false;
    }
    // File times are coarser than the clock.
    if ((working.getAsBoolean() && !copiesWanted.contains(of.id()))
        || files.result(of).toFile().lastModified() >= handedIn.minusMillis(20).toEpochMilli()) {
      return true;
    }
    copiesWanted.add(of.id());
    return false;
  }

  public List<Draft> drafts(Exchange exchange) throws IOException {
    Import of = of(exchange);
    List<Draft> drafts = new ArrayList<>();
    drafts.add(draft(of, files.result(of), Sheet.result(of, store.entries())));
    if (of.counts().misses() > 0) {
      drafts.add(draft(of, files.misses(of), Sheet.misses(of, store.entries())));
    }
    return drafts;
  }

  private Draft draft(Import of, Path target, Sheet sheet) throws IOException {
    Path hidden = hidden(of, target);
    Files.createDirectories(requireNonNull(hidden.getParent()));
    Files.writeString(hidden, Export.BOM);
    return new Draft(
        files.folders().data().relativize(hidden).toString(),
        sheet.csvPages().map(page -> page.stream().map(ResultSteps::asMap).toList()).iterator());
  }

  /**
   * Camel's CSV format takes a list too, but only after a slow search for a way to make it a map.
   */
  private static Map<Integer, String> asMap(List<String> cells) {
    Map<Integer, String> row = new LinkedHashMap<>(2 * cells.size());
    cells.forEach(cell -> row.put(row.size(), cell));
    return row;
  }

  /**
   * Gives the drafts their names, unless a row changed while they were written. Says whether that
   * ends the import.
   */
  public boolean publish(Exchange exchange) throws IOException {
    Import of = of(exchange);
    if (store.imports().find(of.id()).filter(now -> now.revision() == of.revision()).isEmpty()) {
      return false;
    }
    if (of.counts().misses() > 0) {
      rename(of, files.misses(of));
    } else {
      Files.deleteIfExists(files.misses(of));
    }
    rename(of, files.result(of));
    copiesWanted.remove(of.id());
    exchange.setProperty(ENDING, !of.isFinished());
    return !of.isFinished();
  }

  public ImportView summary(Exchange exchange) {
    return ImportView.finished(of(exchange), clock.instant());
  }

  public void markFinished(Exchange exchange) {
    Import of = of(exchange);
    exchange.removeProperty(ENDING);
    store.imports().markFinished(of);
    LOG.info("{} is finished. {}. Result: {}", of.tag(), of.counts().describe(), files.result(of));
  }

  /** Ends the attempt, however it went. If the import is not finished, another soon follows. */
  public void release(Exchange exchange) {
    Import of = of(exchange);
    FileUtils.deleteQuietly(hidden(of, files.result(of)).toFile());
    FileUtils.deleteQuietly(hidden(of, files.misses(of)).toFile());
    busyUntil.replace(of.id(), clock.instant().plus(BETWEEN_ATTEMPTS));
    // A notification that stopped or threw would otherwise be sent for ever.
    if (Boolean.TRUE.equals(exchange.getProperty(ENDING)) && !held) {
      markFinished(exchange);
    }
  }

  public boolean isIdle() {
    return !busyUntil.containsValue(Instant.MAX);
  }

  /** Forgets attempts whose routes are gone. */
  public void clear() {
    busyUntil.clear();
  }

  private static void rename(Import of, Path target) throws IOException {
    try (FileChannel draft = FileChannel.open(hidden(of, target), StandardOpenOption.WRITE)) {
      draft.force(true);
    }
    Files.move(hidden(of, target), target, StandardCopyOption.ATOMIC_MOVE);
  }

  private static Path hidden(Import of, Path target) {
    return target.resolveSibling("." + of.id() + ".part");
  }

  private static Import of(Exchange exchange) {
    return requireNonNull(exchange.getProperty(PROPERTY, Import.class));
  }
}
