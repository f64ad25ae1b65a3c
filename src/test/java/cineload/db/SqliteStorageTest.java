package cineload.db;

import static org.assertj.core.api.Assertions.assertThat;

import cineload.fixture.Db;
import cineload.fixture.Sandbox;
import org.junit.jupiter.api.Test;

class SqliteStorageTest extends StorageSuite {
  @Test
  void theMainFileAloneHoldsAFinishedImportWhileTheServiceRuns() throws Exception {
    box.watch();
    box.drop("a.txt", "Heat (1995)\n");
    Sandbox.eventually(
        () -> assertThat(Sandbox.read(box.data.resolve("cineload.db"))).contains("tt0113277"));
  }

  @Override
  Db db() {
    return Db.SQLITE;
  }

  @Override
  String rejectAlien() {
    return "CREATE TRIGGER picky BEFORE INSERT ON movie WHEN NEW.Name = 'Alien'"
        + " BEGIN SELECT RAISE(ABORT, 'not that'); END";
  }
}
