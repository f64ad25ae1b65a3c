package cineload.web;

import cineload.read.ColumnChoice;
import cineload.read.diary.DiaryChoice;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;

/** The model of an upload's preview, in which its columns can be changed. */
public record PreviewForm(
    String name, List<Uploads.Previewed> seen, String refusal, List<Role> roles) {
  /** The choice of one role's column. With no options to offer, its name is typed. */
  public record Role(String field, String label, String value, List<Option> options) {
    public boolean hasOptions() {
      return !options.isEmpty();
    }
  }

  /** A column that can be chosen. */
  public record Option(String column, boolean chosen) {}

  static PreviewForm of(String name, ColumnChoice choice, Uploads.Previewed seen) {
    List<String> header =
        seen.lists().stream()
            .flatMap(list -> list.header().stream())
            .distinct()
            .limit(200)
            .toList();
    List<Role> roles = new ArrayList<>(header.size() < 2 ? List.of() : roles(choice, header));
    DiaryChoice diary = choice.diary();
    if (!diary.equals(DiaryChoice.NONE)
        || seen.lists().stream().anyMatch(list -> !list.doubts().isEmpty())) {
      roles.add(
          role(
              "ratingScale",
              "Best rating",
              Objects.toString(diary.scale(), ""),
              List.of("4", "5", "10", "20", "100")));
      roles.add(
          role(
              "dateOrder",
              "Date order",
              Objects.toString(diary.order(), ""),
              List.of("DMY", "MDY", "YMD")));
    }
    return new PreviewForm(name, List.of(seen), "", roles);
  }

  static PreviewForm refused(String name, ColumnChoice choice, String cause) {
    return new PreviewForm(name, List.of(), cause, roles(choice, List.of()));
  }

  private static List<Role> roles(ColumnChoice given, List<String> header) {
    ColumnChoice choice = given.required() ? given : ColumnChoice.NONE;
    return List.of(
        role("titleColumn", "Title column", choice.title(), header),
        role("yearColumn", "Year column", choice.year(), header),
        role("idColumn", "IMDb id column", choice.id(), header));
  }

  private static Role role(String field, String label, String value, List<String> header) {
    return new Role(
        field,
        label,
        value,
        Stream.concat(
                header.stream(),
                Stream.of(value).filter(typed -> !typed.isEmpty() && !header.isEmpty()))
            .distinct()
            .map(column -> new Option(column, column.equals(value)))
            .toList());
  }
}
