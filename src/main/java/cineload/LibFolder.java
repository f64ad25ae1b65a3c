package cineload;

import static java.util.Objects.requireNonNullElse;

import java.io.File;
import java.io.IOException;
import java.lang.instrument.Instrumentation;
import java.net.URISyntaxException;
import java.nio.file.Path;
import java.util.List;
import java.util.jar.JarFile;

/** Puts the jars in lib/ on the class path, where Camel finds components and JDBC its drivers. */
public final class LibFolder {
  private LibFolder() {}

  /** Java calls this before {@code main}, since the manifest names this class. */
  public static void agentmain(String unused, Instrumentation java)
      throws IOException, URISyntaxException {
    Path jar = Path.of(LibFolder.class.getProtectionDomain().getCodeSource().getLocation().toURI());
    // The launcher names the one beside itself, since a clean build empties the jar's folder.
    for (String folder :
        List.of(jar.resolveSibling("lib").toString(), System.getProperty("cineload.lib", ""))) {
      for (File file :
          requireNonNullElse(
              new File(folder).listFiles((in, name) -> name.endsWith(".jar")), new File[0])) {
        try (JarFile added = new JarFile(file)) {
          java.appendToSystemClassLoaderSearch(added);
        } catch (IOException e) {
          System.err.println(file + " is not a jar that can be read: " + e.getMessage());
          System.exit(2);
        }
      }
    }
  }
}
