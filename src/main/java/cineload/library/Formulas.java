package cineload.library;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Keeps a spreadsheet from running a CSV cell as a formula, by an apostrophe in front. */
public final class Formulas {
  private static final Pattern FORMULA =
      Pattern.compile(
          "(?![-+]?(\\d+([.,]\\d+)*|[.,]\\d+)([eE][-+]?\\d+)?%?$|-$)(\\s*[-=+@＝＋－＠]|[\\t\\r])");

  private Formulas() {}

  public static List<String> disarm(List<? extends @Nullable Object> cells) {
    List<String> texts = new ArrayList<>(cells.size());
    for (Object cell : cells) {
      String text = Objects.toString(cell, "");
      texts.add(isFormula(text) ? "'" + text : text);
    }
    return texts;
  }

  /** The cell as it was before it was written out. */
  public static String restore(String cell) {
    return cell.startsWith("'") && isFormula(cell.substring(1)) ? cell.substring(1) : cell;
  }

  private static boolean isFormula(String text) {
    return !text.isEmpty()
        && !Character.isLetterOrDigit(text.charAt(0))
        && FORMULA.matcher(text).lookingAt();
  }
}
