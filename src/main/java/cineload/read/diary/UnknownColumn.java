package cineload.read.diary;

import cineload.title.Spelling;
import cineload.title.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.apache.commons.lang3.StringUtils;

/** Statistics on the first cells of a column whose name is not recognised. */
final class UnknownColumn {
  private static final int MOST_CELLS = 300;
  private static final int MOST_STATES = 12;

  private static final Pattern STATUS =
      Pattern.compile("(?iu)" + Words.anyOf("status.seen", "status.unseen").replace(" ", "[ _-]?"));
  private static final Set<String> EVENTS = Words.letters("status.event");
  private static final Pattern OF_RATING = word("of_rating");
  private static final Pattern OF_OWNER = word("of_owner");
  private static final Pattern OF_PUBLIC = word("of_public");
  private static final Pattern NOT_RATING = word("not_rating");
  private static final Pattern NOT_VIEWING = word("not_viewing");

  final String name;
  final ScoreColumn scores;
  final DateColumn dates;
  private final String words;
  private final boolean ofRating;
  private final List<String> cells = new ArrayList<>();

  UnknownColumn(String name) {
    this.name = name;
    words = Spelling.wordsOfName(StringUtils.left(name, 100));
    ofRating = says(OF_RATING);
    scores = new ScoreColumn(name, ColumnMeaning.RATING);
    dates = new DateColumn(name, ColumnMeaning.DATE);
  }

  private static Pattern word(String key) {
    return Pattern.compile("(?<![a-z])" + Words.anyOf(key) + "(?![a-z])");
  }

  private boolean says(Pattern word) {
    return word.matcher(words).find();
  }

  void see(String cell, DayFormat days) {
    // If the name suggests ratings, every cell is examined, since any may affect the scale.
    if (cells.size() < MOST_CELLS || ofRating) {
      scores.see(StringUtils.left(cell, 40));
    }
    if (cells.size() < MOST_CELLS) {
      cells.add(StringUtils.left(cell, 40));
      // A short number is more likely an id than a spreadsheet's count of days.
      if (cell.length() < 40 && !cell.matches("\\d{1,9}([.,]\\d+)?")) {
        dates.see(days.withLocalDay(cell));
      }
    }
  }

  boolean holdsStatus() {
    return hasFewStates() && cells.stream().anyMatch(STATUS.asMatchPredicate());
  }

  /** The values that mark viewings, if this column holds the event types of a log. */
  List<String> viewingEvents() {
    return cells.stream()
        .distinct()
        .filter(cell -> hasFewStates() && EVENTS.contains(Spelling.letters(cell)))
        .toList();
  }

  private boolean hasFewStates() {
    return !words.matches(".*(tag|note|comment|review).*")
        && cells.stream().distinct().count() <= MOST_STATES;
  }

  boolean holdsDates() {
    return 2 * dates.days > cells.size();
  }

  boolean mayHoldViewings() {
    return holdsDates() && !says(NOT_VIEWING) && !dates.isEarly();
  }

  /** Whether the column may hold the dates of a log's events. */
  boolean mayDateEvents() {
    return holdsDates() && (words.contains("creat") || mayHoldViewings());
  }

  /** Whether the column holds scores and is named as ratings other than the public's. */
  boolean isNamedAsRatings() {
    return ofRating
        && (!says(OF_PUBLIC) || says(OF_OWNER))
        && !says(NOT_RATING)
        && scores.holdsScores();
  }

  boolean isNamedAsOwn() {
    return says(OF_OWNER) && !says(OF_PUBLIC);
  }

  /** Whether the column's name or values suggest one person's ratings. */
  boolean mayHoldRatings() {
    return !scores.holdsAverages()
        && (isNamedAsRatings() || (!says(OF_PUBLIC) && !says(NOT_RATING) && looksRated()));
  }

  /** Whether the cells are stars, or small numbers that do not merely count the rows. */
  private boolean looksRated() {
    List<Score> given = cells.stream().flatMap(cell -> Score.parse(cell).stream()).toList();
    boolean plain =
        cells.stream().anyMatch(cell -> Score.isInStars(cell) || cell.matches(".*\\d/(5|10)"));
    boolean counting =
        given.size() > 1
            && IntStream.range(1, given.size())
                .allMatch(at -> given.get(at).value() == given.get(at - 1).value() + 1);
    return scores.holdsScores()
        && (plain
            || (!counting
                && !scores.exceeds(10)
                && given.stream().anyMatch(score -> score.value() > 2)));
  }
}
