package cineload.web;

import cineload.library.FilmQuery;
import cineload.library.Filter;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/** A filter of the catalogue, as a choice in its form. */
public record Menu(String id, String field, String label, List<Item> items) {
  /** The empty value leaves the filter out. */
  public record Item(String value, String text, boolean chosen) {}

  /** What a filter's menu offers. */
  record Offer(
      Filter filter, String label, String none, Collection<?> values, UnaryOperator<String> text) {
    Offer(Filter filter, String label, Collection<?> values) {
      this(filter, label, "Any", values, value -> value);
    }

    /**
     * Returns a menu for each chosen value. An unset menu is added if no value is chosen, and also
     * for the list filters, since several lists can be combined.
     */
    Stream<Menu> menus(FilmQuery query) {
      List<String> chosen = new ArrayList<>(query.values(filter));
      boolean combines = filter == Filter.LIST || filter == Filter.NOT_IN;
      if (chosen.size() < values.size() && (chosen.isEmpty() || combines)) {
        chosen.add("");
      }
      return IntStream.range(0, chosen.size()).mapToObj(place -> menu(place, chosen.get(place)));
    }

    private Menu menu(int place, String chosen) {
      return new Menu(
          filter.parameter() + "-" + place,
          filter.parameter(),
          place == 0 ? label : "And " + StringUtils.uncapitalize(label),
          Stream.of(Stream.of(""), values.stream().map(Object::toString), Stream.of(chosen))
              .flatMap(each -> each)
              .distinct()
              .map(
                  value ->
                      new Item(
                          value, value.isEmpty() ? none : text.apply(value), value.equals(chosen)))
              .toList());
    }
  }
}
