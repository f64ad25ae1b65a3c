package cineload;

import cineload.cli.Cineload;
import cineload.cli.Host;
import java.nio.file.Path;
import java.time.Clock;

/** The jar's entry point. */
public final class Main {
  private Main() {}

  public static void main(String[] arguments) {
    Host host =
        new Host(
            Path.of(""), System.getenv(), System.in, System.out, System.err, Clock.systemUTC());
    System.exit(Cineload.run(host, arguments));
  }
}
