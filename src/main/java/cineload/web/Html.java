package cineload.web;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.samskivert.mustache.Mustache;
import com.samskivert.mustache.Template;
import java.io.IOException;
import java.io.StringReader;
import java.io.UncheckedIOException;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.apache.commons.io.IOUtils;

/** Renders the templates, which escape every value. */
public final class Html {
  /** What every page has around its own part. */
  public record Frame(String title, Map<String, Boolean> on, String content) {}

  private static final Map<String, Template> TEMPLATES = new ConcurrentHashMap<>();
  private static final Mustache.Compiler COMPILER =
      Mustache.compiler()
          .emptyStringIsFalse(true)
          .zeroIsFalse(true)
          .withLoader(name -> new StringReader(resource(name + ".html")));

  private Html() {}

  static String page(String template, String title, Object model) {
    return render("frame", new Frame(title, Map.of(template, true), render(template, model)));
  }

  private static String render(String name, Object model) {
    return TEMPLATES
        .computeIfAbsent(name, any -> COMPILER.compile(resource(name + ".html")))
        .execute(model);
  }

  static String resource(String name) {
    try {
      return IOUtils.resourceToString("/cineload/web/" + name, UTF_8);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
