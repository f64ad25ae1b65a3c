package cineload.title;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Keeps a link to another film in a line's remark from being taken for the line's own film. */
final class RemarkLinks {
  private static final Pattern YEAR = Pattern.compile("\\(\\d{4}\\)|\\[\\d{4}\\](?!\\()");
  private static final Pattern PROSE = Pattern.compile("\\W{0,3}\\p{L}+ \\p{L}+ [^\\[]{0,200}\\[");
  private static final Pattern LINK = Pattern.compile("\\[([^\\[\\]]{1,200})\\]\\(");
  private static final Pattern OWN = Pattern.compile("(?iu)tt\\d|" + Words.anyOf("link.own"));
  private static final Pattern OTHER =
      Pattern.compile("(?iU)\\b" + Words.anyOf("link.other") + "(?!\\w)");

  private RemarkLinks() {}

  /** Cuts a typed line after its year if the rest of the line may refer to other films. */
  static String withoutOtherFilms(String line) {
    Matcher year = YEAR.matcher(line);
    if (!line.contains("tt") || !year.find()) {
      return line;
    }
    String film = line.substring(0, year.end());
    String remark = line.substring(year.end());
    // The year may stand inside the film's own link.
    boolean other =
        !remark.startsWith("](")
            && (PROSE.matcher(remark).lookingAt()
                || OTHER.matcher(remark).find()
                || (remark.contains("](")
                    && LINK.matcher(remark)
                        .results()
                        .noneMatch(link -> isOwn(link.group(1), film))));
    return other && !Spelling.letters(line.substring(0, year.start())).isEmpty() ? film : line;
  }

  private static boolean isOwn(String words, String film) {
    return OWN.matcher(words).find() || Spelling.letters(film).contains(Spelling.letters(words));
  }
}
