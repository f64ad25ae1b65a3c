package cineload.camel.steps;

import cineload.db.Database;
import cineload.db.Lock;
import org.apache.camel.Exchange;
import org.apache.camel.NamedNode;
import org.apache.camel.Processor;
import org.apache.camel.Route;
import org.apache.camel.RuntimeCamelException;
import org.apache.camel.spi.Policy;

/** Runs the steps inside a {@code policy} as one transaction, and then restores the body. */
record TransactionPolicy(Database database, Lock lock) implements Policy {
  @Override
  public void beforeWrap(Route route, NamedNode definition) {}

  @Override
  public Processor wrap(Route route, Processor steps) {
    return exchange -> {
      Object body = exchange.getMessage().getBody();
      // A source's headers are removed, because one such as CamelSqlQuery would change the SQL.
      exchange.getMessage().getHeaders().clear();
      try {
        database.inTransaction(lock, () -> run(steps, exchange));
      } finally {
        exchange.getMessage().setBody(body);
      }
    };
  }

  /** Camel leaves a failure on the exchange; it has to be thrown to roll the transaction back. */
  private static void run(Processor steps, Exchange exchange) {
    try {
      steps.process(exchange);
    } catch (Exception e) {
      exchange.setException(e);
    }
    if (exchange.getException() != null) {
      throw RuntimeCamelException.wrapRuntimeException(exchange.getException());
    }
  }
}
