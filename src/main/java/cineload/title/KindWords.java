package cineload.title;

import cineload.film.Kind;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The words by which lists name a type of work. */
public final class KindWords {
  private static final Map<String, Kind> KINDS = new HashMap<>();
  private static final Set<String> OTHER_MEDIA = Words.letters("kind.other");
  private static final Set<String> OTHER_TYPES = Words.letters("kind.other_as_type");

  static {
    for (Kind kind : EnumSet.complementOf(EnumSet.of(Kind.FILM_OR_MINISERIES))) {
      Words.of("kind." + kind.word()).forEach(word -> KINDS.put(Spelling.letters(word), kind));
    }
  }

  private KindWords() {}

  /** The kind that a word names; other words, such as "DVD", name none. */
  public static @Nullable Kind named(String word) {
    String wanted = Spelling.letters(word);
    boolean series = wanted.contains("serie") && !wanted.contains("episod");
    return KINDS.getOrDefault(wanted, series ? Kind.SERIES : null);
  }

  /** Whether a word names a medium other than film, television or games, such as a book. */
  public static boolean isOtherMedium(String word) {
    return !word.isEmpty() && OTHER_MEDIA.contains(Spelling.letters(word));
  }

  /**
   * Like {@link #isOtherMedium}, for a column of types. There, "Theatre" means a play and not the
   * place where a film was seen.
   */
  public static boolean isOtherType(String word) {
    return isOtherMedium(word) || OTHER_TYPES.contains(Spelling.letters(word));
  }
}
