package cineload.db.imports;

import cineload.db.Database;
import cineload.db.Sql;
import cineload.match.Status;
import java.util.Collection;
import java.util.List;
import java.util.Set;

/** Keeps imports in step with their lookups, inside the transaction that changes those. */
public record Tally(Database database, Deliveries deliveries) {
  /** Rows of one import that have one status. */
  record Share(int importId, String state, int size) {}

  /**
   * Counts the rows of these lookups under a new status. Call it before changing the lookups.
   *
   * @param rewrite whether finished imports should have their results written again
   */
  public Affected move(Collection<Integer> lookups, Status to, boolean rewrite) {
    List<Share> shares = shares(lookups);
    shares.forEach(share -> shift(share.importId, Status.of(share.state), to, share.size));
    if (to != Status.PENDING) {
      deliveries.addRowsOf(lookups);
    }
    return rewrite ? reopen(shares) : Affected.NONE;
  }

  /** Has the imports with rows of these lookups finish anew. */
  public Affected reopen(Collection<Integer> lookups) {
    return reopen(shares(lookups));
  }

  private Affected reopen(List<Share> shares) {
    if (shares.isEmpty()) {
      return Affected.NONE;
    }
    // One that is still being read may be another process's, so it is not waited for.
    String recorded =
        " WHERE state IN ('loading', 'finished') AND id IN "
            + Sql.ids(shares.stream().map(Share::importId).toList());
    database.update(
        "UPDATE import SET state = 'loading', finished_at = NULL, revision = revision + 1"
            + recorded);
    return new Affected(
        shares.stream().mapToInt(Share::size).sum(),
        Set.copyOf(database.numbers("SELECT id FROM import" + recorded)));
  }

  public void shift(int importId, Status from, Status to, int rows) {
    if (from != to) {
      database.update(
          "UPDATE import SET %1$s = %1$s - ?, %2$s = %2$s + ?, revision = revision + 1 WHERE id = ?"
              .formatted(from.word(), to.word()),
          rows,
          rows,
          importId);
    }
  }

  private List<Share> shares(Collection<Integer> lookups) {
    return database
        .sql(
            "SELECT e.import_id, l.state, COUNT(*) AS size FROM lookup l JOIN entry e ON e.lookup_id = l.id WHERE l.id IN %s GROUP BY e.import_id, l.state"
                .formatted(Sql.ids(lookups)))
        .query(Share.class)
        .list();
  }
}
