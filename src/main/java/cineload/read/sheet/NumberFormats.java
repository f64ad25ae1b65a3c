package cineload.read.sheet;

import cineload.read.stream.Budget;
import cineload.read.stream.Limits;
import java.math.BigDecimal;
import java.math.MathContext;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.temporal.ChronoUnit;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;

/** Writes a workbook's numbers as text, each by the format of its cell's style. */
final class NumberFormats {
  private static final Pattern LITERALS = Pattern.compile("\"[^\"]*\"|\\[[^\\]]*\\]|\\\\.");

  private final Budget budget = new Budget("The list of number formats", 8 * Limits.MB);
  private final Map<Integer, String> codes = new HashMap<>();
  private short[] styles = new short[64];
  private int styleCount;
  private boolean from1904;

  void countDaysFrom1904(boolean on) {
    from1904 = on;
  }

  void addFormat(int id, String code) {
    budget.spend(100 + 2L * code.length());
    codes.put(id, code);
  }

  /** Adds the next style, which has the format of this id. */
  void addStyle(int format) {
    if (styleCount == styles.length) {
      styles = Arrays.copyOf(styles, styleCount + styleCount / 2);
    }
    styles[styleCount++] = (short) format;
  }

  String text(double number, int style) {
    int id = style < styleCount ? Short.toUnsignedInt(styles[style]) : 0;
    String code = LITERALS.matcher(codes.getOrDefault(id, "")).replaceAll("");
    if ((id >= 14 && id <= 17) || id == 22 || StringUtils.containsAny(code, "ydYD")) {
      LocalDate zero = from1904 ? LocalDate.of(1904, 1, 1) : LocalDate.of(1899, 12, 30);
      LocalDateTime date =
          zero.atStartOfDay().plus(Math.round(number * 86_400), ChronoUnit.SECONDS);
      return date.toString().replace("T00:00", "");
    }
    // A spreadsheet shows 15 digits; the rest is the noise of binary fractions.
    BigDecimal shown = BigDecimal.valueOf(number).round(new MathContext(15)).stripTrailingZeros();
    return Math.abs(shown.scale()) > 30 ? shown.toString() : shown.toPlainString();
  }
}
