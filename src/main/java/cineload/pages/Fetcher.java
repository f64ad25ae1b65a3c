package cineload.pages;

import cineload.config.Setting;
import cineload.config.Settings;
import cineload.problem.Problem;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.net.ConnectException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.charset.Charset;
import java.time.Duration;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** Fetches a page from listed hosts only, within limits of size, time and requests per host. */
final class Fetcher {
  private static final int MOST_REDIRECTS = 5;
  private static final int LARGEST_PAGE = 4 << 20;

  /** A page's bytes, with the charset that the server named, if any. */
  record Page(ByteArrayOutputStream body, @Nullable String charset) {}

  private final HostList hosts;
  private final int perHost;
  private final Duration timeLimit;
  private final Map<String, Semaphore> turns = new ConcurrentHashMap<>();
  private @Nullable HttpClient client;

  Fetcher(Settings settings) {
    hosts = HostList.parse(settings.text(Setting.CINELOAD_PAGES_HOSTS));
    perHost = settings.number(Setting.CINELOAD_PAGES_PER_HOST);
    timeLimit = settings.seconds(Setting.CINELOAD_PAGES_TIMEOUT_SECONDS);
  }

  /** Follows redirects itself, so that each hop is checked. The exception says why it failed. */
  Page fetch(URI first) throws IOException, InterruptedException {
    URI address = first;
    Duration left = timeLimit;
    for (int hop = 0; hop <= MOST_REDIRECTS; hop++) {
      Semaphore turn =
          turns.computeIfAbsent(hosts.check(address), host -> new Semaphore(perHost, true));
      ByteArrayOutputStream body = new ByteArrayOutputStream();
      HttpResponse<Void> response;
      turn.acquire();
      long start = System.nanoTime();
      try {
        response = get(address, body, left);
      } finally {
        turn.release();
      }
      left = left.minusNanos(System.nanoTime() - start);
      Optional<String> location = response.headers().firstValue("Location");
      if (response.statusCode() == 200) {
        return new Page(body, charset(response));
      }
      if (response.statusCode() / 100 != 3 || location.isEmpty()) {
        throw new IOException("the server answered with HTTP status " + response.statusCode());
      }
      address = address.resolve(location.get().replace(" ", "%20"));
    }
    throw new IOException("it redirects more than " + MOST_REDIRECTS + " times");
  }

  private HttpResponse<Void> get(URI address, ByteArrayOutputStream body, Duration timeLeft)
      throws IOException, InterruptedException {
    Future<HttpResponse<Void>> exchange =
        client()
            .sendAsync(
                HttpRequest.newBuilder(address).header("User-Agent", "cineload").build(),
                HttpResponse.BodyHandlers.ofByteArrayConsumer(
                    chunk -> chunk.ifPresent(bytes -> append(body, bytes))));
    try {
      return exchange.get(timeLeft.toMillis(), TimeUnit.MILLISECONDS);
    } catch (TimeoutException e) {
      throw new IOException("it timed out after " + timeLimit.toSeconds() + " seconds", e);
    } catch (ExecutionException e) {
      throw new IOException(
          e.getCause() instanceof ConnectException
              ? "there is no connection to the host"
              : Problem.describe(e),
          e);
    } finally {
      exchange.cancel(true);
    }
  }

  private static void append(ByteArrayOutputStream body, byte[] bytes) {
    if (body.size() + bytes.length > LARGEST_PAGE) {
      throw Problem.badFile("it is larger than the limit of " + (LARGEST_PAGE >> 20) + " MB");
    }
    body.writeBytes(bytes);
  }

  private static @Nullable String charset(HttpResponse<?> response) {
    String type = response.headers().firstValue("Content-Type").orElse("");
    String name = StringUtils.strip(StringUtils.substringAfter(type, "charset="), "\"; ");
    return name.matches("\\w[\\w-]*") && Charset.isSupported(name) ? name : null;
  }

  /** Made on first use, since most runs fetch no page. */
  private synchronized HttpClient client() {
    if (client == null) {
      client = HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();
    }
    return client;
  }
}
