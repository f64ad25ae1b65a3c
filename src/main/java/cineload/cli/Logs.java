package cineload.cli;

import ch.qos.logback.classic.Level;
import ch.qos.logback.classic.Logger;
import ch.qos.logback.classic.LoggerContext;
import ch.qos.logback.classic.PatternLayout;
import ch.qos.logback.classic.spi.Configurator;
import ch.qos.logback.classic.spi.ILoggingEvent;
import ch.qos.logback.classic.spi.ThrowableProxy;
import ch.qos.logback.core.AppenderBase;
import cineload.config.Secrets;
import cineload.problem.Problem;
import java.util.List;
import java.util.function.Consumer;
import org.slf4j.LoggerFactory;

/**
 * Sets Logback up to write to the command's standard error, without secrets. It is configured in
 * code, because parsing an XML file would slow every command.
 */
public final class Logs extends AppenderBase<ILoggingEvent> implements Configurator {
  /** A message stays on one line, whatever text of a user's is in it. */
  private static final String PATTERN =
      "%d{yyyy-MM-dd HH:mm:ss} %-5level %replace(%msg){'\\R', ' '}%n%ex";

  private static final List<String> LIBRARIES = List.of("org", "com", "io");

  /** cineload reports the failures of these in its own words. */
  private static final List<String> SILENT =
      List.of(
          "com.zaxxer.hikari",
          "io.vertx",
          "org.apache.camel.component.file.GenericFileOnCompletion",
          "org.apache.camel.component.kafka.consumer",
          "org.apache.camel.component.quartz",
          "org.apache.camel.impl.engine",
          "org.apache.camel.main",
          "org.apache.camel.processor.errorhandler",
          "org.apache.kafka",
          "org.quartz",
          "org.springframework");

  private static volatile Consumer<String> target = System.err::println;

  private final PatternLayout layout = new PatternLayout();

  /** Sends the log to the host, at level INFO for the service and WARN for other commands. */
  static void sendTo(Host host, Secrets secrets, boolean service) {
    target = text -> secrets.hide(text).lines().forEach(host::warn);
    ((LoggerContext) LoggerFactory.getILoggerFactory())
        .getLogger("cineload")
        .setLevel(service ? Level.INFO : Level.WARN);
  }

  @Override
  public ExecutionStatus configure(LoggerContext loggers) {
    layout.setContext(loggers);
    layout.setPattern(PATTERN);
    layout.start();
    start();
    Logger root = loggers.getLogger(Logger.ROOT_LOGGER_NAME);
    root.addAppender(this);
    // The log steps of routes show at this level.
    root.setLevel(Level.INFO);
    LIBRARIES.forEach(name -> loggers.getLogger(name).setLevel(Level.WARN));
    SILENT.forEach(name -> loggers.getLogger(name).setLevel(Level.OFF));
    return ExecutionStatus.DO_NOT_INVOKE_NEXT_IF_ANY;
  }

  @Override
  protected void append(ILoggingEvent event) {
    if (!(event.getThrowableProxy() instanceof ThrowableProxy thrown
        && Problem.isInterruption(thrown.getThrowable()))) {
      target.accept(layout.doLayout(event));
    }
  }
}
