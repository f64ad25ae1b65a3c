package cineload.imports;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.mapping;
import static java.util.stream.Collectors.toList;

import cineload.db.Hash;
import cineload.db.Sql;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Some rows, as a condition in the terms of {@link RowSql}. */
public record RowSet(String index, String condition) {
  /** The rows of an import after one line, up to and including another. */
  public static RowSet between(int importId, int after, int upTo) {
    return new RowSet(
        "PRIMARY",
        "e.import_id = " + importId + " AND e.line > " + after + " AND e.line <= " + upTo);
  }

  public static RowSet of(int importId) {
    return between(importId, 0, Integer.MAX_VALUE);
  }

  /** The two halves of an import's rows, to be read side by side. */
  public static Stream<RowSet> halves(Import of) {
    int middle = of.recordedLine() / 2;
    return Stream.of(between(of.id(), 0, middle), between(of.id(), middle, Integer.MAX_VALUE))
        .parallel();
  }

  public static RowSet at(int importId, Collection<Integer> lines) {
    return new RowSet("PRIMARY", "e.import_id = " + importId + " AND e.line IN " + Sql.ids(lines));
  }

  public static RowSet asking(Collection<Hash> questions) {
    return new RowSet("question", "e.question IN " + Hash.list(questions));
  }

  /** The rows whose result is, or will be, one of these outcomes. */
  public static RowSet having(Collection<OutcomeKey> keys) {
    Map<String, List<Hash>> byVariant =
        keys.stream()
            .collect(groupingBy(OutcomeKey::variant, mapping(OutcomeKey::question, toList())));
    RowSet rows = asking(keys.stream().map(OutcomeKey::question).toList());
    // cineload makes the variants, and they hold no text of the user's.
    return rows.and(
        byVariant.entrySet().stream()
            .map(
                each ->
                    RowSql.VARIANT
                        + " = '"
                        + each.getKey()
                        + "'"
                        + (byVariant.size() == 1
                            ? ""
                            : " AND e.question IN " + Hash.list(each.getValue())))
            .collect(joining(" OR ", "1 = 0" + (keys.isEmpty() ? "" : " OR "), "")));
  }

  public RowSet and(String further) {
    return new RowSet(index, condition + " AND (" + further + ")");
  }

  /** The FROM and WHERE of a query for them. */
  public String sql() {
    return sql("");
  }

  public String sql(String furtherJoin) {
    return joined(RowSql.OUTCOME + furtherJoin);
  }

  String sqlWithoutOutcomes() {
    return joined("");
  }

  private String joined(String joins) {
    // MySQL would read a whole table that has grown faster than its statistics.
    return " FROM entry e /*! FORCE INDEX ("
        + index
        + ") */"
        + RowSql.IMPORT
        + joins
        + " WHERE "
        + condition
        + " ";
  }
}
