package cineload.db;

import cineload.fixture.Db;

class SqliteStorageTest extends StorageSuite {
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
