package cineload.read.choice;

import cineload.title.Spelling;
import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonValue;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Pattern;

/**
 * The columns that the user, a source or the title index assigned to roles. If a role is missing,
 * the columns' names decide. If a role has an empty list, no column has that role.
 */
public record Roles(@JsonValue Map<Role, List<String>> columns) {
  public static final Roles NONE = new Roles(Map.of());

  private static final Pattern NUMBER = Pattern.compile("(?:Column )?([1-9]\\d{0,2})");

  @JsonCreator(mode = JsonCreator.Mode.DELEGATING)
  public Roles {
    columns = Collections.unmodifiableMap(new TreeMap<>(columns));
  }

  public static Roles of(Role role, String... names) {
    return new Roles(Map.of(role, List.of(names)));
  }

  public boolean has(Role role) {
    return columns.containsKey(role);
  }

  public List<String> get(Role role) {
    return columns.getOrDefault(role, List.of());
  }

  /** The role's columns, as this header spells them. */
  public List<String> in(List<String> header, Role role) {
    return get(role).stream().flatMap(name -> find(name, header).stream()).distinct().toList();
  }

  /** Whether a column of this header was given the role. */
  public boolean gives(Role role, String column, List<String> header) {
    return has(role) && in(header, role).contains(column);
  }

  /** Merges in the other roles. Where both have a role, this object's columns are kept. */
  public Roles or(Roles others) {
    Map<Role, List<String>> both = new HashMap<>(others.columns);
    both.putAll(columns);
    return new Roles(both);
  }

  /** Finds a column by its name, ignoring case and spacing, or by its number counted from 1. */
  public static Optional<String> find(String wanted, List<String> header) {
    if (header.contains(wanted)) {
      return Optional.of(wanted);
    } else if (wanted.matches("[1-9]\\d{0,2}") && Integer.parseInt(wanted) <= header.size()) {
      return Optional.of(header.get(Integer.parseInt(wanted) - 1));
    }
    String letters = Spelling.letters(wanted);
    return header.stream()
        .filter(
            column ->
                column.strip().equalsIgnoreCase(wanted)
                    || (!letters.isEmpty() && Spelling.letters(column).equals(letters)))
        .findFirst();
  }

  static boolean isNumber(String column) {
    return NUMBER.matcher(column).matches();
  }
}
