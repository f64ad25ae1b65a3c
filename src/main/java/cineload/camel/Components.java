package cineload.camel;

import cineload.config.Setting;
import cineload.web.Server;
import io.vertx.core.Handler;
import io.vertx.ext.web.RoutingContext;
import java.io.File;
import java.util.List;
import java.util.Map;
import javax.sql.DataSource;
import org.apache.camel.CamelContext;
import org.apache.camel.component.file.FileComponent;
import org.apache.camel.component.file.GenericFileEndpoint;
import org.apache.camel.component.http.HttpComponent;
import org.apache.camel.component.platform.http.vertx.VertxPlatformHttpRouter;
import org.apache.camel.component.seda.SedaComponent;
import org.apache.camel.component.sql.SqlComponent;
import org.apache.commons.lang3.StringUtils;

/** Sets up Camel's components, with the options that hold for all their endpoints. */
final class Components {
  /** Characters that are special in an endpoint URI. IN_ADDRESS has a stand-in for each. */
  private static final String IN_PATH = "?{";

  private static final String IN_ADDRESS = "\uF03F\uF07B";

  private Components() {}

  /** Escapes a folder's path for use in a file: URI. */
  static String escape(String path) {
    return StringUtils.replaceChars(path, IN_PATH, IN_ADDRESS);
  }

  static void configure(CamelContext camel, RouteBindings bindings) {
    camel.addRoutePolicyFactory(ProblemReporter.factory(bindings.problems()));
    camel.addComponent("wake", new WakeComponent(bindings.alarms()));
    camel.addComponent(
        "file",
        new FileComponent() {
          @Override
          protected GenericFileEndpoint<File> buildFileEndpoint(
              String uri, String path, Map<String, Object> options) throws Exception {
            return super.buildFileEndpoint(
                uri, StringUtils.replaceChars(path, IN_ADDRESS, IN_PATH), options);
          }
        });

    SedaComponent seda = camel.getComponent("seda", SedaComponent.class);
    seda.setDefaultBlockWhenFull(true);
    // A short poll lets a command start and stop quickly. A long one saves an idle service CPU.
    seda.setDefaultPollTimeout(bindings.server().isPresent() ? 300 : 25);
    seda.setQueueSize(5000);

    SqlComponent sql = camel.getComponent("sql", SqlComponent.class);
    sql.setDataSource((DataSource) bindings.beans().get("dataSource"));
    // Otherwise a batch commits by itself, in the middle of the transaction around it.
    sql.setBatchAutoCommitDisabled(false);

    long timeout = bindings.settings().seconds(Setting.OMDB_TIMEOUT_SECONDS).toMillis();
    int connections = bindings.settings().number(Setting.OMDB_CONNECTIONS);
    for (String scheme : List.of("http", "https")) {
      HttpComponent http = camel.getComponent(scheme, HttpComponent.class);
      // A retry of the client's own would skip the throttle.
      http.setAutomaticRetriesDisabled(true);
      http.setConnectTimeout(timeout);
      http.setResponseTimeout(timeout);
      http.setCookieManagementDisabled(true);
      http.setAuthCachingDisabled(true);
      http.setConnectionStateDisabled(true);
      http.setConnectionsPerRoute(connections);
      http.setMaxTotalConnections(connections + 100);
    }
    if (bindings.settings().usesKafka()) {
      KafkaClients.configure(camel, bindings);
    }
    bindings.server().ifPresent(server -> attach(camel, server));
  }

  /** Lets platform-http routes join cineload's own server, behind its guard. */
  private static void attach(CamelContext camel, Server server) {
    String name = VertxPlatformHttpRouter.PLATFORM_HTTP_ROUTER_NAME_ZERO;
    camel
        .getRegistry()
        .bind(
            name,
            new VertxPlatformHttpRouter(null, server.vertx(), server.usersRoutes(), name) {
              @Override
              public Handler<RoutingContext> bodyHandler() {
                return Server.smallBody();
              }
            });
  }
}
