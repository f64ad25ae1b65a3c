package cineload.imports;

import java.util.Optional;
import java.util.regex.Pattern;
import org.apache.commons.codec.digest.DigestUtils;
import org.apache.commons.lang3.StringUtils;

/** Decides which file names belong to versions of the same list. */
public final class ListNames {
  /** A full date, perhaps with a time. A name with only a year or a month is a separate list. */
  private static final Pattern DATE =
      Pattern.compile(
          "(?i)(?<!\\d)((?:19|20)\\d\\d)([-_.]?)(0\\d|1[0-2])\\2([0-3]\\d)((?:[-_T"
              + " ]\\d\\d(?:[-_.:]?\\d\\d){1,2})?)(?:z|-utc)?(?!\\d)");

  /** A date with the year first or last, together with the separator before it. */
  private static final Pattern ANY_DATE =
      Pattern.compile("[-_ .]*(?:" + DATE + "|(?<!\\d)\\d\\d[-.]\\d\\d[-.](?:19|20)\\d\\d(?!\\d))");

  /** What browsers and file managers add to a name that is taken. */
  private static final Pattern COPY =
      Pattern.compile("(?i)(?: ?\\(\\d{1,2}\\)|(?: -)? copy(?: \\d)?)+(?=\\.\\w|$)");

  private ListNames() {}

  /**
   * The key that all versions of a list share. It is a hash, because SQLite and MySQL compare names
   * differently.
   */
  public static String key(String list) {
    String file = file(list);
    String plain = COPY.matcher(ANY_DATE.matcher(file).replaceAll("")).replaceFirst("");
    return DigestUtils.sha256Hex(plain + list.substring(file.length()));
  }

  /** The key that all versions of a file share, whichever lists the file holds. */
  public static String fileKey(String list) {
    return key(file(list));
  }

  /** The name of the zip or workbook that a list is in, or else the list's own name. */
  public static String file(String list) {
    return list.startsWith("/") ? list : StringUtils.substringBefore(list, '/');
  }

  /** Whether both names have a date, and the first has the earlier. */
  static boolean isDatedBefore(String list, String other) {
    return date(list)
        .flatMap(own -> date(other).filter(later -> own.compareTo(later) < 0))
        .isPresent();
  }

  private static Optional<String> date(String list) {
    return DATE.matcher(file(list))
        .results()
        .findFirst()
        .map(found -> StringUtils.getDigits(found.group()));
  }
}
