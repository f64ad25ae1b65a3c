package cineload.film;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** Splits OMDb's lists, in which a comma may also stand inside a name or a remark. */
public final class Credits {
  private static final Pattern REMARK = Pattern.compile("\\([^()]*\\)");

  /** A suffix that belongs to the preceding name, as in "Robert Downey, Jr." and "Norse, Old". */
  private static final Pattern TAIL =
      Pattern.compile(
          "(?:[JS]n?r|Inc|Ltd|Esq)\\.?|II|III|IV|M\\.D\\.|Ph\\.?"
              + " ?D\\.?|Old|Ancient|North|South|(?:The )?[\\w ]*Republic of(?: the)?");

  private Credits() {}

  /** The names in their order, each once, without remarks such as "(novel)". */
  public static List<String> split(@Nullable String list) {
    if (list == null) {
      return List.of();
    }
    List<String> names = new ArrayList<>();
    for (String part : StringUtils.normalizeSpace(withoutRemarks(list)).split(",", -1)) {
      String name = part.trim();
      if (!names.isEmpty()
          && (name.length() < 8 || name.contains("Republic"))
          && TAIL.matcher(name).matches()) {
        names.add(names.remove(names.size() - 1) + ", " + name);
      } else if (!name.isEmpty() && !name.equals("N/A")) {
        names.add(name);
      }
    }
    return names.size() < 2 ? names : List.copyOf(new LinkedHashSet<>(names));
  }

  private static String withoutRemarks(String list) {
    String rest = list.indexOf('(') < 0 ? list : REMARK.matcher(list).replaceAll("");
    return rest.equals(list) ? list : withoutRemarks(rest);
  }
}
