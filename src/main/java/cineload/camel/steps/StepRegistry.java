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
 * The steps that routes refer to by name. A step declares the type of body that it takes, so that a
 * wrong body gives a clear error.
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

  /** Registers a {@code process} step whose result becomes the body. */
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

  /** Registers a {@code process} step that ignores the body. */
  void task(String name, IORunnable task) {
    bean(name, (Processor) exchange -> task.run());
  }

  /** Registers a {@code process} step that reads the body and leaves it unchanged. */
  <T> void observer(String name, Class<T> takes, Consumer<T> observer) {
    bean(name, (Processor) exchange -> observer.accept(body(name, takes, exchange)));
  }

  /** Registers a predicate for {@code filter} or {@code when}. */
  <T> void test(String name, Class<T> takes, java.util.function.Predicate<T> test) {
    bean(name, (Predicate) exchange -> test.test(body(name, takes, exchange)));
  }

  /** Registers a {@code split} expression that supplies the bodies which a route starts with. */
  void source(String name, IOSupplier<?> bodies) {
    value(name, exchange -> bodies.get());
  }

  /** Registers an expression. If it returns a stream, that is closed when the exchange is done. */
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
   * Registers an expression that returns a part of the body. It replaces ${body.part}, which would
   * compute the hash code of the whole body.
   */
  <T> void part(String name, Class<T> takes, Function<T, ?> part) {
    value(name, exchange -> part.apply(body(name, takes, exchange)));
  }

  /** Registers a {@code policy} whose inner steps get a different body. */
  <T> void policy(String name, Class<T> takes, BodySwapPolicy.Entry<T> entry) {
    bean(name, new BodySwapPolicy(exchange -> entry.enter(body(name, takes, exchange), exchange)));
  }

  /** Registers an {@code aggregationStrategy} that combines the bodies into one. */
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
