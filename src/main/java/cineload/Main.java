package cineload;

import cineload.cli.Cineload;
import cineload.cli.Host;
import cineload.db.Json;
import cineload.read.Layout;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.nio.file.Path;
import java.time.Clock;
import java.time.ZoneId;
import java.util.concurrent.CompletableFuture;

/** The jar's entry point. */
public final class Main {
  private Main() {}

  public static void main(String[] arguments) {
    // From Java 24 on, a call to Unsafe prints a warning.
    System.setProperty("io.netty.noUnsafe", "true");
    // Jackson is slow to start, and every command needs it soon.
    var unused =
        CompletableFuture.runAsync(() -> Json.read(Json.write(Layout.EMPTY), Layout.class));
    // System.out would hide a full disk and a closed pipe.
    Host host =
        new Host(
            Path.of(""),
            System.getenv(),
            System.in,
            new FileOutputStream(FileDescriptor.out),
            System.err,
            Clock.system(ZoneId.systemDefault()));
    System.exit(Cineload.run(host, arguments));
  }
}
