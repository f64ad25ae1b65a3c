package cineload.title;

import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** The types of work that OMDb tells apart. */
public enum Kind {
  MOVIE(
      "movie|movies|film|filme|featurefilm|feature|tvmovie|short|shortfilm|tvshort|pelicula"
          + "|spielfilm"),
  /** Also any word with "serie" in it. */
  SERIES("show|shows|tv|tvshow"),
  EPISODE("episode|tvepisode|episodio|folge"),
  GAME("game|videogame");

  private final String words;

  Kind(String words) {
    this.words = "|" + words + "|";
  }

  /** The kind that a word names; other words, such as "DVD", name none. */
  public static @Nullable Kind named(String word) {
    String wanted = "|" + Spelling.letters(word) + "|";
    for (Kind kind : values()) {
      if (kind.words.contains(wanted)) {
        return kind;
      }
    }
    return wanted.contains("serie") && !wanted.contains("episod") ? SERIES : null;
  }

  /** OMDb's word for it. */
  public String word() {
    return name().toLowerCase(Locale.ROOT);
  }
}
