package cineload.camel.steps;

import cineload.lookup.Attempt;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;
import org.apache.camel.Exchange;

/**
 * One call of a user's route with a row or an attempt. The route may change the body, so the
 * original is kept in an exchange property, where direct:record and direct:store find it.
 */
final class UserRouteCall {
  private static final String PROPERTY = "CineloadOffer";

  private final AtomicBoolean accepted = new AtomicBoolean();
  private final Object offered;

  private UserRouteCall(Object offered) {
    this.offered = offered;
  }

  static UserRouteCall of(Object offered, Object body, Exchange exchange) {
    UserRouteCall offer = new UserRouteCall(offered);
    exchange.setProperty(PROPERTY, offer);
    show(body, exchange);
    return offer;
  }

  /** Sets the body for a route of the user's, with no header that an earlier step has left. */
  static void show(Object body, Exchange exchange) {
    exchange.getMessage().getHeaders().clear();
    exchange.getMessage().setBody(body);
  }

  /** Marks the original as accepted and returns it, if it has that type and is not yet accepted. */
  static <T> Optional<T> accept(Class<T> type, Exchange exchange) {
    return exchange.getProperty(PROPERTY) instanceof UserRouteCall offer
            && type.isInstance(offer.offered)
            && !offer.accepted.getAndSet(true)
        ? Optional.of(type.cast(offer.offered))
        : Optional.empty();
  }

  /** Returns the body if it is an attempt, and otherwise accepts and returns the original one. */
  static Optional<Attempt> attempt(Exchange exchange) {
    return exchange.getMessage().getBody() instanceof Attempt own
        ? Optional.of(own)
        : accept(Attempt.class, exchange);
  }

  boolean isAccepted() {
    return accepted.get();
  }
}
