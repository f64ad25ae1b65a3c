package cineload.match;

import cineload.film.Credits;
import cineload.film.Film;
import cineload.film.Kind;
import cineload.title.Spelling;
import java.util.Optional;
import org.apache.commons.lang3.StringUtils;

/** A work that a reading may mean, with how well their titles, years and directors agree. */
record Fit(
    Work work,
    Reading reading,
    TitleSimilarity similarity,
    int yearsOff,
    Directors.Agreement director) {
  static Optional<Fit> of(Work work, Reading reading) {
    Film film = work.film();
    int yearsOff = reading.yearsOff(film.year());
    if (yearsOff > Thresholds.MOST_YEARS_OFF
        || !reading.allows(work)
        || reading.wasSeenBefore(film.year())) {
      return Optional.empty();
    }
    TitleSimilarity similarity = TitleSimilarity.of(reading, work);
    boolean fits =
        switch (similarity) {
          case DIFFERENT -> false;
          case SHORTENED -> !reading.isLoose() && film.votes() >= Thresholds.KNOWN_VOTES;
          case LISTED_SHORT_FORM, TRANSLATION -> !reading.isLoose();
          default -> true;
        };
    return fits
        ? Optional.of(
            new Fit(
                work,
                reading,
                similarity,
                yearsOff,
                Directors.compare(reading.clues().director(), film)))
        : Optional.empty();
  }

  Film film() {
    return work.film();
  }

  /** How likely the work is meant: its votes, times a factor for title, year, director and type. */
  double weight() {
    double year =
        yearsOff == 0 ? 1 : yearsOff == 1 ? Thresholds.ONE_YEAR_OFF : Thresholds.TWO_YEARS_OFF;
    double directed =
        switch (director) {
          case SAME -> Thresholds.SAME_DIRECTOR;
          case UNKNOWN -> 1;
          case OTHER -> Thresholds.OTHER_DIRECTOR;
        };
    return (film().votes() + Thresholds.BASE_VOTES)
        * similarity.chance
        * year
        * directed
        * (hasBothTitles() ? Thresholds.BOTH_TITLES : 1)
        * (isUnaskedSeries() ? Thresholds.UNASKED_SERIES : 1);
  }

  /**
   * Whether the work may be loaded if it leads. A work that may not still competes with the others.
   * Unless its director confirms it, a work is never loaded with two discrepancies, such as an
   * altered title and a year that is one off.
   */
  boolean isLoadable() {
    if (isCredited() || (director == Directors.Agreement.SAME && !reading.cutsSubtitle())) {
      return yearsOff <= 1;
    } else if (director == Directors.Agreement.OTHER) {
      return reading.year() != null && hasExactTitleAndYear();
    } else if (!hasWholeTitle()) {
      // Words after a series' name may be a subtitle or an episode's name. Either way, the row
      // means that series.
      boolean fitsType =
          isUnaskedSeries()
              ? reading.isLoose() && reading.year() != null && isWellKnown()
              : !reading.cutsSubtitle();
      return yearsOff == 0 && fitsType && (reading.year() == null ? isEverydayTitle() : isKnown());
    }
    // A series' year must be exact, unless the row asks for a series.
    boolean altered = similarity == TitleSimilarity.ARTICLE;
    return yearsOff <= (altered || isUnaskedSeries() ? 0 : 1) && !(altered && isObscure());
  }

  /** Whether the row has a popular film's everyday name: shortened, or with a description added. */
  private boolean isEverydayTitle() {
    return film().votes() >= Thresholds.POPULAR_VOTES
        && reading.isDistinctive()
        && (!reading.isLoose() || LooseReadings.leavesOutDescription(reading));
  }

  boolean isConfirmedByDirector() {
    return director == Directors.Agreement.SAME || isCredited();
  }

  /** Whether the words that were left out are the name of its director. */
  boolean isCredited() {
    String name = reading.isLoose() ? Spelling.letters(reading.leftOut()) : "";
    return name.length() > 3
        && Credits.split(film().director()).stream()
            .anyMatch(
                person ->
                    Spelling.letters(person).equals(name)
                        || Spelling.letters(StringUtils.substringAfterLast(person, ' '))
                            .equals(name));
  }

  private boolean hasBothTitles() {
    return !reading.otherTitles().isEmpty()
        && work.isCalled(reading.title())
        && reading.otherTitles().stream()
            .anyMatch(other -> !Spelling.fold(other).equals(reading.key()) && work.isCalled(other));
  }

  private boolean isUnaskedSeries() {
    return work.isSeries() && reading.kind() != Kind.SERIES;
  }

  boolean isObscure() {
    return film().votes() < Thresholds.FEW_VOTES;
  }

  boolean isKnown() {
    return film().votes() >= Thresholds.KNOWN_VOTES;
  }

  boolean isWellKnown() {
    return film().votes() >= Thresholds.WELL_KNOWN_VOTES;
  }

  boolean hasWholeTitle() {
    return similarity != TitleSimilarity.SHORTENED && !reading.isLoose();
  }

  /** Whether this fit is strong enough that works with longer titles need not be looked up. */
  boolean rulesOutShortForms() {
    return isWellKnownByThisTitle() && reading.clues().director() == null && isLoadable();
  }

  boolean isWellKnownByThisTitle() {
    return hasWholeTitle()
        && isWellKnown()
        && (similarity != TitleSimilarity.ARTICLE || reading.year() != null);
  }

  /** Whether the row has the work's whole title except for an ending such as "Part One". */
  boolean isFirstPart() {
    return !reading.isLoose()
        && TitleKeys.withoutFirstPart(film().title())
            .map(Spelling::fold)
            .filter(reading.key()::equals)
            .isPresent();
  }

  boolean hasExactTitleAndYear() {
    return hasWholeTitle() && similarity != TitleSimilarity.ARTICLE && yearsOff == 0;
  }

  Grade grade() {
    return hasExactTitleAndYear() && director != Directors.Agreement.OTHER
        ? Grade.EXACT
        : Grade.NEAR;
  }

  String reason() {
    String matched =
        "matched by "
            + similarity.words
            + (reading.isLoose() ? " without \"" + reading.leftOut() + "\"" : "")
            + (isConfirmedByDirector() ? ", its director," : "");
    String doubt =
        director == Directors.Agreement.OTHER ? "; its director is " + film().director() : "";
    if (reading.year() == null) {
      return StringUtils.stripEnd(matched, ",")
          + (reading.decade() == null ? "; no year was given" : " and decade");
    }
    return yearsOff == 0
        ? matched + " and year" + doubt
        : StringUtils.stripEnd(matched, ",")
            + "; the year is one off ("
            + film().year()
            + ", not "
            + reading.year()
            + ")";
  }
}
