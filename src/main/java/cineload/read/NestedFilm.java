package cineload.read;

import cineload.read.choice.Role;
import cineload.read.choice.Roles;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import org.apache.commons.lang3.StringUtils;

/** Finds the film in a record that nests it in an object of any name, such as "subject". */
final class NestedFilm {
  private NestedFilm() {}

  /**
   * The roles in the outermost nested object that has a title and a year or an id. There are none
   * if the top level already identifies the film.
   */
  static Roles roles(List<String> names) {
    Columns top = new Columns(names, Roles.NONE);
    if (top.hasIds() || (top.nameFilms() && top.hasYears())) {
      return Roles.NONE;
    }
    List<Roles> objects =
        names.stream()
            .filter(name -> name.indexOf('.') > 0 && !name.contains(" "))
            .map(name -> name.substring(0, name.lastIndexOf('.') + 1))
            .filter(prefix -> !ColumnName.isOfOtherFilms(prefix) && !prefix.startsWith("episode"))
            .distinct()
            .sorted(Comparator.comparingInt(prefix -> StringUtils.countMatches(prefix, '.')))
            .map(prefix -> inObject(prefix, names))
            .filter(roles -> roles.has(Role.TITLE))
            .toList();
    return objects.stream()
        .filter(roles -> roles.has(Role.YEAR) || roles.has(Role.ID))
        .findFirst()
        .or(
            () ->
                objects.stream()
                    .filter(
                        roles ->
                            !top.nameFilms() && !roles.get(Role.TITLE).get(0).matches("(?i).*name"))
                    .findFirst())
        .orElse(Roles.NONE);
  }

  private static Roles inObject(String prefix, List<String> names) {
    Columns inner =
        new Columns(
            names.stream()
                .filter(name -> name.startsWith(prefix))
                .map(name -> name.substring(prefix.length()))
                .toList(),
            Roles.NONE);
    Map<Role, List<String>> roles = new EnumMap<>(Role.class);
    roles.put(Role.TITLE, inner.titles);
    roles.put(Role.OTHER_TITLE, inner.originalTitles);
    roles.put(Role.YEAR, inner.years.isEmpty() ? inner.releaseDates : inner.years);
    roles.put(Role.ID, inner.ids);
    roles.put(Role.TYPE, inner.types);
    roles.values().removeIf(List::isEmpty);
    roles.replaceAll((role, columns) -> columns.stream().map(prefix::concat).toList());
    return new Roles(roles);
  }
}
