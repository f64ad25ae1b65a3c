package cineload.camel.steps;

import org.apache.camel.Exchange;

/**
 * Something that is shown to a route of the user's. That route may change the body at will, so its
 * {@code direct:record} or {@code direct:store} finds the offer beside the body.
 */
final class Offer {
  private static final String PROPERTY = "CineloadOffer";

  private volatile boolean accepted;

  private Offer() {}

  /** Makes it the message, with no header that an earlier step has left. */
  static Offer of(Object shown, Exchange exchange) {
    Offer offer = new Offer();
    exchange.setProperty(PROPERTY, offer);
    exchange.getMessage().getHeaders().clear();
    exchange.getMessage().setBody(shown);
    return offer;
  }

  static void accept(Exchange exchange) {
    if (exchange.getProperty(PROPERTY) instanceof Offer offer) {
      offer.accepted = true;
    }
  }

  boolean isAccepted() {
    return accepted;
  }
}
