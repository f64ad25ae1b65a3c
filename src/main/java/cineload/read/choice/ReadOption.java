package cineload.read.choice;

import cineload.problem.Problem;
import java.nio.charset.Charset;
import java.util.Locale;
import org.apache.commons.lang3.EnumUtils;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.text.CaseUtils;
import org.jspecify.annotations.Nullable;

/** An option for how a list is read. Each is both a command-line flag and an upload parameter. */
public enum ReadOption {
  TITLE_COLUMN(Role.TITLE, "The column of titles, by name or number."),
  OTHER_TITLE_COLUMN(Role.OTHER_TITLE, "The column of original or translated titles."),
  YEAR_COLUMN(Role.YEAR, "The column of years of release."),
  ID_COLUMN(Role.ID, "The column of IMDb ids."),
  DIRECTOR_COLUMN(Role.DIRECTOR, "The column of directors."),
  RATING_COLUMN(Role.RATING, "The column of your ratings."),
  DATE_COLUMN(Role.DATE, "The column of your viewings' dates."),
  SEEN_COLUMN(Role.SEEN, "The column that says whether you have seen a film."),
  RATING_SCALE(null, "The best possible rating, such as 5, if the file does not show it."),
  DATE_ORDER(null, "dmy, mdy or ymd, if the file does not show it."),
  PROFILE(null, "Whose rows to take from a history with several profiles, or all."),
  VERSIONS(null, "replace or add: whether this list's new versions replace the earlier ones."),
  SHEET(null, "The one sheet to read, by name or number."),
  ENCODING(null, "The encoding of a text file, such as windows-1250.");

  /** The value that cancels an earlier choice. */
  public static final String AUTO = "auto";

  /** The value which says that no column has the role. */
  public static final String NONE = "none";

  public static final String ALL_PROFILES = "all";

  public final @Nullable Role role;
  public final String description;

  ReadOption(@Nullable Role role, String description) {
    this.role = role;
    this.description = description;
  }

  /** Such as "--title-column". */
  public String flag() {
    return "--" + name().toLowerCase(Locale.ROOT).replace('_', '-');
  }

  /** Such as "titleColumn". */
  public String parameter() {
    return CaseUtils.toCamelCase(name(), false, '_');
  }

  /** Such as "Title column". */
  public String label() {
    return StringUtils.capitalize(name().toLowerCase(Locale.ROOT).replace('_', ' '))
        .replace("Id ", "IMDb id ");
  }

  /** Advice for the user on how to set this option to the given value. */
  public String advice(String value) {
    return "load the file again with %s %s (on the page: preview it first)"
        .formatted(flag(), value);
  }

  /** Refuses a value that this option cannot take. */
  void check(String value) {
    if (value.equals(AUTO)) {
      return;
    } else if (this == RATING_SCALE && !value.matches("[1-9]\\d?|100")) {
      throw Problem.usage(
          "The rating scale is the best possible rating, from 1 to 100, such as 5.");
    } else if (this == DATE_ORDER && !EnumUtils.isValidEnumIgnoreCase(DayOrder.class, value)) {
      throw Problem.usage("The date order must be dmy, mdy or ymd.");
    } else if (this == VERSIONS && !EnumUtils.isValidEnumIgnoreCase(VersionRule.class, value)) {
      throw Problem.usage("Versions must be replace or add.");
    } else if (this == ENCODING && !(value.matches("\\w[\\w-]*") && Charset.isSupported(value))) {
      throw Problem.usage("The encoding must be a name such as windows-1250 or Shift_JIS.");
    }
  }
}
