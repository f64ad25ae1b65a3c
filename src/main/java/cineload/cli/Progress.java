package cineload.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import cineload.time.SteadyClock;
import java.io.Console;
import java.io.PrintStream;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.util.Optional;
import java.util.function.Supplier;
import me.tongfei.progressbar.ConsoleProgressBarConsumer;
import me.tongfei.progressbar.ProgressBar;
import me.tongfei.progressbar.ProgressBarBuilder;
import me.tongfei.progressbar.ProgressBarStyle;
import org.jspecify.annotations.Nullable;

/** Shows how far a run is: a bar on a terminal, and a plain line now and then elsewhere. */
final class Progress implements AutoCloseable {
  private static final Duration BETWEEN_LINES = Duration.ofSeconds(5);

  private final Host host;
  private String task = "Loading";
  private final InstantSource steady = new SteadyClock();
  private final boolean terminal;
  private final Instant firstLine = steady.instant().plus(BETWEEN_LINES);
  private Instant nextLine = firstLine;
  private @Nullable ProgressBar bar;

  Progress(Host host) {
    this.host = host;
    terminal = hasTerminal() && !"dumb".equals(host.environment().get("TERM"));
  }

  /** Java 22 to 24 give a console even without a terminal, and have a method to tell. */
  @SuppressWarnings("SystemConsoleNull")
  private static boolean hasTerminal() {
    Console console = System.console();
    try {
      return console != null && (Boolean) Console.class.getMethod("isTerminal").invoke(console);
    } catch (ReflectiveOperationException olderJava) {
      return true;
    }
  }

  /** Shows in per cent how far one of several stages is. */
  void showShare(String stage, long done, long size) {
    if (!stage.equals(task)) {
      close();
      task = stage;
    }
    long percent = size > 0 ? 100 * done / size : 0;
    show(percent, 100, "", () -> stage + ": " + percent + "%", BETWEEN_LINES);
  }

  /** Shows the progress. An estimate scans all pending work, so the first seconds have none. */
  void show(long done, long total, Supplier<Optional<String>> forecast) {
    Optional<String> estimate =
        steady.instant().isAfter(firstLine) ? forecast.get() : Optional.empty();
    show(
        done,
        total,
        estimate.map(time -> "done " + time).orElse(""),
        () ->
            done + " of " + total + " settled" + estimate.map(time -> ", done " + time).orElse(""),
        estimate.isPresent() ? BETWEEN_LINES : Duration.ofMinutes(1));
  }

  private void show(
      long done, long total, String remark, Supplier<String> line, Duration untilNextLine) {
    if (terminal) {
      if (bar == null) {
        bar =
            new ProgressBarBuilder()
                .setTaskName(task)
                .setInitialMax(total)
                .startsFrom(done, Duration.ZERO)
                .setStyle(ProgressBarStyle.ASCII)
                .setUpdateIntervalMillis(200)
                .setConsumer(
                    new ConsoleProgressBarConsumer(new PrintStream(host.err(), true, UTF_8)))
                .hideEta()
                .build();
      }
      bar.maxHint(total).stepTo(done).setExtraMessage(remark);
    } else if (done < total && steady.instant().isAfter(nextLine)) {
      nextLine = steady.instant().plus(untilNextLine);
      host.warn(line.get());
    }
  }

  /** Prints a line, and lets the bar start afresh below it. */
  void note(String text) {
    close();
    host.warn(text);
  }

  @Override
  public void close() {
    if (bar != null) {
      bar.close();
      bar = null;
    }
  }
}
