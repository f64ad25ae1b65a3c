package cineload.camel;

import static java.util.Objects.requireNonNull;

import cineload.problem.Problem;
import java.util.Collection;
import java.util.List;
import java.util.ServiceConfigurationError;
import org.apache.camel.CamelContext;
import org.apache.camel.component.properties.PropertiesComponent;
import org.apache.camel.health.HealthCheck;
import org.apache.camel.health.HealthCheckHelper;
import org.apache.camel.health.HealthCheckRegistry;
import org.apache.camel.main.BaseMainSupport;
import org.apache.camel.main.DefaultRoutesCollector;
import org.apache.camel.main.Main;
import org.apache.camel.main.MainListenerSupport;
import org.apache.camel.main.SimpleMainShutdownStrategy;
import org.apache.camel.spi.Resource;

/**
 * A Camel context that runs one set of route files. The beans outlive it, so edited routes get a
 * new context and nothing of the old routes lingers.
 */
final class RunningRoutes implements AutoCloseable {
  private final Main main = new Main();
  private final RouteFiles files;

  private RunningRoutes(RouteFiles files) {
    this.files = files;
  }

  static RunningRoutes start(RouteFiles files, RouteBindings bindings) {
    return new RunningRoutes(files).launch(bindings, true);
  }

  /** Builds the routes and starts none. A {@link Problem} says what is wrong with them. */
  static void rehearse(RouteFiles files, RouteBindings bindings) {
    new RunningRoutes(files).launch(bindings, false).close();
  }

  private RunningRoutes launch(RouteBindings bindings, boolean run) {
    EssentialSteps.check(files, bindings.dialect());
    bindings.beans().forEach(main::bind);
    main.setOverrideProperties(bindings.properties(files));
    main.addInitialProperty("camel.main.yamlDslCompactNotationWarn", "false");
    main.setShutdownStrategy(new SimpleMainShutdownStrategy());
    main.setRoutesCollector(
        new DefaultRoutesCollector() {
          @Override
          public Collection<Resource> findRouteResourcesFromDirectory(
              CamelContext camel, String excluded, String included) {
            return files.resources();
          }
        });
    main.configure()
        .withName("cineload")
        .withAutoStartup(run)
        .withAutoConfigurationEnvironmentVariablesEnabled(false)
        .withSourceLocationEnabled(true)
        .withStreamCachingEnabled(false)
        .withShutdownTimeout(1);
    main.addMainListener(
        new MainListenerSupport() {
          @Override
          public void beforeConfigure(BaseMainSupport starting) {
            configure(camel(), bindings);
          }

          @Override
          public void afterConfigure(BaseMainSupport starting) {
            RouteCheck check = new RouteCheck(camel(), new RouteProblems(files));
            check.run();
            if (run) {
              bindings.onStart().accept(check.editedHooks());
            }
          }
        });
    try {
      main.start();
      return this;
    } catch (RuntimeException | LinkageError | ServiceConfigurationError e) {
      Problem problem = new RouteProblems(files).explain(e, main.getCamelContext());
      close();
      throw problem;
    }
  }

  private static void configure(CamelContext camel, RouteBindings bindings) {
    // The settings have already taken the environment into account.
    ((PropertiesComponent) camel.getPropertiesComponent())
        .setEnvironmentVariableMode(PropertiesComponent.ENVIRONMENT_VARIABLES_MODE_FALLBACK);
    Components.configure(camel, bindings);
    if (bindings.server().isPresent()) {
      HealthCheckRegistry health = requireNonNull(HealthCheckRegistry.get(camel));
      health.register(requireNonNull(health.resolveById("routes")));
      health.register(new NeededRoutes());
    }
  }

  List<String> faults() {
    return HealthCheckHelper.invokeReadiness(camel(), "full").stream()
        .filter(result -> result.getState() == HealthCheck.State.DOWN)
        .map(result -> result.getMessage().orElse(result.getCheck().getId() + " is down."))
        .toList();
  }

  RouteFiles files() {
    return files;
  }

  CamelContext camel() {
    return requireNonNull(main.getCamelContext());
  }

  @Override
  public void close() {
    CamelContext camel = main.getCamelContext();
    main.stop();
    if (camel != null) {
      camel.stop();
    }
  }
}
