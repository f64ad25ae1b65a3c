package cineload;

import static cineload.fixture.Sandbox.eventually;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import cineload.fixture.Db;
import cineload.fixture.FakeOmdb;
import cineload.fixture.Kafka;
import cineload.fixture.Sandbox;
import java.nio.file.Files;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Prints the figures for lists that come every night, and for Kafka. */
@Timeout(value = 30, unit = TimeUnit.MINUTES)
class FeedBenchmark {
  private static final int MESSAGES = 50_000;

  /** Each night swaps 30 of 3,000 films, out of 4,000. */
  @Test
  void aYearOfNights() throws Exception {
    try (Sandbox box = Benchmark.fast(Db.SQLITE)) {
      box.env.putAll(Map.of("CINELOAD_KEEP_VERSIONS", "7", "CINELOAD_INBOX_QUIET_MILLIS", "0"));
      box.launcher("watch").address();
      for (int night = 1; night <= 365; night++) {
        box.drop(
            "feed.csv",
            IntStream.range(30 * night, 30 * night + 3000)
                .mapToObj(row -> FakeOmdb.titleAndYear(1 + row % 4000))
                .collect(joining("\n", "Title\n", "\n")));
        double time =
            Benchmark.seconds(
                () -> {
                  eventually(() -> assertThat(box.names("inbox")).isEmpty());
                  return null;
                });
        if (List.of(2, 50, 200, 365).contains(night)) {
          Benchmark.report(
              "night %d: %.2f s, database %.1f MB, folders %.1f MB",
              night,
              time,
              Files.size(box.data.resolve("cineload.db")) / 1e6,
              Stream.of("outbox", "done", "dead-letter")
                      .mapToLong(folder -> FileUtils.sizeOf(box.data.resolve(folder).toFile()))
                      .sum()
                  / 1e6);
        }
      }
      assertThat(box.omdb.requests()).isEqualTo(4000);
    }
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 2})
  void kafka(int instances) throws Exception {
    try (Kafka kafka = new Kafka();
        Sandbox box = Benchmark.fast(Db.MARIADB);
        Kafka.Channel topics = kafka.attach(box)) {
      for (int instance = 0; instance < instances; instance++) {
        box.env.put("CINELOAD_DATA", "data" + instance);
        box.launcher("watch").address();
      }
      eventually(() -> assertThat(topics.members()).hasSize(instances));
      for (String films : List.of("new", "known")) {
        double time = roundTrip(topics, 1, MESSAGES);
        Benchmark.report(
            "%d instances, %s films: %.0f messages a second, from title to result",
            instances, films, MESSAGES / time);
      }
      List<Double> delays = new ArrayList<>();
      while (delays.size() < 100) {
        Thread.sleep(delays.size() * 37 % 400); // Out of step with any timer.
        delays.add(roundTrip(topics, 1 + delays.size(), 1));
      }
      Collections.sort(delays);
      Benchmark.report(
          "%d instances, one known film: median %.2f s, slowest of 100 %.2f s",
          instances, delays.get(50), delays.get(99));
    }
  }

  private static double roundTrip(Kafka.Channel topics, int first, int count) throws Exception {
    int expected = topics.results().size() + count;
    return Benchmark.seconds(
        () -> {
          topics.sendFilms(first, first + count - 1);
          await()
              .atMost(Duration.ofMinutes(10))
              .pollInterval(Duration.ofMillis(5))
              .until(() -> topics.results().size() >= expected);
          return null;
        });
  }
}
