package cineload.intake;

import static java.util.Objects.requireNonNull;

import cineload.problem.Problem;
import cineload.problem.Troubles;
import cineload.report.ResultSteps;
import cineload.store.Import;
import cineload.store.Imports;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.time.Clock;
import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Future;
import java.util.regex.Pattern;
import org.apache.camel.Body;
import org.apache.camel.Exchange;
import org.apache.camel.component.file.GenericFile;
import org.apache.camel.component.file.GenericFileFilter;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Follows each file in the inbox, known to routes as "inbox". A file stays where it is until its
 * imports are finished, so a crash can strand none: the next start reads it again and resumes.
 */
public final class Inbox implements GenericFileFilter<File> {
  private static final Logger LOG = LoggerFactory.getLogger(Inbox.class);
  private static final String PROPERTY = "arrival";
  private static final Duration AFTER_FAILURE = Duration.ofSeconds(1);

  /** A misses file that stayed for days would, after a restart, undo the corrections made since. */
  private static final Duration CORRECTIONS_STAY = Duration.ofSeconds(10);

  private static final Pattern TEMPORARY =
      Pattern.compile(
          "(?is)(\\.|~\\$).*|.*(\\.(part|partial|filepart|tmp|temp|crdownload|download|swp)|~)"
              + "|thumbs\\.db|desktop\\.ini");

  private final Map<Path, Arrival> arrivals = new ConcurrentHashMap<>();
  private final Shelves shelves;
  private final Imports imports;
  private final ResultSteps results;
  private final Troubles troubles;
  private final Duration quiet;
  private final Clock clock;

  public Inbox(
      Shelves shelves,
      Imports imports,
      ResultSteps results,
      Troubles troubles,
      Duration quiet,
      Clock clock) {
    this.shelves = shelves;
    this.imports = imports;
    this.results = results;
    this.troubles = troubles;
    this.quiet = quiet;
    this.clock = clock;
  }

  /** Whether programs use this name for a file that is not ready, or not the user's. */
  public static boolean isTemporary(String name) {
    return TEMPORARY.matcher(name).matches();
  }

  /** Accepts a file once it has stopped changing, and each version of it once. */
  @Override
  public boolean accept(GenericFile<File> found) {
    if (isTemporary(found.getFile().getName()) || found.isDirectory()) {
      return !isTemporary(found.getFile().getName());
    }
    Path file;
    try {
      file = found.getFile().toPath().toAbsolutePath();
    } catch (InvalidPathException e) {
      troubles.report("a UTF-8 locale, such as LANG=C.UTF-8, to read a file's name", e);
      return false;
    }
    Optional<Stamp> stamp = Stamp.of(file);
    if (stamp.isEmpty() || !Files.isRegularFile(file)) {
      if (found.getFile().getName().indexOf('\uFFFD') >= 0) {
        troubles.report(file.toString(), Problem.badFile("its name is not UTF-8; rename it"));
      } else if (!Files.isRegularFile(file) && Files.exists(file, LinkOption.NOFOLLOW_LINKS)) {
        troubles.report(file.toString(), Problem.badFile("it is a broken link, or not a file"));
      }
      return false;
    }
    Arrival arrival =
        arrivals.compute(
            file,
            (path, known) ->
                known != null && known.stamp.equals(stamp.get())
                    ? known
                    : new Arrival(stamp.get(), clock.instant(), quiet));
    return arrival.phase == Arrival.Phase.WAITING && !clock.instant().isBefore(arrival.readyAt);
  }

  /** Moves a complete file in, to be read at once. The result says what it led to. */
  public Future<Receipt> receive(Path upload, String name, String correlationId)
      throws IOException {
    Path file = shelves.placeInInbox(name);
    Path hidden = Files.move(upload, file.resolveSibling(".upload"));
    Arrival arrival = new Arrival(Stamp.of(hidden).orElseThrow(), clock.instant(), Duration.ZERO);
    arrival.correlationId = correlationId;
    synchronized (this) {
      arrivals.put(file, arrival);
      Files.move(hidden, file, StandardCopyOption.ATOMIC_MOVE);
    }
    return arrival.announcement;
  }

  /** Readies an accepted file for direct:intake. */
  public void claim(Exchange exchange, @Body File found) {
    Path file = found.toPath().toAbsolutePath();
    Arrival arrival = arrivals.get(file);
    if (arrival == null) {
      exchange.setRouteStop(true);
      return;
    }
    arrival.phase = Arrival.Phase.READING;
    exchange.setProperty(PROPERTY, arrival);
    exchange.setProperty(IntakeSteps.ANNOUNCE, arrival.announcement);
    exchange.getMessage().setHeader(Exchange.FILE_NAME, found.getName());
    exchange.getMessage().setHeader(IntakeSteps.CORRELATION_ID, arrival.correlationId);
    exchange.getMessage().setBody(file);
  }

  public void read(Exchange exchange, @Body Receipt receipt) {
    Object name = exchange.getMessage().getHeader(Exchange.FILE_NAME);
    receipt.remarks(Objects.toString(name)).forEach(LOG::info);
    Arrival arrival = arrival(exchange);
    arrival.imports = receipt.imports();
    if (receipt.onlyCorrects()) {
      arrival.leavesBy = clock.instant().plus(CORRECTIONS_STAY);
    }
    arrival.phase = Arrival.Phase.READ;
  }

  /** A file that is at fault is refused. After any other failure it is tried again. */
  public void failed(Exchange exchange) {
    Arrival arrival = arrival(exchange);
    Throwable cause =
        requireNonNull(exchange.getProperty(Exchange.EXCEPTION_CAUGHT, Throwable.class));
    arrival.announcement.completeExceptionally(cause);
    if (Problem.behind(cause).filter(Problem::refusesFile).isPresent()) {
      arrival.refusal = Problem.describe(cause);
      arrival.phase = Arrival.Phase.REFUSED;
    } else {
      troubles.report(Objects.toString(exchange.getMessage().getHeader(Exchange.FILE_NAME)), cause);
      arrival.readyAt = clock.instant().plus(AFTER_FAILURE);
      arrival.phase = Arrival.Phase.WAITING;
    }
  }

  /** Moves out the files that are finished or refused, and fetches back any that has grown. */
  public void tidy() throws IOException {
    synchronized (this) {
      arrivals.entrySet().removeIf(each -> !each.getValue().stamp.stillDescribes(each.getKey()));
    }
    Map<Path, Arrival> read = new HashMap<>(arrivals);
    read.values()
        .removeIf(each -> each.phase != Arrival.Phase.READ && each.phase != Arrival.Phase.REFUSED);
    Map<Integer, Import> byId = new HashMap<>();
    imports
        .withIds(read.values().stream().flatMap(each -> each.imports.stream()).toList())
        .forEach(each -> byId.put(each.id(), each));
    for (Map.Entry<Path, Arrival> each : read.entrySet()) {
      try {
        moveOut(each.getKey(), each.getValue(), byId);
      } catch (IOException e) {
        troubles.report("done/ or failed/", e);
      }
    }
    shelves.recallGrown();
  }

  private void moveOut(Path file, Arrival arrival, Map<Integer, Import> byId) throws IOException {
    if (arrival.phase == Arrival.Phase.REFUSED) {
      shelves.fileAsFailed(file, arrival.stamp, arrival.refusal);
      LOG.warn("{} is refused and moved to failed/. {}", file.getFileName(), arrival.refusal);
    } else if (clock.instant().isAfter(arrival.leavesBy)
        || arrival.imports.stream()
            .map(byId::get)
            .allMatch(of -> of == null || results.isDelivered(of, arrival.seenAt))) {
      shelves.fileAsDone(file, arrival.stamp);
    } else {
      return;
    }
    arrivals.remove(file, arrival);
  }

  /** Has the files read again whose routes went away while they were being read. */
  public void reset() {
    arrivals.values().stream()
        .filter(arrival -> arrival.phase == Arrival.Phase.READING)
        .forEach(arrival -> arrival.phase = Arrival.Phase.WAITING);
  }

  private static Arrival arrival(Exchange exchange) {
    return requireNonNull(exchange.getProperty(PROPERTY, Arrival.class));
  }
}
