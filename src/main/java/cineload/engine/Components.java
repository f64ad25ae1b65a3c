package cineload.engine;

import java.util.List;
import org.apache.camel.CamelContext;
import org.apache.camel.component.http.HttpComponent;
import org.apache.camel.component.seda.SedaComponent;
import org.apache.camel.component.sql.SqlComponent;

/** The options that hold for every endpoint of a component. */
public final class Components {
  private Components() {}

  public static void configure(CamelContext camel, Bindings bindings) {
    SedaComponent seda = camel.getComponent("seda", SedaComponent.class);
    seda.setDefaultBlockWhenFull(true);
    seda.setDefaultPollTimeout(100);
    seda.setQueueSize(5000);
    // Otherwise a batch commits by itself, in the middle of the transaction around it.
    camel.getComponent("sql", SqlComponent.class).setBatchAutoCommitDisabled(false);
    for (String scheme : List.of("http", "https")) {
      HttpComponent http = camel.getComponent(scheme, HttpComponent.class);
      // A retry of the client's own would skip the throttle.
      http.setAutomaticRetriesDisabled(true);
      http.setConnectTimeout(bindings.httpTimeout().toMillis());
      http.setResponseTimeout(bindings.httpTimeout().toMillis());
      http.setCookieManagementDisabled(true);
      http.setAuthCachingDisabled(true);
      http.setConnectionStateDisabled(true);
      http.setConnectionsPerRoute(bindings.connections());
      http.setMaxTotalConnections(bindings.connections() + 100);
    }
  }
}
