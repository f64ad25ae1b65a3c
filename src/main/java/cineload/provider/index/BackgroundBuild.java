package cineload.provider.index;

import cineload.problem.Problem;
import java.io.IOException;
import java.net.URI;
import java.time.Clock;
import java.util.Optional;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Builds the title index on a thread of its own, while the service goes on. */
public final class BackgroundBuild {
  private static final Logger LOG = LoggerFactory.getLogger(BackgroundBuild.class);
  private static final long HEAP_NEEDED = 230L << 20;

  private final IndexFolder index;
  private final URI source;
  private final Clock clock;
  private volatile Optional<String> progress = Optional.empty();
  private volatile Optional<String> failure = Optional.empty();

  public BackgroundBuild(IndexFolder index, URI source, Clock clock) {
    this.index = index;
    this.source = source;
    this.clock = clock;
  }

  /** How much there is to download, in words. This asks IMDb's server. */
  public String describeDownload() {
    return new DatasetSource(source, (stage, done, size) -> {}).describeSize();
  }

  /** Does nothing while a build is under way. */
  public synchronized void start() {
    if (Runtime.getRuntime().maxMemory() < HEAP_NEEDED) {
      failure =
          Optional.of("Building it needs 256 MB of memory, and cineload was started with less.");
    } else if (progress.isEmpty()) {
      progress = Optional.of("Starting");
      failure = Optional.empty();
      Thread thread = new Thread(this::build, "index");
      thread.setDaemon(true);
      thread.start();
    }
  }

  private void build() {
    try {
      index.build(
          new DatasetSource(source, this::advance),
          clock,
          () -> LOG.info("The index's new titles are in use."));
      LOG.info("The title index is built.");
    } catch (IOException | RuntimeException e) {
      failure = Optional.of(Problem.describe(e));
      LOG.warn("The title index was not built. {}", Problem.describe(e));
    } finally {
      progress = Optional.empty();
    }
  }

  private void advance(String stage, long done, long size) {
    progress = Optional.of(stage + (size > 0 ? ", " + 100 * done / size + "%" : ""));
  }

  /** What the build is doing, if one is under way. */
  public Optional<String> progress() {
    return progress;
  }

  /** Why the last build has failed, if it has. */
  public Optional<String> failure() {
    return failure;
  }
}
