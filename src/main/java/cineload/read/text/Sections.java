package cineload.read.text;

import cineload.read.stream.Line;
import cineload.title.HeadingLabels;
import cineload.title.Question;
import cineload.title.TitleStyle;
import cineload.title.Titles;
import org.apache.commons.lang3.StringUtils;

/** Follows the headings of a list line by line, to know the year or decade that a film is under. */
final class Sections {
  /** The level of a heading without markup. "#" headings are lower, and list items higher. */
  private static final int UNMARKED = 10;

  private final BareHeadings bare;
  private String period = "";
  private int level;
  private boolean afterBlank = true;
  private boolean empty;
  private boolean spaced;
  private boolean diary;

  Sections(BareHeadings bare) {
    this.bare = bare;
  }

  /** Takes the next line. Returns true if it is a heading that could be mistaken for a title. */
  boolean pass(Line line) {
    String written = line.cells().get(0);
    String text = line.cell(0);
    boolean noFilm = TypedLine.isNoFilm(text);
    boolean heading = !noFilm && bare.isHeading(written, afterBlank, empty);
    afterBlank = noFilm;
    if (BareHeadings.words(text).isEmpty()) {
      // A blank line or a rule ends an unmarked section, unless its heading is followed by one too.
      spaced |= empty;
      period = level == UNMARKED && !spaced ? "" : period;
    } else if (heading || noFilm) {
      open(written);
    } else {
      empty = false;
      period = level > UNMARKED && level(written) <= level ? "" : period;
    }
    return heading;
  }

  private void open(String heading) {
    String named = HeadingLabels.period(BareHeadings.words(heading)).orElse("");
    if (!named.isEmpty() || level(heading) <= level) {
      period = named;
      level = level(heading);
      spaced = false;
    }
    empty = true;
  }

  private static int level(String line) {
    int marks = line.length() - StringUtils.stripStart(line, "#").length();
    return marks > 0 && line.startsWith(" ", marks) ? marks : UNMARKED + BareHeadings.depth(line);
  }

  /** Adds the current heading's year or decade to the film, unless it is a year of viewing. */
  Line place(Line film) {
    diary = diary || (StringUtils.isNumeric(period) && isOlder(film, Integer.parseInt(period)));
    return diary && StringUtils.isNumeric(period) ? film : film.under(period);
  }

  /** A film over two years older than its heading shows that headings are years of viewing. */
  private static boolean isOlder(Line film, int heading) {
    return film.cells().stream()
        .filter(TypedLine::isDated)
        .map(cell -> Titles.parse(cell, TitleStyle.TYPED))
        .anyMatch(
            wanted ->
                wanted instanceof Question asked
                    && asked.year() != null
                    && asked.year() < heading - 2);
  }
}
