package cineload.web;

import java.util.Collection;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** A filter of the catalogue, as a choice in its form. */
public record Menu(String field, String label, List<Item> items) {
  /** The empty value leaves the filter out. */
  public record Item(String value, String text, boolean chosen) {}

  /** A value in the address is offered too, so that the form shows all that is in force. */
  static Menu of(
      Call call,
      String field,
      String label,
      String none,
      Collection<?> values,
      UnaryOperator<String> text) {
    String chosen = call.text(field);
    return new Menu(
        field,
        label,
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
