package cineload.match;

import cineload.film.Kind;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** One request to OMDb: by id, by title, or as a search. */
public record Request(Mode mode, String text, @Nullable Integer year, @Nullable Kind kind) {
  /** The kinds of request, each with its prefix in the key of a stored answer. */
  public enum Mode {
    ID(""),
    TITLE("t="),
    SEARCH("s=");

    private final String mark;

    Mode(String mark) {
      this.mark = mark;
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

  String label() {
    return switch (mode) {
          case ID -> "id " + text;
          case TITLE -> "title \"" + text + "\"";
          case SEARCH -> "search \"" + text + "\"";
        }
        + (year == null ? "" : ", year " + year)
        + (kind == null ? "" : ", type " + kind.word());
  }

  /** The key under which the answer is stored. For a request by id, the key is the id. */
  public String key() {
    return mode == Mode.ID
        ? text
        : mode.mark
            + text.toLowerCase(Locale.ROOT)
            + "|"
            + (year == null ? "" : "&y=" + year)
            + (kind == null ? "" : "&type=" + kind.word());
  }
}
