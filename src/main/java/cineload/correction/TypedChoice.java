package cineload.correction;

import cineload.problem.Problem;
import cineload.title.Question;
import cineload.title.Wanted;
import cineload.title.Words;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads what a user has typed to correct a row, in a misses file or after "fix". */
public final class TypedChoice {
  static final String SKIP = "skip";
  private static final Pattern MARK =
      Pattern.compile("(?iu)" + Words.anyOf("yes", "no") + "|ok(ay)?|keep|none|same|[-?]+");
  private static final Pattern NUMBER = Pattern.compile("#?(\\d)(?:[.,]0{0,2}|\\))?");
  private static final String AFTER_A_CORRECTION =
      "If you have corrected the row before, \"undo\" brings its candidates back. ";

  private TypedChoice() {}

  public static boolean isSkip(String typed) {
    return typed.strip().equalsIgnoreCase(SKIP);
  }

  /**
   * Returns a film to look for, or nothing for no film.
   *
   * @param candidates the ids of the row's candidates
   * @param asFilm reads an id, a link or a title
   * @param refusal makes the problem to throw from its cause
   */
  static Optional<Question> read(
      String typed,
      List<String> candidates,
      Function<String, Wanted> asFilm,
      Function<String, Problem> refusal) {
    Matcher numbered = NUMBER.matcher(typed);
    if (isSkip(typed)) {
      return Optional.empty();
    } else if (numbered.matches()) {
      int number = Integer.parseInt(numbered.group(1));
      if (number < 1 || number > candidates.size()) {
        throw refusal.apply(
            "the row has no candidate %d. %sFor a film of that name, add its year."
                .formatted(number, candidates.isEmpty() ? AFTER_A_CORRECTION : ""));
      }
      return Optional.of(Question.byId(candidates.get(number - 1)));
    } else if (MARK.matcher(typed).matches()) {
      throw refusal.apply(
          "\"%s\" names no film. Write a candidate's number, an IMDb id, a title or skip. For a film of that name, add its year."
              .formatted(typed));
    }
    Wanted wanted = asFilm.apply(typed);
    if (wanted instanceof Wanted.Unusable bad) {
      throw refusal.apply(bad.reason() + ".");
    }
    return Optional.of((Question) wanted);
  }
}
