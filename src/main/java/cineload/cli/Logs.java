package cineload.cli;

import ch.qos.logback.classic.Level;
import ch.qos.logback.classic.LoggerContext;
import ch.qos.logback.classic.PatternLayout;
import ch.qos.logback.classic.spi.ILoggingEvent;
import ch.qos.logback.classic.spi.ThrowableProxy;
import ch.qos.logback.core.AppenderBase;
import cineload.config.Secrets;
import cineload.problem.Problem;
import java.util.function.Consumer;
import org.slf4j.LoggerFactory;

/**
 * The appender of logback.xml. It sends the log to the command's standard error, without secrets.
 */
public final class Logs extends AppenderBase<ILoggingEvent> {
  private static volatile Consumer<String> target = System.err::println;

  private final PatternLayout layout = new PatternLayout();

  /** A service tells what it does; a command tells only what goes wrong. */
  static void sendTo(Host host, Secrets secrets, boolean service) {
    target = text -> secrets.hide(text).lines().forEach(host::warn);
    ((LoggerContext) LoggerFactory.getILoggerFactory())
        .getLogger("cineload")
        .setLevel(service ? Level.INFO : Level.WARN);
  }

  public void setPattern(String pattern) {
    layout.setContext(getContext());
    layout.setPattern(pattern);
    layout.start();
  }

  @Override
  protected void append(ILoggingEvent event) {
    if (!(event.getThrowableProxy() instanceof ThrowableProxy thrown
        && Problem.isInterruption(thrown.getThrowable()))) {
      target.accept(layout.doLayout(event));
    }
  }
}
