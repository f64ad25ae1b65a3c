package cineload.provider.index;

import static java.nio.charset.StandardCharsets.UTF_8;

import cineload.problem.Problem;
import java.io.IOException;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentLinkedDeque;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.zip.CRC32C;
import org.apache.commons.io.FileUtils;
import org.apache.commons.io.function.Uncheck;
import org.jspecify.annotations.Nullable;

/**
 * One built file of the index. It never changes, and its name holds its date and its checksum.
 * Several threads can query it at once.
 */
final class PartFile implements AutoCloseable {
  /** Raise this number whenever the tables or the folding of titles change. */
  static final String TITLES = "titles-1";

  static final String EXTRAS = "extras-1";

  /** A file's name: part, build time and checksum. Files built by cineload 2 have no checksum. */
  private static final Pattern NAME =
      Pattern.compile("([a-z]+-\\d+)-(\\d{1,18})(?:-(\\p{XDigit}{8}))?\\.db");

  /** What a file's name says. */
  record Name(String file, String part, Instant builtAt, @Nullable String checksum) {
    static Optional<Name> of(String file) {
      Matcher name = NAME.matcher(file);
      return name.matches()
          ? Optional.of(
              new Name(
                  file,
                  name.group(1),
                  Instant.ofEpochMilli(Long.parseLong(name.group(2))),
                  name.group(3)))
          : Optional.empty();
    }
  }

  private record Session(Connection connection, Map<String, PreparedStatement> statements) {}

  private final Path file;
  private final Name name;
  private final Deque<Session> idle = new ConcurrentLinkedDeque<>();
  private volatile boolean closed;

  PartFile(Path folder, Name name) {
    this.file = folder.resolve(name.file);
    this.name = name;
  }

  static String checksum(Path file) throws IOException {
    return HexFormat.of()
        .toHexDigits((int) FileUtils.checksum(file.toFile(), new CRC32C()).getValue());
  }

  Instant builtAt() {
    return name.builtAt;
  }

  /**
   * The text in the first column of each row. Queries join their columns into one, because a native
   * call into SQLite for each column costs more than splitting the text.
   */
  List<String> texts(String query, @Nullable Object... values) {
    try {
      Session session = idle.pollFirst();
      session = session == null ? connect() : session;
      try {
        return texts(session, query, values);
      } finally {
        idle.addFirst(session);
        if (closed) {
          close();
        }
      }
    } catch (SQLException e) {
      throw damaged(e.getMessage());
    }
  }

  private Session connect() throws SQLException {
    Connection connection =
        DriverManager.getConnection(
            "jdbc:sqlite:"
                + file.toUri()
                + "?mode=ro&immutable=1&open_mode=32833&mmap_size=2000000000");

    // Otherwise each query would begin and end a transaction of its own.
    connection.setAutoCommit(false);
    return new Session(connection, new HashMap<>());
  }

  private static List<String> texts(Session session, String query, @Nullable Object[] values)
      throws SQLException {
    PreparedStatement statement = session.statements.get(query);
    if (statement == null) {
      statement = session.connection.prepareStatement(query);
      session.statements.put(query, statement);
    }
    for (int index = 0; index < values.length; index++) {
      statement.setObject(index + 1, values[index]);
    }
    List<String> texts = new ArrayList<>();
    try (ResultSet rows = statement.executeQuery()) {
      while (rows.next()) {
        byte[] text = rows.getBytes(1);
        if (text != null) {
          texts.add(new String(text, UTF_8));
        }
      }
    }
    return texts;
  }

  boolean hasTable(String table) {
    return !texts("SELECT name FROM sqlite_master WHERE name = ?", table).isEmpty();
  }

  /** Reads the whole file, and throws a {@link Problem} if any of it is damaged. */
  void verify() {
    boolean sound =
        name.checksum == null
            ? texts("PRAGMA quick_check(1)").equals(List.of("ok"))
            : name.checksum.equals(Uncheck.apply(PartFile::checksum, file));
    if (!sound) {
      throw damaged("It is damaged.");
    }
  }

  Problem damaged(@Nullable String cause) {
    return Problem.usage(
        "The title index "
            + file
            + " cannot be read. Run \"cineload index\" again, or delete it. "
            + cause);
  }

  @Override
  public void close() {
    closed = true;
    for (Session session = idle.poll(); session != null; session = idle.poll()) {
      try {
        session.connection.close();
      } catch (SQLException e) {
        throw damaged(e.getMessage());
      }
    }
  }
}
