package cineload.migration;

import static org.assertj.core.api.Assertions.assertThat;

import cineload.fixture.Db;
import cineload.fixture.Programs;
import cineload.fixture.Running;
import cineload.fixture.Sandbox;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.apache.commons.lang3.StringUtils;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The backup and the restore of docs/operations.md, with the account that it describes. */
class BackupTest {
  private static final String VIEWS =
      "SELECT f.Name, f.MyRating, r.Status, g.Genre, p.Name FROM my_film f JOIN my_row r ON"
          + " r.ImdbId = f.ImdbId JOIN movie_genre g ON g.ImdbId = f.ImdbId AND g.Genre = 'Crime'"
          + " JOIN movie_person p ON p.ImdbId = f.ImdbId AND p.Role = 'director' ORDER BY 1";
  private static final String AMELIE = "Amélie|8|loaded|Crime|Jean-Pierre Jeunet";

  @AutoClose private final Sandbox box = new Sandbox();

  /** SQLite gives 8 where MySQL gives 8.0. */
  private List<String> views() throws Exception {
    return box.sql(VIEWS).stream().map(row -> row.replace(".0|", "|")).toList();
  }

  private void load() throws Exception {
    box.run(0, "load", box.write("a.csv", "Title,Your Rating\nAmélie (2001),8\nZzz,10\n"));
  }

  private String database() {
    return StringUtils.substringAfterLast(box.env.get("CINELOAD_DB_URL"), '/');
  }

  /** Runs the docs' command that starts so, with this test's server, database and account. */
  private Running documented(String start, String user) throws Exception {
    Programs.require(StringUtils.substringBefore(start, ' '));
    String command =
        Sandbox.read(Path.of("docs/operations.md"))
            .lines()
            .filter(line -> line.startsWith(start))
            .findFirst()
            .orElseThrow();
    if (!user.isEmpty()) {
      int port = URI.create(box.env.get("CINELOAD_DB_URL").substring("jdbc:".length())).getPort();
      command =
          command
              .replaceFirst("-u \\w+ -p", "-h 127.0.0.1 -P " + port + " -u " + user)
              .replace(" films ", " " + database() + " ");
    }
    return box.process(List.of("sh", "-c", command));
  }

  private void useDocumentedAccount() throws Exception {
    String grant =
        StringUtils.substringBetween(Sandbox.fromDocs("operations.md", "MySQL"), "GRANT", "ON");
    box.sql("CREATE USER IF NOT EXISTS documented@localhost");
    box.sql("GRANT " + grant + " ON * TO documented@localhost");
    box.env.put("CINELOAD_DB_USER", "documented");
  }

  private void dump() throws Exception {
    box.use(Db.MARIADB);
    box.applySchemaByHand();
    useDocumentedAccount();
    load();
    documented("mysqldump", "documented").expect(0);
  }

  @Test
  void sqliteIsRestoredWhole() throws Exception {
    load();
    String before = box.dump();
    documented("sqlite3 data/cineload.db \".backup", "").expect(0);
    box.run(0, "forget", "--yes", "1");
    documented("sqlite3 data/cineload.db \".restore", "").expect(0);
    assertThat(box.dump()).isEqualTo(before);
    assertThat(views()).containsExactly(AMELIE);
  }

  @Test
  void mySqlIsRestoredWhole() throws Exception {
    dump();
    box.run(0, "forget", "--yes", "1");
    documented("mysql -u", "root").expect(0);
    assertThat(box.run(0, "status")).contains("a.csv").doesNotContain("WARN");
    assertThat(views()).containsExactly(AMELIE);
    int paid = box.omdb.requests();
    box.run(0, "load", box.write("b.txt", "Amélie (2001)\nZzz\n"));
    assertThat(box.omdb.requests()).isEqualTo(paid);
  }

  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void underAnotherNameTheViewsAreMadeAnew(boolean oldOneIsGone) throws Exception {
    dump();
    box.sql(oldOneIsGone ? "DROP DATABASE " + database() : "DELETE FROM movie_facet");
    box.use(Db.MARIADB);
    documented("mysql -u", "root").exitCode();

    useDocumentedAccount();
    assertThat(box.run(0, "status"))
        .contains("movie_genre", "mysql " + database() + " < schema.sql");
    box.env.put("CINELOAD_DB_USER", "root");
    assertThat(box.run(0, "status")).doesNotContain("WARN");
    assertThat(views()).containsExactly(AMELIE);
  }

  @ParameterizedTest
  @ValueSource(strings = {"cineload", "import", "outcome"})
  void aDumpThatEndsEarlyIsRefused(String firstLost) throws Exception {
    dump();
    Path dump = box.folder.resolve("films-backup.sql");
    Files.writeString(
        dump,
        StringUtils.substringBefore(
            Sandbox.read(dump), "DROP TABLE IF EXISTS `" + firstLost + "`"));
    box.use(Db.MARIADB);
    documented("mysql -u", "root").expect(0);
    List<String> tables = box.sql("SHOW TABLES");
    for (String command : List.of("status", "watch")) {
      assertThat(box.run(2, command)).contains("Restore a complete backup");
    }
    assertThat(box.sql("SHOW TABLES")).isEqualTo(tables);
  }

  @ParameterizedTest
  @EnumSource
  void cachesAndViewsThatAreGoneAreMadeAnew(Db db) throws Exception {
    box.use(db);
    load();
    box.sql("DROP VIEW my_row");
    box.sql("DROP TABLE movie_seen");
    box.sql("DROP TABLE movie_facet");
    assertThat(box.run(0, "status")).doesNotContain("WARN");
    assertThat(views()).containsExactly(AMELIE);
  }

  @ParameterizedTest
  @EnumSource
  void whatVersion2sAccountCouldDumpOpensWithItsRatings(Db db) throws Exception {
    box.use(db);
    box.restoreVersion(2);
    List<String> seen = box.sql("SELECT ImdbId, viewings, days FROM movie_seen ORDER BY 1");
    for (String table : List.of("movie_facet", "movie_seen", "refusal", "request_count")) {
      box.sql("DROP TABLE " + table);
    }
    box.run(0, "status");
    assertThat(box.sql("SELECT ImdbId, viewings, days FROM movie_seen ORDER BY 1"))
        .isNotEmpty()
        .isEqualTo(seen);
    assertThat(box.count("movie_facet")).isEqualTo(box.count("movie"));
  }
}
