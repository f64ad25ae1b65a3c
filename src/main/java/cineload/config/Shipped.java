package cineload.config;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.UncheckedIOException;
import org.apache.commons.io.IOUtils;

/** The routes, the schema, its migrations and the known exports, as the jar carries them. */
public final class Shipped {
  private Shipped() {}

  /** The text of a file, by its path. */
  public static String text(String path) {
    try {
      return IOUtils.resourceToString("/cineload/shipped/" + path, UTF_8);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
