package cineload.migration;

import cineload.db.Database;
import cineload.db.Hash;
import cineload.db.Json;
import cineload.db.Paging;
import cineload.db.Sql;
import cineload.imports.EntryParameters;
import cineload.imports.HistoryColumns;
import cineload.imports.Import;
import cineload.imports.MessageMetadata;
import cineload.match.Namesakes;
import cineload.match.Status;
import cineload.match.Verdict;
import cineload.read.Row;
import cineload.title.Clues;
import cineload.title.Question;
import cineload.title.Wanted;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.HexFormat;
import java.util.List;
import java.util.Set;
import java.util.function.Function;

/** Copies the entries and the answers of version 2, whose keys were text. */
record Version2Rows(Database database, Namesakes namesakes) {
  private static final String HASHED = "sha256:";
  private static final int ANSWERS_AT_ONCE = 200;

  /** A key that was too long for its column was stored as its SHA-256. */
  static Hash hash(String key) {
    return key.startsWith(HASHED)
        ? Hash.of(HexFormat.of().parseHex(key.substring(HASHED.length())))
        : Hash.of(key);
  }

  void copyAnswers() {
    Paging.<String>after(last -> answersAfter(last.orElse("")))
        .forEach(
            keys ->
                database.updateEach(
                    "REPLACE INTO answer (request, imdb_id, body, fetched_at) SELECT ?, imdb_id,"
                        + " body, fetched_at FROM cineload2_answer WHERE request = ?",
                    keys.stream().map(key -> Sql.row(hash(key).bytes(), key)).toList()));
  }

  private List<String> answersAfter(String key) {
    return database.texts(
        "SELECT request FROM cineload2_answer WHERE request > ? ORDER BY request LIMIT ?",
        key,
        ANSWERS_AT_ONCE);
  }

  void copyEntries(Import of) {
    for (List<EntryParameters> rows = entriesAfter(of, 0);
        !rows.isEmpty();
        rows = entriesAfter(of, rows.get(rows.size() - 1).line())) {
      database.updateEach(
          """
          INSERT INTO entry (import_id, line, cells, question, variant, asked, unasked_status, unasked_reason, episode_of,
            rating, rated_on, viewings, address, message_key, correlation_id)
          VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)
          """,
          rows.stream()
              .map(
                  row ->
                      Sql.row(
                          row.importId(),
                          row.line(),
                          row.cells(),
                          row.question().bytes(),
                          row.variant(),
                          row.asked(),
                          row.unaskedStatus(),
                          row.unaskedReason(),
                          row.episodeOf(),
                          row.history().rating(),
                          row.history().ratedOn(),
                          row.history().viewings(),
                          row.metadata().address(),
                          row.metadata().messageKey(),
                          row.metadata().correlationId()))
              .toList());
    }
  }

  private List<EntryParameters> entriesAfter(Import of, int line) {
    Function<Row, Wanted> reader = of.layout().reader();
    return database
        .sql(
            """
            SELECT /*! STRAIGHT_JOIN */ k.rating, e.line, e.cells, l.asked, l.state, l.reason, k.rated_on, k.days,
              m.address, m.message_key, m.correlation_id
            FROM cineload2_entry e CROSS JOIN cineload2_lookup l ON l.id = e.lookup_id
            LEFT JOIN cineload2_entry_mark k ON k.lookup_id = e.lookup_id AND k.import_id = e.import_id AND k.line = e.line
            LEFT JOIN cineload2_entry_message m ON m.import_id = e.import_id AND m.line = e.line
            WHERE e.import_id = ? AND e.line > ? ORDER BY e.line LIMIT ?
            """,
            of.id(),
            line,
            of.layout().chunkRows())
        .query((row, n) -> entry(of, reader, row))
        .list();
  }

  /** No question was stored for a row that was invalid or held back. */
  private EntryParameters entry(Import of, Function<Row, Wanted> reader, ResultSet stored)
      throws SQLException {
    Row row = new Row(stored.getInt("line"), Json.read(stored.getString("cells"), Json.CELLS));
    String asked = stored.getString("asked");
    Status status = Status.of(stored.getString("state"));
    boolean unasked =
        asked == null && Set.of(Status.INVALID, Status.SKIPPED, Status.FAILED).contains(status);
    Wanted now = reader.apply(row);
    Wanted then = asked == null ? now : Json.read(asked, Question.class);
    EntryParameters entry =
        EntryParameters.of(
            of.id(),
            row,
            then,
            namesakes,
            unasked ? new Verdict.Miss(status, stored.getString("reason")) : null,
            new HistoryColumns(
                Sql.decimal(stored, 1),
                stored.getString("rated_on"),
                stored.getString("days"),
                null,
                null),
            new MessageMetadata(
                stored.getString("address"),
                stored.getString("message_key"),
                stored.getString("correlation_id")));
    return then instanceof Question question
            && now instanceof Question fuller
            && fuller.clues().episode() != null
        ? entry.withEpisodeIn(question.with(Clues.NONE.withEpisode(fuller.clues().episode())))
        : entry;
  }
}
