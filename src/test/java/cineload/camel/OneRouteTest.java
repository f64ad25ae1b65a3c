package cineload.camel;

import cineload.config.Settings;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Properties;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.camel.AggregationStrategy;
import org.apache.camel.CamelContext;
import org.apache.camel.Exchange;
import org.apache.camel.Expression;
import org.apache.camel.NamedNode;
import org.apache.camel.Predicate;
import org.apache.camel.Processor;
import org.apache.camel.Route;
import org.apache.camel.RoutesBuilder;
import org.apache.camel.builder.AdviceWith;
import org.apache.camel.builder.RouteBuilder;
import org.apache.camel.component.mock.MockEndpoint;
import org.apache.camel.model.ProcessorDefinitionHelper;
import org.apache.camel.model.RouteDefinition;
import org.apache.camel.model.SendDefinition;
import org.apache.camel.spi.Policy;
import org.apache.camel.support.PluginHelper;
import org.apache.camel.support.ResourceHelper;
import org.apache.camel.test.junit5.CamelTestSupport;
import org.apache.commons.lang3.StringUtils;

/**
 * Runs one shipped route alone, from direct:start. Each bean that it names is a stub, and each
 * endpoint that it sends to is a mock, so there is no database and no server.
 */
abstract class OneRouteTest extends CamelTestSupport {
  private static final Pattern BEAN = Pattern.compile("(?:[rR]ef|Strategy): ([a-z][\\w.]+)");

  /** The beans that were called and the mocks that were sent to, in order. */
  final List<String> steps = new CopyOnWriteArrayList<>();

  private final Map<String, Function<Exchange, Object>> answers = new ConcurrentHashMap<>();

  /**
   * Unless a test says otherwise, a stub leaves the body alone, is true, and gives the body as its
   * value.
   */
  private final class Stub
      implements Processor, Predicate, Expression, Policy, AggregationStrategy {
    private final String name;

    Stub(String name) {
      this.name = name;
    }

    private Object call(Exchange exchange, Object usual) {
      steps.add(name);
      return answers.getOrDefault(name, any -> usual).apply(exchange);
    }

    @Override
    public void process(Exchange exchange) {
      exchange.getMessage().setBody(call(exchange, exchange.getMessage().getBody()));
    }

    @Override
    public boolean matches(Exchange exchange) {
      return (Boolean) call(exchange, true);
    }

    @Override
    public <T> T evaluate(Exchange exchange, Class<T> type) {
      return exchange
          .getContext()
          .getTypeConverter()
          .convertTo(type, call(exchange, exchange.getMessage().getBody()));
    }

    @Override
    public void init(CamelContext camel) {}

    @Override
    public void beforeWrap(Route route, NamedNode definition) {}

    @Override
    public Processor wrap(Route route, Processor inner) {
      return exchange -> {
        steps.add(name);
        inner.process(exchange);
      };
    }

    @Override
    public Exchange aggregate(Exchange open, Exchange next) {
      String before = open == null ? "" : open.getMessage().getBody() + " ";
      next.getMessage().setBody(before + next.getMessage().getBody());
      return next;
    }
  }

  OneRouteTest() {
    testConfigurationBuilder.withUseAdviceWith(true);
  }

  @Override
  protected RoutesBuilder createRouteBuilder() {
    return new RouteBuilder() {
      @Override
      public void configure() {}
    };
  }

  /** Says what a bean gives: the next body, a value to split, or whether it is true. */
  void given(String bean, Function<Exchange, Object> answer) {
    answers.put(bean, answer);
  }

  /** Its calls give these answers in turn, and then the last one. */
  void givenInTurn(String bean, Object... inTurn) {
    AtomicInteger calls = new AtomicInteger();
    given(bean, any -> inTurn[Math.min(calls.getAndIncrement(), inTurn.length - 1)]);
  }

  void start(String file, String routeId) throws Exception {
    Properties values = new Properties();
    Stream.of("watching", "refreshing", "kafka.in", "kafka.out")
        .forEach(name -> values.put(name, "true"));
    Stream.of("entry", "movie", "answer", "outcome")
        .forEach(name -> values.put("sql." + name, name));
    values.putAll(Map.of("pace.requests", "2", "pace.millis", "60000", "folder.data", "data"));
    values.putAll(Settings.load(Path.of("target/no-settings"), Map.of()).properties());
    context.getPropertiesComponent().setOverrideProperties(values);
    for (String name : Stream.of("errors.camel.yaml", file + ".camel.yaml").distinct().toList()) {
      String text = RouteFiles.shipped(name);
      BEAN.matcher(text)
          .results()
          .forEach(bean -> context.getRegistry().bind(bean.group(1), new Stub(bean.group(1))));
      PluginHelper.getRoutesLoader(context).loadRoutes(ResourceHelper.fromString(name, text));
    }
    context.removeRouteDefinitions(
        context.getRouteDefinitions().stream()
            .filter(route -> !route.getId().equals(routeId))
            .toList());
    RouteDefinition route = context.getRouteDefinition(routeId);
    for (SendDefinition<?> send :
        ProcessorDefinitionHelper.filterTypeInOutputs(route.getOutputs(), SendDefinition.class)) {
      send.setUri(
          mock(context.resolvePropertyPlaceholders(send.getEndpointUri())).getEndpointUri());
    }
    AdviceWith.adviceWith(
        context, routeId, false, advice -> advice.replaceFromWith("direct:start"));
    context.start();
  }

  /** The mock in place of an endpoint, which is named without its options. */
  MockEndpoint mock(String uri) {
    String name = StringUtils.substringBefore(uri, '?');
    boolean isNew = context.hasEndpoint("mock:" + name) == null;
    MockEndpoint mock = context.getEndpoint("mock:" + name, MockEndpoint.class);
    if (isNew) {
      mock.whenAnyExchangeReceived(exchange -> new Stub(name).process(exchange));
    }
    return mock;
  }

  List<Object> bodies(String uri) {
    return mock(uri).getReceivedExchanges().stream()
        .map(each -> each.getMessage().getBody())
        .toList();
  }

  /** Sends a body into the route, and returns the failure that came back, if any. */
  Optional<Exception> send(Object body) {
    return Optional.ofNullable(
        template
            .send("direct:start", exchange -> exchange.getMessage().setBody(body))
            .getException());
  }

  static Function<Exchange, Object> failing() {
    return any -> {
      throw new IllegalStateException("as the test asked");
    };
  }
}
