package cineload.imports;

import static java.util.stream.Collectors.joining;

import cineload.db.Hash;
import cineload.db.Sql;
import java.util.Collection;
import java.util.stream.Stream;

/** A set of rows, given as an SQL condition that uses the table aliases of {@link RowSql}. */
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

  /** The two halves of an import's rows, as a parallel stream. */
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
    // The variants are safe to splice into SQL, because they contain no text from the user.
    String pairs =
        keys.stream()
            .map(key -> "(X'" + key.question().hex() + "','" + key.variant() + "')")
            .collect(joining(","));
    // The test of the question alone lets both engines use their index.
    return asking(keys.stream().map(OutcomeKey::question).toList())
        .and(keys.isEmpty() ? "1 = 0" : "(e.question, " + RowSql.VARIANT + ") IN (" + pairs + ")");
  }

  public RowSet and(String further) {
    return new RowSet(index, condition + " AND (" + further + ")");
  }

  /** The FROM and WHERE clauses of a query for these rows. */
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
    // Without the hint, MySQL scans the whole table when its statistics are out of date.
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
