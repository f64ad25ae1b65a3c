package cineload.engine;

import java.util.function.Consumer;
import org.apache.camel.Exchange;
import org.apache.camel.NamedNode;
import org.apache.camel.Processor;
import org.apache.camel.Route;
import org.apache.camel.RuntimeCamelException;
import org.apache.camel.spi.Policy;

/** Runs the steps inside a route's {@code policy} as one transaction. */
public record TransactionPolicy(Consumer<Runnable> inTransaction) implements Policy {
  @Override
  public void beforeWrap(Route route, NamedNode definition) {}

  @Override
  public Processor wrap(Route route, Processor steps) {
    return exchange -> inTransaction.accept(() -> run(steps, exchange));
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
