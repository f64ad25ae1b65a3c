package cineload.camel;

import cineload.time.Alarm;
import cineload.time.Alarms;
import java.time.Duration;
import java.util.Map;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.stream.IntStream;
import org.apache.camel.Consumer;
import org.apache.camel.Endpoint;
import org.apache.camel.Exchange;
import org.apache.camel.Processor;
import org.apache.camel.Producer;
import org.apache.camel.support.AsyncProcessorConverterHelper;
import org.apache.camel.support.DefaultComponent;
import org.apache.camel.support.DefaultConsumer;
import org.apache.camel.support.DefaultEndpoint;
import org.apache.camel.util.StopWatch;
import org.jspecify.annotations.Nullable;

/**
 * {@code from: wake:NAME} runs a route once at the start, and then whenever the alarm of that name
 * rings, as it does after every change to the database. Its option {@code pause} is the least time
 * between the starts of two runs, in milliseconds, and {@code concurrentConsumers} is how many runs
 * may overlap.
 */
final class WakeComponent extends DefaultComponent {
  private static final Duration AFTER_FAILURE = Duration.ofSeconds(1);

  private final Alarms alarms;

  WakeComponent(Alarms alarms) {
    this.alarms = alarms;
  }

  @Override
  protected Endpoint createEndpoint(String uri, String name, Map<String, Object> options) {
    long pause = getAndRemoveParameter(options, "pause", Long.class, 50L);
    int threads = getAndRemoveParameter(options, "concurrentConsumers", Integer.class, 1);
    return new DefaultEndpoint(uri, this) {
      @Override
      public Producer createProducer() {
        throw new UnsupportedOperationException("Nothing can be sent to " + uri);
      }

      @Override
      public Consumer createConsumer(Processor route) {
        return new Sleeper(this, route, alarms.named(name), pause, threads);
      }
    };
  }

  private static final class Sleeper extends DefaultConsumer {
    private final Alarm alarm;
    private final long pause;
    private final int threads;
    private @Nullable ExecutorService thread;

    Sleeper(Endpoint endpoint, Processor route, Alarm alarm, long pause, int threads) {
      super(endpoint, route);
      this.alarm = alarm;
      this.pause = pause;
      this.threads = threads;
    }

    @Override
    protected void doStart() throws Exception {
      super.doStart();
      alarm.ring();
      ExecutorService own =
          getEndpoint()
              .getCamelContext()
              .getExecutorServiceManager()
              .newFixedThreadPool(this, getEndpoint().getEndpointUri(), threads);
      thread = own;
      IntStream.range(0, threads).forEach(any -> own.execute(() -> runUntilStopped(own)));
    }

    private void runUntilStopped(ExecutorService own) {
      try {
        for (alarm.await(); !own.isShutdown(); alarm.await()) {
          StopWatch running = new StopWatch();
          Exchange exchange = createExchange(true);
          // ProblemReporter has reported any failure by the time that this returns.
          AsyncProcessorConverterHelper.convert(getProcessor()).processAsync(exchange).get();
          if (exchange.isFailed()) {
            alarm.ringIn(AFTER_FAILURE);
          }
          Thread.sleep(Math.max(0, pause - running.taken()));
        }
        alarm.ring(); // This thread may have taken a ring meant for the reloaded route.
      } catch (InterruptedException | ExecutionException e) {
        getExceptionHandler().handleException(e);
      }
    }

    @Override
    protected void doStop() throws Exception {
      if (thread != null) {
        thread.shutdown();
        alarm.ring();
      }
      super.doStop();
    }
  }
}
