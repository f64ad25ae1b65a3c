package cineload.camel.steps;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.apache.camel.AggregationStrategy;
import org.apache.camel.Exchange;
import org.apache.camel.support.DefaultExchange;
import org.jspecify.annotations.Nullable;

/** Aggregates bodies into a list, and on completion turns the list into one typed body. */
record CollectingStrategy<T>(Function<Exchange, T> part, Function<List<T>, ?> whole)
    implements AggregationStrategy {
  @Override
  public Exchange aggregate(@Nullable Exchange open, @Nullable Exchange next) {
    Exchange arrived = requireNonNull(next);
    Exchange gathering = open;
    if (gathering == null) {
      gathering = new DefaultExchange(arrived.getContext());
      gathering.getMessage().setBody(new ArrayList<T>());
    }
    parts(gathering).add(part.apply(arrived));
    return gathering;
  }

  @Override
  public void onCompletion(@Nullable Exchange gathering) {
    if (gathering != null && gathering.getMessage().getBody() instanceof ArrayList) {
      gathering.getMessage().setBody(whole.apply(List.copyOf(parts(gathering))));
    }
  }

  @SuppressWarnings("unchecked")
  private List<T> parts(Exchange gathering) {
    return (List<T>) requireNonNull(gathering.getMessage().getBody());
  }
}
