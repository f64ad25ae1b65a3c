package cineload.web;

import static java.util.stream.Collectors.joining;

import cineload.lookup.Preview;
import cineload.read.ColumnsSeen;
import cineload.read.choice.ReadOption;
import cineload.read.choice.ReadOptions;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/**
 * The model of an upload's preview, in which its options can be changed.
 *
 * @param fields the options that this file may well need
 * @param more the others, which are shown on demand
 */
public record PreviewForm(
    String name,
    List<Uploads.Previewed> seen,
    String refusal,
    List<Field> fields,
    List<Field> more) {
  private static final List<ReadOption> OF_FILM =
      List.of(ReadOption.TITLE_COLUMN, ReadOption.YEAR_COLUMN, ReadOption.ID_COLUMN);

  /** One option. With no values to offer, its value is typed. */
  public record Field(String field, String label, String value, List<Choice> choices) {
    public boolean hasChoices() {
      return !choices.isEmpty();
    }
  }

  /** A value that can be chosen. */
  public record Choice(String value, boolean chosen) {}

  static PreviewForm of(String name, ReadOptions chosen, Uploads.Previewed seen) {
    String advice =
        seen.lists().stream().flatMap(list -> list.doubts().stream()).collect(joining())
            + (hasUnreadSheet(seen) ? ReadOption.SHEET.flag() : "");
    Uploads.Previewed worded =
        new Uploads.Previewed(
            seen.lists().stream().map(list -> list.withDoubts(PageWording::of)).toList(),
            seen.leftOut().stream()
                .map(
                    part ->
                        PageWording.of(part)
                            + (ColumnsSeen.in(part).isEmpty()
                                ? ""
                                : " Choose one as the title column above."))
                .toList(),
            seen.cost().withWords(PageWording::of));
    return form(name, chosen, List.of(worded), "", advice);
  }

  /** Returns true if a sheet was left out, so that the form can offer it and its columns. */
  private static boolean hasUnreadSheet(Uploads.Previewed seen) {
    return !seen.leftOut().isEmpty()
        && seen.lists().stream().anyMatch(list -> list.format().contains("sheet"));
  }

  static PreviewForm refused(String name, ReadOptions chosen, String cause) {
    return form(name, chosen, List.of(), PageWording.of(cause), cause);
  }

  /**
   * An option is shown first if it is the title, year or id column of a table, has a value, or is
   * named in the advice.
   */
  private static PreviewForm form(
      String name,
      ReadOptions chosen,
      List<Uploads.Previewed> seen,
      String refusal,
      String advice) {
    List<Preview.Part> lists = seen.stream().flatMap(each -> each.lists().stream()).toList();
    List<Field> first = new ArrayList<>();
    List<Field> more = new ArrayList<>();
    boolean table =
        lists.isEmpty()
            || seen.stream().anyMatch(PreviewForm::hasUnreadSheet)
            || lists.stream().anyMatch(list -> list.header().size() > 1);
    for (ReadOption option : ReadOption.values()) {
      String value = chosen.get(option).filter(given -> !given.equals(ReadOption.AUTO)).orElse("");
      List<String> offered =
          option == ReadOption.SHEET
              ? seen.stream()
                  .filter(PreviewForm::hasUnreadSheet)
                  .flatMap(PreviewForm::sheets)
                  .toList()
              : offered(option, lists, seen.stream().flatMap(each -> each.leftOut().stream()));
      boolean needed =
          (table && OF_FILM.contains(option)) || !value.isEmpty() || advice.contains(option.flag());
      List<Choice> choices =
          Stream.concat(
                  offered.stream(),
                  Stream.of(value).filter(typed -> !typed.isEmpty() && !offered.isEmpty()))
              .distinct()
              .map(each -> new Choice(each, each.equals(value)))
              .toList();
      if (option != ReadOption.PROFILE || needed) {
        (needed ? first : more).add(new Field(option.parameter(), option.label(), value, choices));
      }
    }
    return new PreviewForm(name, seen, refusal, first, more);
  }

  private static Stream<String> sheets(Uploads.Previewed seen) {
    return Stream.concat(
        seen.lists().stream().map(list -> StringUtils.substringAfter(list.name(), '/')),
        seen.leftOut().stream().map(sheet -> StringUtils.substringBefore(sheet, ". ")));
  }

  private static List<String> offered(
      ReadOption option, List<Preview.Part> lists, Stream<String> leftOut) {
    Stream<String> values =
        switch (option) {
          case RATING_SCALE -> Stream.of("4", "5", "10", "20", "100");
          case DATE_ORDER -> Stream.of("DMY", "MDY", "YMD");
          case PROFILE ->
              Stream.concat(
                  lists.stream().flatMap(list -> list.profiles().stream()),
                  Stream.of(ReadOption.ALL_PROFILES));
          case VERSIONS -> Stream.of("replace", "add");
          case SHEET, ENCODING -> Stream.empty();
          default ->
              Stream.concat(
                  Stream.concat(
                          lists.stream().flatMap(list -> list.header().stream()),
                          leftOut.flatMap(part -> ColumnsSeen.in(part).stream()))
                      .distinct()
                      .limit(200),
                  Stream.of(ReadOption.NONE).filter(any -> !lists.isEmpty()));
        };
    return values.toList();
  }
}
