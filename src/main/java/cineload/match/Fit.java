package cineload.match;

import cineload.film.Film;
import cineload.film.Kind;
import cineload.title.Spelling;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/** A work that a reading may mean. */
record Fit(Work work, Reading reading, Likeness likeness, int yearsOff) {
  static final int WELL_KNOWN_VOTES = 5_000;

  /** An entry with fewer votes may be a stray record rather than a film that anyone means. */
  private static final int FEW_VOTES = 100;

  /** Given to every work, so that two with hardly any are about even. */
  private static final int BASE_VOTES = 20;

  static final int MOST_YEARS_OFF = 2;

  static Optional<Fit> of(Work work, Reading reading) {
    int yearsOff = reading.yearsOff(work.film().year());
    if (yearsOff > MOST_YEARS_OFF || !reading.allows(work)) {
      return Optional.empty();
    }
    Likeness likeness = Likeness.of(reading, work);
    boolean fits =
        switch (likeness) {
          case DIFFERENT -> false;
          case SHORTENED -> !reading.isBold() && work.film().votes() >= WELL_KNOWN_VOTES;
          case TRANSLATION -> !reading.isBold();
          default -> true;
        };
    return fits ? Optional.of(new Fit(work, reading, likeness, yearsOff)) : Optional.empty();
  }

  Film film() {
    return work.film();
  }

  /** How much speaks for it: its votes, cut for each way in which the row is not just so. */
  double weight() {
    double year = yearsOff == 0 ? 1 : yearsOff == 1 ? 0.02 : 0.0003;
    return (film().votes() + BASE_VOTES) * likeness.chance * year * (isUnaskedSeries() ? 0.1 : 1);
  }

  /** Whether it may be loaded if it leads. One that may not is still a rival to the others. */
  boolean isLoadable() {
    if (reading.isBold() || likeness == Likeness.SHORTENED) {
      return (reading.year() != null
              && yearsOff == 0
              && isWellKnown()
              && !isUnaskedSeries()
              && !reading.cutsSubtitle())
          || (yearsOff <= 1 && isCredited());
    }
    // A series runs for years, so one that began a year off is no evidence against a film.
    return yearsOff <= (isUnaskedSeries() ? 0 : 1)
        && !(likeness == Likeness.ARTICLE && isObscure());
  }

  /** Whether the words that were left out are the name of its director. */
  boolean isCredited() {
    String name = Spelling.letters(reading.leftOut());
    return name.length() > 3
        && Stream.of(Objects.toString(film().director(), "").split(", ", -1))
            .anyMatch(
                director ->
                    Spelling.letters(director).equals(name)
                        || Spelling.letters(StringUtils.substringAfterLast(director, ' '))
                            .equals(name));
  }

  private boolean isUnaskedSeries() {
    return work.isSeries() && reading.kind() != Kind.SERIES;
  }

  boolean isObscure() {
    return film().votes() < FEW_VOTES;
  }

  boolean isWellKnown() {
    return film().votes() >= WELL_KNOWN_VOTES;
  }

  boolean hasWholeTitle() {
    return likeness != Likeness.SHORTENED && !reading.isBold();
  }

  String reason() {
    String matched =
        "matched by "
            + likeness.words
            + (reading.isBold() ? " without \"" + reading.leftOut() + "\"" : "")
            + (isCredited() ? ", its director," : "");
    if (reading.year() == null) {
      return StringUtils.stripEnd(matched, ",")
          + (reading.decade() == null ? "; no year was given" : " and decade");
    }
    return yearsOff == 0
        ? matched + " and year"
        : StringUtils.stripEnd(matched, ",")
            + "; the year is one off ("
            + film().year()
            + ", not "
            + reading.year()
            + ")";
  }
}
