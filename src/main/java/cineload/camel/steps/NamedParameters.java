package cineload.camel.steps;

import cineload.db.Hash;
import cineload.imports.EntryParameters;
import cineload.imports.Outcome;
import cineload.movie.Answers;
import cineload.movie.MovieParameters;
import cineload.problem.Problem;
import java.lang.reflect.Method;
import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.apache.camel.Exchange;
import org.apache.camel.component.sql.DefaultSqlPrepareStatementStrategy;
import org.apache.commons.lang3.ArrayUtils;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.reflect.MethodUtils;

/**
 * Fills an sql step's parameters, such as {@code :#film.title}, from a record. Camel's default
 * wants maps and searches the statement again for every row, which costs more than the insert.
 */
public final class NamedParameters extends DefaultSqlPrepareStatementStrategy {
  private static final Pattern NAME = Pattern.compile(":\\?([\\w.]+)");

  /** The record type that supplies the parameters of each core statement. */
  private static final Map<String, Class<?>> ROWS =
      Map.of(
          "entry",
          EntryParameters.class,
          "movie",
          MovieParameters.class,
          "answer",
          Answers.AnswerRow.class,
          "outcome",
          Outcome.class);

  /** For each statement, the chain of accessors that leads to each parameter. */
  private final Map<String, List<List<Method>>> accessors = new ConcurrentHashMap<>();

  /**
   * Refuses a statement with a parameter that its record type lacks. The map's keys are property
   * names, such as sql.movie.
   */
  public static void check(Map<String, String> statements) {
    ROWS.forEach(
        (name, row) -> chains(statements.getOrDefault("sql." + name, "").replace(":#", ":?"), row));
  }

  @Override
  public String prepareQuery(String query, boolean named, Exchange exchange) {
    return NAME.matcher(query).replaceAll("?");
  }

  @Override
  public Iterator<?> createPopulateIterator(
      String query, String prepared, int count, Exchange exchange, Object row) throws SQLException {
    List<Object> values = new ArrayList<>(count);
    try {
      for (List<Method> chain :
          accessors.computeIfAbsent(query, any -> chains(query, row.getClass()))) {
        Object value = row;
        for (Method accessor : chain) {
          value = accessor.invoke(value, ArrayUtils.EMPTY_OBJECT_ARRAY);
        }
        values.add(value);
      }
    } catch (ReflectiveOperationException e) {
      throw new SQLException(e);
    }
    return values.iterator();
  }

  @Override
  public void populateStatement(PreparedStatement statement, Iterator<?> values, int count)
      throws SQLException {
    for (int index = 1; values.hasNext(); index++) {
      Object value = values.next();
      if (value instanceof Hash hash) {
        statement.setBytes(index, hash.bytes());
      } else {
        statement.setObject(index, value);
      }
    }
  }

  private static List<List<Method>> chains(String query, Class<?> row) {
    List<List<Method>> chains = new ArrayList<>();
    for (MatchResult name : NAME.matcher(query).results().toList()) {
      List<Method> chain = new ArrayList<>();
      for (String part : StringUtils.split(name.group(1), '.')) {
        Method accessor =
            MethodUtils.getAccessibleMethod(
                chain.isEmpty() ? row : chain.get(chain.size() - 1).getReturnType(), part);
        if (accessor == null) {
          throw Problem.usage(
              "A statement in the folder sql/ has the parameter %s, which the type %s lacks. If the file is a copy from an earlier version, delete it."
                  .formatted(name.group(1), row.getSimpleName()));
        }
        accessor.setAccessible(true); // Saves a check of the caller at each call.
        chain.add(accessor);
      }
      chains.add(chain);
    }
    return chains;
  }
}
