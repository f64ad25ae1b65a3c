package cineload.title;

import cineload.film.Kind;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The words by which lists name a type of work. */
public final class KindWords {
  private static final Map<Kind, String> WORDS =
      Map.of(
          Kind.MOVIE,
          "|movie|movies|film|filme|featurefilm|feature|tvmovie|short|shortfilm|tvshort|pelicula|spielfilm|",
          Kind.SERIES,
          "|show|shows|tv|tvshow|",
          Kind.EPISODE,
          "|episode|tvepisode|episodio|folge|",
          Kind.GAME,
          "|game|videogame|");

  private KindWords() {}

  /** The kind that a word names; other words, such as "DVD", name none. */
  public static @Nullable Kind named(String word) {
    String wanted = "|" + Spelling.letters(word) + "|";
    for (Map.Entry<Kind, String> kind : WORDS.entrySet()) {
      if (kind.getValue().contains(wanted)) {
        return kind.getKey();
      }
    }
    return wanted.contains("serie") && !wanted.contains("episod") ? Kind.SERIES : null;
  }
}
