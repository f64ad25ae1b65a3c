package cineload.omdb;

import static java.nio.charset.StandardCharsets.UTF_8;

import cineload.film.Kind;
import java.net.URLEncoder;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** One thing to ask OMDb. */
public record Request(Mode mode, String text, @Nullable Integer year, @Nullable Kind kind) {
  /** OMDb's three ways of asking, each with its parameter. */
  public enum Mode {
    ID("i"),
    TITLE("t"),
    SEARCH("s");

    private final String parameter;

    Mode(String parameter) {
      this.parameter = parameter;
    }
  }

  public static Request id(String imdbId) {
    return new Request(Mode.ID, imdbId, null, null);
  }

  public static Request title(String title, @Nullable Integer year, @Nullable Kind kind) {
    return new Request(Mode.TITLE, title, year, kind);
  }

  public static Request search(String title, @Nullable Kind kind) {
    return new Request(Mode.SEARCH, title, null, kind);
  }

  /** Equal for requests that OMDb answers alike. For a request by id, it is the id. */
  public String key() {
    return mode == Mode.ID
        ? text
        : mode.parameter + "=" + text.toLowerCase(Locale.ROOT) + "|" + filters();
  }

  /** The query string, without the API key. */
  public String query() {
    return mode.parameter + "=" + URLEncoder.encode(text, UTF_8) + filters() + "&plot=full";
  }

  private String filters() {
    return (year == null ? "" : "&y=" + year) + (kind == null ? "" : "&type=" + kind.word());
  }
}
