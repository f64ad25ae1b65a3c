package cineload.engine;

import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.util.Iterator;
import java.util.List;
import org.apache.camel.Exchange;
import org.apache.camel.component.sql.DefaultSqlPrepareStatementStrategy;

/**
 * Fills an sql step's parameters from a list. Camel's default searches the statement for names on
 * every row and asks the driver for the type of every NULL, which costs more than the insert.
 */
public final class PositionalParameters extends DefaultSqlPrepareStatementStrategy {
  @Override
  public Iterator<?> createPopulateIterator(
      String query, String preparedQuery, int parameters, Exchange exchange, Object row) {
    return ((List<?>) row).iterator();
  }

  @Override
  public void populateStatement(PreparedStatement statement, Iterator<?> values, int parameters)
      throws SQLException {
    for (int index = 1; values.hasNext(); index++) {
      statement.setObject(index, values.next());
    }
  }
}
