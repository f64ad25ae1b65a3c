package cineload.db.migration;

import cineload.config.Drafts;
import cineload.config.Shipped;
import cineload.db.Database;
import cineload.db.Dialect;
import cineload.db.Sql;
import cineload.problem.Problem;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.jdbc.core.ConnectionCallback;

/**
 * Takes the tables from one version to the current one: the scripts that alter tables, schema.sql
 * for the new ones, and then the scripts that move data, together with the version.
 *
 * <p>On SQLite all that is one transaction. MySQL commits each ALTER by itself, so a run after a
 * kill passes over the errors that say that a step is done.
 */
record Migration(Database database) {
  private static final Logger LOG = LoggerFactory.getLogger(Migration.class);

  /** A column or key that is to go is gone, or one that is to come is there. */
  private static final Set<Integer> MYSQL_ALREADY_DONE = Set.of(1054, 1060, 1061, 1068, 1075, 1091);

  private static final int MYSQL_NOT_GRANTED = 1142;
  private static final Pattern VIEW = Pattern.compile("\\s*(CREATE|DROP) .*?VIEW (\\w+)");

  void keepCopy(int from) {
    if (from > 0 && from < Schema.VERSION && database.dialect() == Dialect.SQLITE) {
      LOG.warn(
          "Upgrading the database to schema version {}. As it was, it is kept in {}",
          Schema.VERSION,
          copyAside(from));
    }
  }

  void run(int from) {
    boolean upgrade = from > 0 && from < Schema.VERSION;
    ConnectionCallback<Boolean> steps =
        connection -> {
          // A large table takes longer to alter than any other statement may.
          connection.setNetworkTimeout(Runnable::run, 0);
          connection.setAutoCommit(false);
          try (Statement statement = connection.createStatement()) {
            for (String step :
                upgrade ? scripts(from, database.dialect().word()) : List.<String>of()) {
              alter(statement, step);
            }
            for (String step : statements(Shipped.text("schema.sql"))) {
              create(statement, step);
            }
            for (String step : upgrade ? scripts(from, "data") : List.<String>of()) {
              statement.execute(step);
            }
            statement.execute("UPDATE cineload SET schema_version = " + Schema.VERSION);
          } catch (SQLException e) {
            if (upgrade && e.getErrorCode() == MYSQL_NOT_GRANTED) {
              throw askAdministrator(connection, from);
            }
            throw e;
          }
          connection.commit();
          return true;
        };
    database.unprepared().execute(steps);
  }

  private void alter(Statement statement, String step) throws SQLException {
    try {
      statement.execute(step);
    } catch (SQLException e) {
      if (database.dialect() == Dialect.SQLITE || !MYSQL_ALREADY_DONE.contains(e.getErrorCode())) {
        throw e;
      }
    }
  }

  /** A view of the user's own is never dropped, and one that cannot be made stops nothing. */
  private static void create(Statement statement, String step) throws SQLException {
    Matcher view = VIEW.matcher(step);
    if (!view.lookingAt()) {
      statement.execute(step);
    } else if (view.group(1).equals("CREATE")) {
      try {
        statement.execute(step);
      } catch (SQLException e) {
        LOG.warn(
            "The view {} was not made: {}. To have it, apply schema.sql by hand, which replaces any"
                + " view of that name.",
            view.group(2),
            e.getMessage());
      }
    }
  }

  private Path copyAside(int version) {
    Path copy = database.file().resolveSibling("cineload.version-" + version + ".db");
    Path draft = copy.resolveSibling("." + copy.getFileName() + ".part");
    try {
      Files.deleteIfExists(draft);
      database.unprepared().update("VACUUM INTO ?", draft.toAbsolutePath().toString());
      Drafts.publish(draft, copy);
      return copy;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static Problem askAdministrator(Connection connection, int from) throws SQLException {
    try (Statement statement = connection.createStatement();
        ResultSet who = statement.executeQuery("SELECT DATABASE(), CURRENT_USER()")) {
      who.next();
      String rights = "ALTER, CREATE, CREATE VIEW, INDEX ON `" + who.getString(1) + "`.*";
      String account =
          "'%s'@'%s'"
              .formatted(
                  StringUtils.substringBeforeLast(who.getString(2), "@"),
                  StringUtils.substringAfterLast(who.getString(2), "@"));
      return Problem.usage(
          "The tables have schema version %d and need version %d, but this account may not alter them. Nothing was changed. As an administrator, run: GRANT %s TO %s; Then run \"cineload status\" once, and take the rights back: REVOKE %3$s FROM %4$s;"
              .formatted(from, Schema.VERSION, rights, account));
    }
  }

  private static List<String> scripts(int from, String part) {
    return IntStream.rangeClosed(from + 1, Schema.VERSION)
        .mapToObj(version -> Shipped.text("migrations/" + version + "." + part + ".sql"))
        .flatMap(script -> statements(script).stream())
        .toList();
  }

  private static List<String> statements(String script) {
    return Stream.of(Sql.withoutComments(script).split(";", -1))
        .filter(step -> !step.isBlank())
        .toList();
  }
}
