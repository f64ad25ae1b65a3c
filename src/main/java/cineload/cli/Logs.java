package cineload.cli;

import ch.qos.logback.classic.Level;
import ch.qos.logback.classic.LoggerContext;
import ch.qos.logback.classic.spi.ILoggingEvent;
import ch.qos.logback.classic.spi.ThrowableProxy;
import ch.qos.logback.classic.spi.ThrowableProxyUtil;
import ch.qos.logback.core.AppenderBase;
import cineload.config.Secrets;
import cineload.problem.Problem;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Locale;
import org.slf4j.LoggerFactory;

/** Sends all logging to standard error, with the secrets taken out. */
final class Logs extends AppenderBase<ILoggingEvent> {
  private static final DateTimeFormatter TIME =
      DateTimeFormatter.ofPattern("uuuu-MM-dd HH:mm:ss", Locale.ROOT)
          .withZone(ZoneId.systemDefault());

  /** Loggers whose failures cineload reports in its own words. */
  private static final List<String> MUTED =
      List.of(
          "com.zaxxer.hikari",
          "org.springframework",
          "org.quartz",
          "org.apache.camel.impl.engine",
          "org.apache.camel.main",
          "org.apache.camel.component.file.GenericFileOnCompletion",
          "org.apache.camel.processor.errorhandler",
          "io.vertx");

  private final Host host;
  private final Secrets secrets;

  private Logs(Host host, Secrets secrets) {
    this.host = host;
    this.secrets = secrets;
  }

  /** A service tells what it does; a command tells only what goes wrong. Log steps always show. */
  static void configure(Host host, Secrets secrets, boolean service) {
    LoggerContext logback = (LoggerContext) LoggerFactory.getILoggerFactory();
    logback.reset();
    Logs appender = new Logs(host, secrets);
    appender.setContext(logback);
    appender.start();
    logback.getLogger("ROOT").addAppender(appender);
    logback.getLogger("ROOT").setLevel(Level.INFO);
    logback.getLogger("cineload").setLevel(service ? Level.INFO : Level.WARN);
    List.of("org", "com", "io").forEach(name -> logback.getLogger(name).setLevel(Level.WARN));
    MUTED.forEach(name -> logback.getLogger(name).setLevel(Level.OFF));
  }

  @Override
  protected void append(ILoggingEvent event) {
    if (event.getThrowableProxy() instanceof ThrowableProxy thrown
        && Problem.isInterruption(thrown.getThrowable())) {
      return;
    }
    host.warn(
        secrets.hide(
            "%s %-5s %s"
                .formatted(
                    TIME.format(event.getInstant()),
                    event.getLevel(),
                    event.getFormattedMessage())));
    if (event.getThrowableProxy() != null) {
      secrets
          .hide(ThrowableProxyUtil.asString(event.getThrowableProxy()))
          .lines()
          .forEach(host::warn);
    }
  }
}
