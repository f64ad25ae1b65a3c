package cineload.migration;

import cineload.db.Dialect;
import cineload.db.Sql;
import cineload.problem.Problem;
import java.sql.Types;
import java.util.Map;
import java.util.stream.Stream;

/** The views, which are for users' queries. cineload itself works without them. */
enum View {
  MOVIE_GENRE("genre"),
  MOVIE_COUNTRY("country"),
  MOVIE_LANGUAGE("language"),
  MOVIE_PERSON("position"),
  MY_ROW("iscurrent", "isreplaced"),
  MY_VIEWING("episodename"),
  MY_FILM("lastwatchedon", "localname");

  /** A column that distinguishes cineload's view from a user's view of the same name. */
  private final String ownColumn;

  /** A column that the view of an earlier version lacks. */
  private final String newestColumn;

  View(String ownColumn) {
    this(ownColumn, ownColumn);
  }

  View(String ownColumn, String newestColumn) {
    this.newestColumn = newestColumn;
    this.ownColumn = ownColumn;
  }

  String sqlName() {
    return Sql.word(this);
  }

  static boolean isNamed(String name) {
    return Stream.of(values()).anyMatch(view -> view.sqlName().equals(name));
  }

  /**
   * Whether the existing view is broken, or is cineload's and is outdated or wrongly restored.
   *
   * @param moved whether the database has another name than when its views were made
   */
  boolean needsMaking(Schema schema, boolean moved) {
    try {
      Map<String, Integer> types = schema.columnTypes(sqlName());
      // An interrupted restore leaves placeholder views, whose columns are constants.
      boolean isPlaceholder =
          schema.database().dialect() == Dialect.MYSQL
              && types.getOrDefault("imdbid", Types.VARCHAR) != Types.VARCHAR;
      return types.containsKey(ownColumn)
          && (moved || isPlaceholder || !types.containsKey(newestColumn));
    } catch (Problem broken) {
      return true;
    }
  }
}
