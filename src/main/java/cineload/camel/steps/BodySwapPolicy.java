package cineload.camel.steps;

import org.apache.camel.AsyncCallback;
import org.apache.camel.Exchange;
import org.apache.camel.NamedNode;
import org.apache.camel.Processor;
import org.apache.camel.Route;
import org.apache.camel.spi.Policy;
import org.apache.camel.support.processor.DelegateAsyncProcessor;
import org.jspecify.annotations.Nullable;

/**
 * A {@code policy} whose inner steps work on a body of their own, such as an HTTP reply or whatever
 * a user makes of a film. However they end, the route goes on with a typed body.
 */
record BodySwapPolicy(Start start) implements Policy {
  /** Sets the body for the inner steps. It can skip them by stopping the exchange. */
  @FunctionalInterface
  interface Entry<T> {
    Exit enter(T body, Exchange exchange) throws Exception;
  }

  /** Returns the body for the following steps. A failure counts as handled unless rethrown. */
  @FunctionalInterface
  interface Exit {
    @Nullable Object leave(@Nullable Exception failure) throws Exception;
  }

  @FunctionalInterface
  interface Start {
    Exit enter(Exchange exchange) throws Exception;
  }

  @Override
  public void beforeWrap(Route route, NamedNode definition) {}

  @Override
  public Processor wrap(Route route, Processor steps) {
    return new DelegateAsyncProcessor(steps) {
      @Override
      public boolean process(Exchange exchange, AsyncCallback next) {
        Exit exit;
        try {
          exit = start.enter(exchange);
        } catch (Throwable e) {
          exchange.setException(e);
          next.done(true);
          return true;
        }
        if (exchange.isRouteStop()) {
          leave(exit, exchange);
          next.done(true);
          return true;
        }
        return super.process(
            exchange,
            atOnce -> {
              leave(exit, exchange);
              next.done(atOnce);
            });
      }
    };
  }

  private static void leave(Exit exit, Exchange exchange) {
    Exception failure = exchange.getException();
    exchange.setException(null);
    // A stop, a rollback or an error handler ends only the inner steps, not the outer route.
    exchange.setRouteStop(false);
    exchange.setRollbackOnly(false);
    exchange.getExchangeExtension().setErrorHandlerHandled(null);
    exchange.getExchangeExtension().setFailureHandled(false);
    exchange.getExchangeExtension().setRedeliveryExhausted(false);
    try {
      exchange.getMessage().setBody(exit.leave(failure));
    } catch (Exception e) {
      exchange.setException(e);
    }
  }
}
