package cineload.db;

import static org.assertj.core.api.Assertions.assertThat;

import cineload.fixture.Db;
import cineload.fixture.Running;
import cineload.fixture.Sandbox;
import java.sql.Connection;
import java.sql.Statement;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.apache.commons.lang3.StringUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class MariaDbStorageTest extends StorageSuite {
  private static final String PASSWORD = "pa55 w&rd";

  @Override
  Db db() {
    return Db.MARIADB;
  }

  @Override
  String rejectAlien() {
    return "CREATE TRIGGER picky BEFORE INSERT ON movie FOR EACH ROW"
        + " IF NEW.Name = 'Alien' THEN SIGNAL SQLSTATE '45000'; END IF";
  }

  @Test
  void anAccountWithoutDdlRightsIsEnoughOnceTheTablesAreThere() throws Exception {
    box.sql("CREATE USER plain@localhost IDENTIFIED BY '" + PASSWORD + "'");
    box.sql("GRANT SELECT, INSERT, UPDATE, DELETE ON * TO plain@localhost");
    box.env.put("CINELOAD_DB_USER", "plain");
    box.env.put("CINELOAD_DB_PASSWORD", PASSWORD);
    assertThat(box.run(2, "load", box.write("a.txt", "Crash")))
        .contains("apply schema.sql by hand");
    box.applySchemaByHand();
    box.run(0, "load", "a.txt");
    box.run(0, "fix", "1", "1", "tt0115964");
    assertThat(box.result(1, "omdb_year")).containsExactly("1996");
  }

  @Test
  void aWrongPasswordIsASettingsErrorAndIsNotShown() throws Exception {
    box.env.put("CINELOAD_DB_PASSWORD", PASSWORD);
    assertThat(box.run(2, "status"))
        .contains("Access denied", "CINELOAD_DB_PASSWORD")
        .doesNotContain(PASSWORD);
  }

  @Test
  void rowsReachTheServerInBatches() throws Exception {
    box.watch();
    int before = inserts();
    box.drop("a.csv", Sandbox.films(1, 3000));
    Sandbox.eventually(() -> assertThat(box.names("done")).containsExactly("a.csv"));
    assertThat(box.count("movie")).isEqualTo(3000);
    assertThat(inserts() - before).isLessThanOrEqualTo(300);
  }

  private int inserts() throws Exception {
    return Integer.parseInt(
        StringUtils.substringAfter(box.sql("SHOW GLOBAL STATUS LIKE 'Com_insert'").get(0), '|'));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          ACCOUNT LOCK    |                          | locked
          PASSWORD EXPIRE |                          | SET PASSWORD;password has expired
                          | ?sslMode=VERIFY_IDENTITY | SSL;trust anchors
                          | ?sslMode=ALWAYS          | sslMode
          """)
  void aLoginThatCanNeverWorkIsAWrongSetting(String account, String options, String cause)
      throws Exception {
    box.sql("DROP USER IF EXISTS odd@localhost");
    box.sql("CREATE USER odd@localhost IDENTIFIED BY 'pw1234' " + Objects.toString(account, ""));
    box.sql("GRANT ALL ON * TO odd@localhost");
    box.env.putAll(Map.of("CINELOAD_DB_USER", "odd", "CINELOAD_DB_PASSWORD", "pw1234"));
    box.env.merge("CINELOAD_DB_URL", Objects.toString(options, ""), String::concat);
    assertThat(box.run(2, "watch"))
        .containsAnyOf(StringUtils.split(cause, ';'))
        .contains("CINELOAD_DB_URL");
  }

  @Test
  void rowsLoadWhileAnotherTransactionReadsUnderTheSharedLock() throws Exception {
    box.omdb.latency(50);
    Running load = box.start("load", box.write("a.csv", Sandbox.films(1, 300)));
    Sandbox.eventually(() -> assertThat(box.omdb.requests()).isPositive());
    try (Connection other = box.connect();
        Statement statement = other.createStatement()) {
      other.setAutoCommit(false);
      statement.execute("SELECT * FROM cineload LOCK IN SHARE MODE");
      int before = box.count("movie");
      Sandbox.eventually(() -> assertThat(box.count("movie")).isGreaterThan(before));
    }
    load.expect(0);
  }

  @Test
  void bothSchemaFilesDefineTheSameColumns() throws Exception {
    box.applySchemaByHand();
    try (Sandbox sqlite = new Sandbox()) {
      sqlite.applySchemaByHand();
      assertThat(
              sqlite.sql(
                  "SELECT t.name, c.name FROM sqlite_master t, pragma_table_info(t.name) c WHERE"
                      + " t.name NOT LIKE 'sqlite%'"))
          .containsExactlyInAnyOrderElementsOf(
              box.sql(
                  "SELECT table_name, column_name FROM information_schema.columns WHERE"
                      + " table_schema = DATABASE()"));
    }
  }

  @Test
  void everyTableHasAPrimaryKey() throws Exception {
    load("a.txt", "Heat");
    assertThat(
            box.sql(
                "SELECT table_name FROM information_schema.table_constraints WHERE table_schema ="
                    + " DATABASE() AND constraint_type = 'PRIMARY KEY'"))
        .containsExactlyInAnyOrderElementsOf(
            box.sql(
                "SELECT table_name FROM information_schema.tables WHERE table_schema = DATABASE()"
                    + " AND table_type = 'BASE TABLE'"));
  }

  @ParameterizedTest
  @ValueSource(strings = {"", ", CREATE"})
  void anUpgradeWithoutTheRightsChangesNothingAndNamesTheStep(String more) throws Exception {
    box.restoreVersion(1);
    box.sql("DROP USER IF EXISTS least@localhost");
    box.sql("CREATE USER least@localhost");
    box.sql("GRANT SELECT, INSERT, UPDATE, DELETE" + more + " ON * TO least@localhost");
    box.env.put("CINELOAD_DB_USER", "least");
    Set<String> before = box.structure();
    String advice = box.run(2, "watch");
    assertThat(box.structure()).isEqualTo(before);

    box.sql(StringUtils.substringBetween(advice, "run: ", ";"));
    box.run(0, "status");
    box.sql(StringUtils.substringBetween(advice, "back: ", ";"));
    assertThat(load("a.txt", "Heat")).contains("Import 3");
  }
}
