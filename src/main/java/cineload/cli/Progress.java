package cineload.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import cineload.time.SteadyClock;
import java.io.Console;
import java.io.PrintStream;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.util.Optional;
import me.tongfei.progressbar.ConsoleProgressBarConsumer;
import me.tongfei.progressbar.ProgressBar;
import me.tongfei.progressbar.ProgressBarBuilder;
import me.tongfei.progressbar.ProgressBarStyle;
import org.jspecify.annotations.Nullable;

/** Shows how far a run is: a bar on a terminal, and a plain line now and then elsewhere. */
final class Progress implements AutoCloseable {
  private static final Duration BETWEEN_LINES = Duration.ofSeconds(5);

  private final Host host;
  private final String task;
  private final InstantSource steady = new SteadyClock();
  private final boolean terminal;
  private Instant nextLine;
  private @Nullable ProgressBar bar;

  Progress(Host host, String task) {
    this.task = task;
    this.host = host;
    terminal = hasTerminal() && !"dumb".equals(host.environment().get("TERM"));
    nextLine = steady.instant().plus(BETWEEN_LINES);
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

  void show(long done, long total, Optional<String> estimate) {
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
      bar.maxHint(total)
          .stepTo(done)
          .setExtraMessage(estimate.map(time -> "done " + time).orElse(""));
    } else if (done < total && steady.instant().isAfter(nextLine)) {
      nextLine =
          steady.instant().plus(estimate.isPresent() ? BETWEEN_LINES : Duration.ofMinutes(1));
      host.warn(
          done + " of " + total + " settled" + estimate.map(time -> ", done " + time).orElse(""));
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
