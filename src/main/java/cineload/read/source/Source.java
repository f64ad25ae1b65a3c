package cineload.read.source;

import static java.util.Objects.requireNonNullElse;

import cineload.read.choice.DayOrder;
import cineload.read.choice.Roles;
import cineload.read.choice.VersionRule;
import cineload.title.Spelling;
import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.databind.PropertyNamingStrategies;
import com.fasterxml.jackson.databind.annotation.JsonNaming;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * One layout of a known export. docs/sources.md explains each field. The source is stored with the
 * import, so that a later change to its YAML file does not change what was loaded.
 *
 * @param columns groups of column names; a list is recognised if it has one name from each group
 */
@JsonInclude(JsonInclude.Include.NON_DEFAULT)
@JsonNaming(PropertyNamingStrategies.KebabCaseStrategy.class)
public record Source(
    String name,
    List<List<String>> columns,
    boolean noOtherColumns,
    List<String> fileNames,
    List<String> links,
    Roles roles,
    @Nullable Integer ratingScale,
    @Nullable DayOrder dateOrder,
    @Nullable String timeZone,
    @Nullable VersionRule versions,
    boolean allSeen,
    boolean episodesInTitles,
    boolean noSeries,
    CellPatterns skipIf,
    CellPatterns seenIf) {
  /** For a list that is no known export. */
  public static final Source NONE =
      new Source(
          "",
          List.of(),
          false,
          List.of(),
          List.of(),
          Roles.NONE,
          null,
          null,
          null,
          null,
          false,
          false,
          false,
          CellPatterns.NONE,
          CellPatterns.NONE);

  /** Supplies defaults for the fields that the YAML file omits. */
  public Source {
    name = requireNonNullElse(name, "");
    columns = requireNonNullElse(columns, List.of());
    fileNames = requireNonNullElse(fileNames, List.of());
    links = requireNonNullElse(links, List.of());
    roles = requireNonNullElse(roles, Roles.NONE);
    skipIf = requireNonNullElse(skipIf, CellPatterns.NONE);
    seenIf = requireNonNullElse(seenIf, CellPatterns.NONE);
  }

  /** Whether this source says what the columns mean, and not only how titles are written. */
  public boolean describesColumns() {
    return !roles.columns().isEmpty() || ratingScale != null;
  }

  /**
   * @param header the list's column names, each reduced to its plain letters
   */
  boolean recognises(String fileName, Set<String> header, List<Map<String, String>> firstRows) {
    return (!noOtherColumns || header.size() == columns.size())
        && columns.stream()
            .allMatch(names -> names.stream().map(Spelling::letters).anyMatch(header::contains))
        && (fileNames.isEmpty() || CellPatterns.anyFits(fileNames, fileName))
        && (links.isEmpty()
            || 2 * firstRows.stream().filter(this::hasLink).count() > firstRows.size());
  }

  private boolean hasLink(Map<String, String> row) {
    return row.values().stream().anyMatch(cell -> links.stream().anyMatch(cell::startsWith));
  }
}
