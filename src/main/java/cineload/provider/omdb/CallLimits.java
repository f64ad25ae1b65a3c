package cineload.provider.omdb;

import java.io.IOException;
import java.time.Duration;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import org.apache.commons.lang3.concurrent.BasicThreadFactory;
import org.apache.hc.client5.http.classic.ExecChain;
import org.apache.hc.client5.http.impl.ChainElement;
import org.apache.hc.client5.http.impl.classic.HttpClientBuilder;
import org.apache.hc.core5.concurrent.Cancellable;
import org.apache.hc.core5.http.ClassicHttpRequest;
import org.apache.hc.core5.http.ClassicHttpResponse;
import org.apache.hc.core5.http.HttpException;
import org.apache.hc.core5.http.io.entity.ByteArrayEntity;

/** Limits enforced inside the HTTP client: a request's total time, answer size and rate. */
public record CallLimits(Duration timeout, RateWindow window) {
  /** Real answers have a few kilobytes. */
  private static final int LARGEST_ANSWER = 1 << 20;

  private static final ScheduledThreadPoolExecutor DEADLINES =
      new ScheduledThreadPoolExecutor(
          1, BasicThreadFactory.builder().namingPattern("deadlines").daemon(true).build());

  static {
    DEADLINES.setRemoveOnCancelPolicy(true);
  }

  public void applyTo(HttpClientBuilder client) {
    client.addExecInterceptorFirst("bounds", this::bounded);
    client.addExecInterceptorAfter(ChainElement.CONNECT.name(), "rate", this::paced);
  }

  private ClassicHttpResponse bounded(
      ClassicHttpRequest request, ExecChain.Scope scope, ExecChain chain)
      throws IOException, HttpException {
    Cancellable call = (Cancellable) scope.originalRequest;
    Future<Boolean> deadline =
        DEADLINES.schedule(call::cancel, timeout.toMillis(), TimeUnit.MILLISECONDS);
    try {
      ClassicHttpResponse response = chain.proceed(request, scope);
      if (response.getEntity() != null) {
        byte[] body = response.getEntity().getContent().readNBytes(LARGEST_ANSWER + 1);
        if (body.length > LARGEST_ANSWER) {
          // Closing the response would read the rest of the body, so drop the connection instead.
          scope.execRuntime.discardEndpoint();
          throw new IOException("it is larger than the limit of 1 MB");
        }
        response.getEntity().close();
        response.setEntity(new ByteArrayEntity(body, null));
      }
      return response;
    } catch (IOException e) {
      throw deadline.isDone() ? new IOException("it took over " + timeout.toSeconds() + " s") : e;
    } finally {
      deadline.cancel(false);
    }
  }

  /** Waits for the rate limit. This runs after connecting, so a counted request leaves at once. */
  private ClassicHttpResponse paced(
      ClassicHttpRequest request, ExecChain.Scope scope, ExecChain chain)
      throws IOException, HttpException {
    for (Duration wait = window.enter(); !wait.isZero(); wait = window.enter()) {
      LockSupport.parkNanos(wait.toNanos());
    }
    try {
      return chain.proceed(request, scope);
    } finally {
      window.replied();
    }
  }
}
