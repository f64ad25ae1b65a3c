package cineload.read.source;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonValue;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.apache.commons.io.FilenameUtils;
import org.apache.commons.io.IOCase;
import org.apache.commons.lang3.StringUtils;

/** Patterns for cell values, by column. A "*" stands for any text, and case does not matter. */
public record CellPatterns(@JsonValue Map<String, List<String>> byColumn) {
  public static final CellPatterns NONE = new CellPatterns(Map.of());

  @JsonCreator(mode = JsonCreator.Mode.DELEGATING)
  public CellPatterns {
    byColumn = Collections.unmodifiableMap(new TreeMap<>(byColumn));
  }

  public static boolean anyFits(List<String> patterns, String text) {
    return patterns.stream()
        .anyMatch(pattern -> FilenameUtils.wildcardMatch(text, pattern, IOCase.INSENSITIVE));
  }

  /** The first column whose cell is not empty and matches one of the column's patterns. */
  public Optional<String> fittingColumn(Map<String, String> cells) {
    for (Map.Entry<String, List<String>> each : byColumn.entrySet()) {
      String cell = StringUtils.left(cells.getOrDefault(each.getKey(), "").strip(), 200);
      if (!cell.isEmpty() && anyFits(each.getValue(), cell)) {
        return Optional.of(each.getKey());
      }
    }
    return Optional.empty();
  }
}
