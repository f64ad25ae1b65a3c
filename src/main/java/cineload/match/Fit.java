package cineload.match;

import cineload.film.Film;
import cineload.film.Kind;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A film that agrees with a reading well enough to be loaded, if nothing better turns up. */
record Fit(Film film, Reading reading, Likeness likeness, int yearsOff) {
  /** An entry with fewer votes may be a stray record rather than a film that anyone means. */
  private static final int FEW_VOTES = 100;

  private static final int WELL_KNOWN_VOTES = 5_000;

  /** Best first. An obscure entry gives way only to a well-known film. */
  static Comparator<Fit> order(List<Fit> all) {
    boolean rival = all.stream().anyMatch(fit -> fit.isWellKnown() && fit.hasWholeTitle());
    return Comparator.<Fit, Boolean>comparing(fit -> rival && fit.isObscure())
        .thenComparing(fit -> !fit.hasWholeTitle())
        .thenComparingInt(fit -> fit.yearsOff)
        .thenComparing(Fit::likeness)
        .thenComparing(fit -> -fit.film.votes());
  }

  static Optional<Fit> of(Film film, Reading reading) {
    Fit fit =
        new Fit(film, reading, Likeness.of(reading, film.title()), yearsOff(reading, film.year()));
    boolean fits =
        switch (fit.likeness) {
          case WITH_BRACKETS, SAME, OTHER_TITLE -> fit.yearsOff <= 1;
          case ARTICLE -> fit.yearsOff <= 1 && !fit.isObscure();
          case SHORTENED -> reading.year() != null && fit.yearsOff == 0 && fit.isWellKnown();
          case DIFFERENT -> false;
        };
    return fits && hasKind(reading, film.type()) ? Optional.of(fit) : Optional.empty();
  }

  static int yearsOff(Reading reading, @Nullable Integer year) {
    if (reading.year() == null) {
      return 0;
    }
    return year == null ? Integer.MAX_VALUE : Math.abs(year - reading.year());
  }

  /** Games and episodes borrow the names of films, so they fit only a row that asks for them. */
  static boolean hasKind(Reading reading, @Nullable String type) {
    return reading.kind() != null
        ? reading.kind().word().equals(type)
        : !Kind.GAME.word().equals(type) && !Kind.EPISODE.word().equals(type);
  }

  boolean isObscure() {
    return film.votes() < FEW_VOTES;
  }

  boolean isWellKnown() {
    return film.votes() >= WELL_KNOWN_VOTES;
  }

  boolean hasWholeTitle() {
    return likeness != Likeness.SHORTENED;
  }

  String reason() {
    String matched = "matched by " + likeness.words();
    if (reading.year() == null) {
      return matched + "; no year was given";
    }
    return yearsOff == 0
        ? matched + " and year"
        : matched + "; the year is one off (" + film.year() + ", not " + reading.year() + ")";
  }
}
