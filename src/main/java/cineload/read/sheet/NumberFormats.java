package cineload.read.sheet;

import cineload.read.stream.Limits;
import cineload.read.stream.SizeBudget;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Pattern;
import org.apache.poi.ss.usermodel.BuiltinFormats;
import org.apache.poi.ss.usermodel.DataFormatter;
import org.apache.poi.ss.usermodel.DateUtil;

/** Writes a workbook's numbers as text, each by the format of its cell's style. */
final class NumberFormats {
  private static final Pattern LITERALS = Pattern.compile("\"[^\"]*\"|\\[[^\\]]*\\]|\\\\.");

  private static final Pattern DAY_OR_YEAR = Pattern.compile("(?i)^(?!standard).*[yd]");
  private static final int LAST_DAY = 2_958_465;

  private final DataFormatter formatter = new DataFormatter(Locale.US);
  private final SizeBudget budget = new SizeBudget("The list of number formats", 8 * Limits.MB);
  private final Map<Integer, String> codes = new HashMap<>();
  private short[] styles = new short[64];
  private int styleCount;
  private boolean from1904;

  void countDaysFrom1904(boolean on) {
    from1904 = on;
  }

  void addFormat(int id, String code) {
    if (!code.equals(codes.put(id, code))) {
      budget.spend(500 + 2L * code.length());
    }
  }

  /** Adds the next style, which has the format of this id. */
  void addStyle(int format) {
    if (styleCount == styles.length) {
      styles = Arrays.copyOf(styles, styleCount + styleCount / 2);
    }
    styles[styleCount++] = (short) format;
  }

  /** A number as it is displayed. A date is written in full, since "5/25/27" hides its century. */
  String text(double number, int style) {
    int id = style < styleCount ? Short.toUnsignedInt(styles[style]) : 0;
    if (id == 0) {
      return plain(number);
    }
    String code = codes.getOrDefault(id, Objects.toString(BuiltinFormats.getBuiltinFormat(id), ""));
    String letters = LITERALS.matcher(code).replaceAll("");
    boolean eastAsianDate =
        !codes.containsKey(id) && ((id >= 27 && id <= 36) || (id >= 50 && id <= 58));
    boolean isDate =
        eastAsianDate || (DAY_OR_YEAR.matcher(letters).find() && !letters.equalsIgnoreCase("yyyy"));
    if (isDate && number >= 0 && number < LAST_DAY) {
      return date(DateUtil.getLocalDateTime(number, from1904, true).toString());
    }
    return code.matches("(?i)|general|standard|@|reserved.*") || isDate
        ? plain(number)
        : shown(number, formatter.formatRawCellContents(number, id, code, from1904));
  }

  /** Removes the time from an ISO date and time if the time is midnight. */
  static String date(String iso) {
    return iso.replaceFirst("T00:00(:00(\\.0+)?)?Z?$", "");
  }

  /** The displayed text, or the plain number if the display only adds grouping or zeros. */
  static String shown(double number, String displayed) {
    String plain = plain(number);
    String digits = displayed.strip().replaceFirst("[.,]0{1,2}$", "").replaceAll("[,.'\\h]", "");
    return digits.equals(plain) || displayed.isBlank() ? plain : displayed.strip();
  }

  /** A spreadsheet shows 15 digits; the rest is the noise of binary fractions. */
  private static String plain(double number) {
    BigDecimal shown = BigDecimal.valueOf(number).round(new MathContext(15)).stripTrailingZeros();
    return Math.abs(shown.scale()) > 30 ? shown.toString() : shown.toPlainString();
  }
}
