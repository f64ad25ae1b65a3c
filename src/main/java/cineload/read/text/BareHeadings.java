package cineload.read.text;

import cineload.read.stream.Limits;
import cineload.title.HeadingLabels;
import cineload.title.ListItems;
import cineload.title.Spelling;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.apache.commons.lang3.StringUtils;

/**
 * How a list sets off headings that have no markup. This is decided from many lines, since "1984"
 * and "War" could be headings or films.
 */
enum BareHeadings {
  NONE,
  /** The list has no pattern but uses lower case, so a genre in capitals is a heading. */
  GENRES_IN_CAPITALS,
  /** Headings stand above items with bullets or numbers. */
  ABOVE_ITEMS,
  /** Headings are the outer items of a nested list. */
  OUTER_ITEMS,
  /** Headings are the first lines of paragraphs. */
  AFTER_GAPS,
  /** Headings start the list and recur in it, with nothing to set them off. */
  RECURRING;

  private static final Pattern CAPITALS = Pattern.compile("\\p{Lu}[\\p{Lu} &/'-]{2,40}");

  static BareHeadings of(String head) {
    List<String> lines = new ArrayList<>();
    List<Integer> openers = new ArrayList<>();
    boolean gap = true;
    for (String line : head.lines().limit(10L * Limits.HEAD_LINES).toList()) {
      if (!words(line).isEmpty()) {
        // A blank line right below a heading does not start a new paragraph.
        if (gap && !(openers.contains(lines.size() - 1) && isLabel(lines.get(lines.size() - 1)))) {
          openers.add(lines.size());
        }
        lines.add(line);
      }
      gap = line.isBlank();
    }
    List<Integer> labels =
        IntStream.range(0, lines.size() - 1)
            .filter(i -> HeadingLabels.is(words(lines.get(i))) && !lines.get(i).startsWith("#"))
            .boxed()
            .toList();
    List<Integer> aboveDeeper =
        labels.stream().filter(i -> depth(lines.get(i + 1)) > depth(lines.get(i))).toList();
    if (aboveDeeper.stream().anyMatch(i -> depth(lines.get(i)) == 0)) {
      return ABOVE_ITEMS;
    }
    if (aboveDeeper.size() > 1) {
      return OUTER_ITEMS;
    }
    long opened = openers.stream().map(lines::get).filter(BareHeadings::isLabel).count();
    List<String> known = labels.stream().filter(openers::contains).map(lines::get).toList();
    // A single number among titles in capitals is a title, not a heading.
    if (opened > 1
        && 3 * opened >= 2L * openers.size()
        && (known.size() > 1
            || known.stream().anyMatch(line -> !StringUtils.isNumeric(words(line))))) {
      return AFTER_GAPS;
    }
    if (labels.size() > 2
        && labels.get(0) < 2
        && labels.stream().noneMatch(i -> labels.contains(i + 1) || depth(lines.get(i)) > 0)) {
      return RECURRING;
    }
    return head.chars().anyMatch(Character::isLowerCase) ? GENRES_IN_CAPITALS : NONE;
  }

  /** Whether a line is a heading. Right below another heading, "1917" is taken for a film. */
  boolean isHeading(String line, boolean afterGap, boolean belowHeading) {
    return switch (this) {
      case NONE -> false;
      case GENRES_IN_CAPITALS -> afterGap && isCapitals(line) && HeadingLabels.isGenre(line);
      case ABOVE_ITEMS -> isLabel(line);
      case OUTER_ITEMS -> depth(line) == 1 && HeadingLabels.is(words(line));
      case AFTER_GAPS -> afterGap && isLabel(line);
      case RECURRING -> !belowHeading && depth(line) == 0 && HeadingLabels.is(words(line));
    };
  }

  private static boolean isLabel(String line) {
    return depth(line) == 0 && (HeadingLabels.is(words(line)) || isCapitals(line));
  }

  private static boolean isCapitals(String line) {
    return CAPITALS.matcher(words(line)).matches();
  }

  /** A line without the marks around its words. */
  static String words(String line) {
    return StringUtils.strip(ListItems.unmarked(Spelling.normalizeSpaces(line)), "#*_=-~[]: ");
  }

  /** 0 for a line without a bullet or number; otherwise 1 plus its indentation. */
  static int depth(String line) {
    return ListItems.isMarked(line) ? 1 + line.length() - line.stripLeading().length() : 0;
  }
}
