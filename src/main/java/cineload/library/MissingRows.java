package cineload.library;

import static java.util.stream.Collectors.joining;

import cineload.db.Database;
import cineload.db.Json;
import cineload.imports.Counts;
import cineload.imports.ListNames;
import cineload.imports.RowSet;
import cineload.imports.RowSql;
import cineload.match.Status;
import cineload.read.Layout;
import cineload.read.diary.Diary;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/**
 * The rows of one file that have a rating or a viewing but no film yet, and so are missing from the
 * user's history.
 *
 * @param importId the first of the file's imports that has such rows
 * @param awaitsProfile whether all its rows are missing, until the user picks their profile
 */
public record MissingRows(int importId, String file, Counts counts, boolean awaitsProfile) {
  private static final String MISSING =
      "e.viewings LIKE ? AND "
          + RowSql.STATUS
          + " IN ('unsure', 'not_found', 'invalid', 'failed', 'pending')";

  /** Returns the missing rows of all imports that are not replaced, the newest file first. */
  static List<MissingRows> of(Database database, String year) {
    Map<Integer, MissingRows> byFile = new TreeMap<>(Comparator.reverseOrder());
    record Candidate(int id, int firstId, String name) {}
    for (Candidate each :
        database
            .sql(
                "SELECT id, first_id, name FROM import WHERE state <> 'forgotten' AND replaced_by"
                    + " IS NULL AND total > loaded + identified + skipped + no_film ORDER BY id")
            .query((row, n) -> new Candidate(row.getInt(1), row.getInt(2), row.getString(3)))
            .list()) {
      database.scan(
          RowSql.SELECT
              + RowSql.STATUS
              + ", COUNT(*)"
              + RowSet.of(each.id).and(MISSING).sql()
              + "GROUP BY 1",
          row ->
              byFile
                  .computeIfAbsent(
                      each.firstId,
                      any ->
                          new MissingRows(
                              each.id,
                              ListNames.file(each.name),
                              new Counts(new EnumMap<>(Status.class)),
                              false))
                  .counts
                  .byStatus()
                  .merge(Status.of(row.getString(1)), row.getLong(2), Long::sum),
          year.isEmpty() ? "%" : ViewingDays.pattern(year));
    }
    database.scan(
        "SELECT id, first_id, name, total, layout FROM import WHERE state <> 'forgotten' AND"
            + " replaced_by IS NULL AND layout LIKE '%\"profiles\":{%'",
        row -> {
          Diary diary = Json.read(row.getString(5), Layout.class).diary();
          if (!diary.isEmpty() && diary.profiles() != null && diary.profiles().awaitChoice()) {
            byFile.putIfAbsent(
                row.getInt(2),
                new MissingRows(
                    row.getInt(1),
                    ListNames.file(row.getString(3)),
                    new Counts(Map.of(Status.PENDING, row.getLong(4))),
                    true));
          }
        });
    return List.copyOf(byFile.values());
  }

  public String describe() {
    if (awaitsProfile) {
      return "Your history lacks all of " + file + ", until you pick your profile.";
    }
    return "Your history lacks %s of %s: %s."
        .formatted(
            Counts.rows(counts.total()),
            file,
            counts.byStatus().entrySet().stream()
                .map(
                    each ->
                        each.getValue()
                            + " "
                            + (each.getKey() == Status.PENDING ? "waiting" : each.getKey().label()))
                .collect(joining(", ")));
  }
}
