package cineload.store;

import static org.assertj.core.api.Assertions.assertThat;

import cineload.fixture.Db;
import cineload.fixture.Sandbox;
import org.apache.commons.lang3.StringUtils;
import org.junit.jupiter.api.Test;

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
    applySchemaByHand(box);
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
}
