package cineload.app;

import static org.assertj.core.api.Assertions.assertThat;

import cineload.config.Settings;
import cineload.engine.Bindings;
import cineload.engine.Components;
import cineload.engine.RouteFiles;
import cineload.fixture.Sandbox;
import cineload.intake.Receipt;
import cineload.read.ColumnChoice;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Clock;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import org.apache.camel.Exchange;
import org.apache.camel.RoutesBuilder;
import org.apache.camel.component.mock.MockEndpoint;
import org.apache.camel.spi.Registry;
import org.apache.camel.support.PluginHelper;
import org.apache.camel.test.junit5.CamelTestSupport;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

/** The shipped routes in a plain Camel context, watched at the endpoints that users build on. */
class RoutesTest extends CamelTestSupport {
  private final Sandbox box = new Sandbox();
  private final Settings settings = Settings.load(box.folder, box.env);
  private final Beans beans = new Beans(settings, ColumnChoice.NONE, Clock.systemUTC());
  private final Bindings bindings = beans.bindings(Optional.empty(), List::of);

  RoutesTest() {
    camelContextConfiguration()
        .withMockEndpoints("direct:(film|misses|import-finished)")
        .withUseOverridePropertiesWithPropertiesComponent(bindings.properties());
  }

  @Override
  protected void bindToRegistry(Registry registry) throws IOException {
    settings.folders().prepare();
    bindings.beans().forEach(registry::bind);
  }

  @Override
  protected RoutesBuilder[] createRouteBuilders() throws Exception {
    Components.configure(context, bindings);
    PluginHelper.getRoutesLoader(context)
        .loadRoutes(RouteFiles.read(Path.of("routes")).resources());
    return new RoutesBuilder[0];
  }

  @AfterEach
  void close() {
    context.stop();
    beans.worker.close();
    beans.store.close();
    box.close();
  }

  @Test
  void aMessageFromAnySourceIsSplitFilteredAndStored() throws Exception {
    MockEndpoint films = getMockEndpoint("mock:direct:film");
    films.expectedMessageCount(1);
    films.message(0).simple("${body.title} == 'Heat'");
    getMockEndpoint("mock:direct:misses").expectedMessageCount(1);
    getMockEndpoint("mock:direct:import-finished").expectedMessageCount(1);

    Receipt receipt =
        template.requestBodyAndHeader(
            "direct:intake",
            "[\"Heat\", \"Zzz\", \"Heat\"]",
            Exchange.FILE_NAME,
            "queue",
            Receipt.class);

    assertThat(receipt.imports()).containsExactly(1);
    assertThat(box.count("entry")).isEqualTo(3);
    MockEndpoint.assertIsSatisfied(context, 60, TimeUnit.SECONDS);
    assertThat(box.result(1, "omdb_status")).containsExactly("loaded", "not_found", "loaded");
  }
}
