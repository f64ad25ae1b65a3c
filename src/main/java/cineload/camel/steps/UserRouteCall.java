package cineload.camel.steps;

import cineload.lookup.Attempt;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;
import org.apache.camel.Exchange;

/**
 * A row or an attempt that is shown to a route of the user's. That route may change the body at
 * will, so direct:record and direct:store find the offer beside the body.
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

  /** Returns what is on offer, if it is of that type and was not accepted before. */
  static <T> Optional<T> accept(Class<T> type, Exchange exchange) {
    return exchange.getProperty(PROPERTY) instanceof UserRouteCall offer
            && type.isInstance(offer.offered)
            && !offer.accepted.getAndSet(true)
        ? Optional.of(type.cast(offer.offered))
        : Optional.empty();
  }

  /** The attempt in the body or, if a route of the user's has the body, the one on offer. */
  static Optional<Attempt> attempt(Exchange exchange) {
    return exchange.getMessage().getBody() instanceof Attempt own
        ? Optional.of(own)
        : accept(Attempt.class, exchange);
  }

  boolean isAccepted() {
    return accepted.get();
  }
}
