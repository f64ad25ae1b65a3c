package cineload.db;

import com.mysql.cj.exceptions.InvalidConnectionAttributeException;
import com.mysql.cj.exceptions.UnableToConnectException;
import com.mysql.cj.exceptions.WrongArgumentException;
import com.mysql.cj.jdbc.exceptions.PacketTooBigException;
import java.security.GeneralSecurityException;
import java.sql.SQLException;
import java.util.Locale;
import java.util.Objects;
import java.util.Set;
import org.sqlite.SQLiteErrorCode;
import org.sqlite.SQLiteException;

/** The two kinds of database, and what each means by its errors. */
public enum Dialect {
  SQLITE,
  /** MariaDB too. */
  MYSQL;

  private static final Set<Integer> SQLITE_BAD_VALUE = Set.of(18, 19, 20);
  private static final Set<Integer> MYSQL_BAD_VALUE =
      Set.of(1118, 1153, 1265, 1366, 1644, 3819, 4025);

  /** Errors caused by a wrong account, host, password, grant, database name or TLS setting. */
  private static final Set<Integer> MYSQL_WRONG_SETTING =
      Set.of(
          1044, 1045, 1046, 1049, 1130, 1142, 1251, 1524, 1698, 1820, 1862, 3118, 3159, 3750, 4151);

  public String word() {
    return name().toLowerCase(Locale.ROOT);
  }

  /** Whether a statement failed because of a value in it, so that trying again would not help. */
  boolean rejectsValue(SQLException e) {
    if (this == SQLITE) {
      // cineload fills all its own required columns, so a NOT NULL error is the fault of the table
      // and not of a value.
      return SQLITE_BAD_VALUE.contains(e.getErrorCode())
          && !(e instanceof SQLiteException own
              && own.getResultCode() == SQLiteErrorCode.SQLITE_CONSTRAINT_NOTNULL);
    }
    return MYSQL_BAD_VALUE.contains(e.getErrorCode())
        || Objects.toString(e.getSQLState(), "").matches("2[23].*")
        || e instanceof PacketTooBigException;
  }

  /** Whether a statement gave up waiting for another process's lock. */
  boolean isLockedOut(SQLException e) {
    return e.getErrorCode() == (this == SQLITE ? 5 : 1205);
  }

  /** Whether this cause shows that the settings are wrong, so that retrying would not help. */
  boolean refusesLogin(Throwable cause) {
    return this == MYSQL
        && ((cause instanceof SQLException e && MYSQL_WRONG_SETTING.contains(e.getErrorCode()))
            || cause instanceof GeneralSecurityException
            || cause instanceof UnableToConnectException
            || cause instanceof WrongArgumentException
            || cause instanceof InvalidConnectionAttributeException);
  }
}
