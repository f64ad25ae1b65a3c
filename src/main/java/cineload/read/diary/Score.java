package cineload.read.diary;

import cineload.title.Spelling;
import cineload.title.Words;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/**
 * A rating as it is written.
 *
 * @param outOf its scale, if the cell gives that, as "4/5", "80%" and "★★★★" do
 */
record Score(double value, @Nullable Integer outOf) {
  private static final String OUT_OF = "(?:/|" + Words.anyOf("out_of") + ")";
  private static final Pattern NUMBER =
      Pattern.compile(
          "(?iu)(\\d{1,3}(?:[.,]\\d{1,20})?|[.,]\\d|(?=½)) ?(½)? ?(?:%s ?([1-9]\\d{0,2})(?:[.,]0)?|(%%))? ?(?:[★⭐*]|%s)?"
              .formatted(OUT_OF, Words.anyOf("column.stars")));
  private static final Pattern STARS = Pattern.compile("([★⭐*]{1,10}) ?(½|1/2)?([☆✩]{0,9})");
  private static final Pattern IN_HEADING =
      Pattern.compile(
          "(?iu)(?:%s|(?<!\\d)[01] ?(?:-|–|to)) ?([1-9]\\d{0,2})(?!\\d)".formatted(OUT_OF));

  static Optional<Score> parse(String cell) {
    String text =
        Spelling.normalizeSpaces(cell.replace("\uFE0F", "").replaceFirst("\\([^()\\d]*\\)$", ""));
    Matcher number = NUMBER.matcher(text);
    if (number.matches()) {
      String scale = number.group(4) != null ? "100" : number.group(3);
      return Optional.of(
          new Score(
              Double.parseDouble("0" + number.group(1).replace(',', '.'))
                  + (number.group(2) == null ? 0 : 0.5),
              scale == null ? null : Integer.valueOf(scale)));
    }
    Matcher stars = STARS.matcher(text);
    if (!stars.matches()) {
      return Optional.empty();
    }
    double value = stars.group(1).length() + (stars.group(2) == null ? 0 : 0.5);
    int empty = stars.group(3).length();
    return Optional.of(
        new Score(value, empty == 0 ? null : Integer.valueOf((int) Math.ceil(value) + empty)));
  }

  static boolean isInStars(String cell) {
    return StringUtils.containsAny(cell, "★⭐*");
  }

  /** The scale in a heading such as "Rating (1-5)" or "Score /10". */
  static Optional<Integer> scaleIn(String heading) {
    return IN_HEADING
        .matcher(heading)
        .results()
        .map(found -> Integer.valueOf(found.group(1)))
        .findFirst();
  }

  static String withoutScale(String heading) {
    return IN_HEADING.matcher(heading).replaceAll("");
  }

  /** The rating on a scale of 0 to 10; empty if its scale is unknown or the value exceeds it. */
  Optional<Double> onTen(@Nullable Integer otherwise) {
    return Optional.ofNullable(outOf == null ? otherwise : outOf)
        .filter(scale -> value <= scale)
        .map(scale -> Math.round(100 * value / scale) / 10.0);
  }
}
