package cineload.camel.steps;

import cineload.problem.Problem;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import org.apache.camel.Exchange;
import org.apache.camel.Predicate;
import org.apache.camel.Processor;
import org.apache.camel.support.ExpressionAdapter;
import org.apache.camel.support.SynchronizationAdapter;
import org.apache.commons.io.function.IOFunction;
import org.apache.commons.io.function.IORunnable;
import org.apache.commons.io.function.IOSupplier;
import org.apache.commons.io.function.Uncheck;
import org.jspecify.annotations.Nullable;

/**
 * What routes refer to by name. Each step says what body it takes, so that one that gets another
 * can say so.
 */
public final class StepRegistry {
  /** Makes the next body from a body. */
  @FunctionalInterface
  interface Step<T> {
    @Nullable Object apply(T body, Exchange exchange) throws Exception;
  }

  private final Map<String, Object> byName = new HashMap<>();

  public Map<String, Object> beans() {
    return byName;
  }

  public void bean(String name, Object bean) {
    byName.put(name, bean);
  }

  /** For {@code process}. */
  <T> void step(String name, Class<T> takes, IOFunction<T, ?> step) {
    step(name, takes, (body, exchange) -> step.apply(body));
  }

  <T> void step(String name, Class<T> takes, Step<T> step) {
    bean(
        name,
        (Processor)
            exchange ->
                exchange.getMessage().setBody(step.apply(body(name, takes, exchange), exchange)));
  }

  /** For {@code process}, with no use for a body. */
  void task(String name, IORunnable task) {
    bean(name, (Processor) exchange -> task.run());
  }

  /** For {@code process}, with a step that leaves the body as it is. */
  <T> void observer(String name, Class<T> takes, Consumer<T> observer) {
    bean(name, (Processor) exchange -> observer.accept(body(name, takes, exchange)));
  }

  /** For {@code filter}. */
  <T> void test(String name, Class<T> takes, java.util.function.Predicate<T> test) {
    bean(name, (Predicate) exchange -> test.test(body(name, takes, exchange)));
  }

  /** For {@code split}: the bodies that a flow starts with. */
  void source(String name, IOSupplier<?> bodies) {
    value(name, exchange -> bodies.get());
  }

  /** For {@code split} and the like. A stream is closed when the exchange is done. */
  void value(String name, IOFunction<Exchange, ?> value) {
    bean(
        name,
        new ExpressionAdapter() {
          @Override
          public @Nullable Object evaluate(Exchange exchange) {
            Object result = Uncheck.apply(value, exchange);
            if (!(result instanceof Stream<?> stream)) {
              return result;
            }
            exchange
                .getExchangeExtension()
                .addOnCompletion(
                    new SynchronizationAdapter() {
                      @Override
                      public void onDone(Exchange done) {
                        stream.close();
                      }
                    });
            return stream.iterator();
          }
        });
  }

  /**
   * For {@code setBody} and {@code split}: a part of a large body, all of which ${body.part} would
   * hash.
   */
  <T> void part(String name, Class<T> takes, Function<T, ?> part) {
    value(name, exchange -> part.apply(body(name, takes, exchange)));
  }

  /** For {@code policy}. */
  <T> void detour(String name, Class<T> takes, BodySwapPolicy.Entry<T> entry) {
    bean(name, new BodySwapPolicy(exchange -> entry.enter(body(name, takes, exchange), exchange)));
  }

  /** For {@code aggregationStrategy}. */
  <T> void collect(String name, Class<T> takes, Function<List<T>, ?> whole) {
    bean(name, new CollectingStrategy<>(exchange -> body(name, takes, exchange), whole));
  }

  static <T> T body(String step, Class<T> type, Exchange exchange) {
    Object body = exchange.getMessage().getBody();
    if (!type.isInstance(body)) {
      throw Problem.usage(
          "The step %s takes a body of the type %s, but the steps before it left %s."
              .formatted(
                  step,
                  type.getSimpleName(),
                  body == null ? "none" : "one of the type " + body.getClass().getSimpleName()));
    }
    return type.cast(body);
  }
}
