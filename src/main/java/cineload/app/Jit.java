package cineload.app;

import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import javax.management.JMException;
import javax.management.ObjectName;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Has HotSpot's optimising compiler work in smaller pieces. With many connections on few cores it
 * otherwise spends a whole load on a few huge methods while the rest runs unoptimised;
 * docs/performance.md has the figures. A jar cannot carry JVM flags, so this is a directive.
 */
final class Jit {
  private static final Logger LOG = LoggerFactory.getLogger(Jit.class);
  private static final String DIRECTIVE = "[{match: \"*.*\", c2: {MaxNodeLimit: 12000}}]";

  private Jit() {}

  static void tune(Path scratch) {
    try {
      Path file = Files.writeString(scratch.resolve("jit.json"), DIRECTIVE);
      ManagementFactory.getPlatformMBeanServer()
          .invoke(
              new ObjectName("com.sun.management:type=DiagnosticCommand"),
              "compilerDirectivesAdd",
              new Object[] {new String[] {'"' + file.toString() + '"'}},
              new String[] {String[].class.getName()});
    } catch (IOException | JMException | RuntimeException e) {
      LOG.debug("This JVM takes no compiler directives.", e);
    }
  }
}
