package cineload.config;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.UncheckedIOException;
import org.apache.commons.io.IOUtils;

/** Reads the files bundled in the jar: routes, the schema, migrations and export formats. */
public final class Shipped {
  private Shipped() {}

  public static String text(String path) {
    try {
      return IOUtils.resourceToString("/cineload/shipped/" + path, UTF_8);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
