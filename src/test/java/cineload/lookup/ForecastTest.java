package cineload.lookup;

import static cineload.fixture.Sandbox.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import cineload.fixture.Client;
import cineload.fixture.Db;
import cineload.fixture.Sandbox;
import cineload.fixture.TestClock;
import io.vertx.core.json.JsonObject;
import java.time.Duration;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ForecastTest {
  private static final Instant NOON = Instant.parse("2030-05-05T12:00:00Z");

  @AutoClose private final Sandbox box = new Sandbox();

  @ParameterizedTest
  @CsvSource({
    "1000, 0, 600, 2030-05-05T12:01:00Z",
    "1000, 900, 600, 2030-05-06T00:00:50Z",
    "1000, 1000, 2000, 2030-05-07T00:01:40Z",
    "2000000, 0, 1296010, 2030-05-07T00:00:01Z"
  })
  void aDayGivesWhatItsLimitAndTheRateAllow(int perDay, int used, long requests, Instant done) {
    assertThat(new RequestAllowance(OptionalInt.of(perDay), used, 10).after(requests, NOON))
        .isEqualTo(done);
  }

  @ParameterizedTest
  @CsvSource({"' (1999)', MARIADB", "'', SQLITE"})
  void importsThatShareTheLimitFinishOnTheDaysForetold(String year, Db db) throws Exception {
    TestClock clock = new TestClock();
    box.clock = clock;
    box.use(db);
    box.env.put("OMDB_DAILY_LIMIT", "40");
    Client client = new Client(box.watch().address());
    client.post("/imports?name=long.csv", Sandbox.films(1, 150).replace(" (1999)", year));
    eventually(() -> assertThat(box.omdb.requests()).isEqualTo(40));
    Sandbox.steady(() -> client.get("/imports/1").body().hashCode());
    String shorter = Sandbox.films(201, 265).replace(" (1999)", year);
    String previewed =
        new JsonObject(client.post("/previews?name=short.csv", shorter).body())
            .getJsonObject("cost")
            .getString("estimatedFinishAt");
    client.post("/imports?name=short.csv", shorter);
    eventually(
        () ->
            assertThat(day(client.json("/imports/2").getString("estimatedFinishAt")))
                .isEqualTo(day(previewed)));
    Map<Integer, String> foretold = new HashMap<>();
    for (int id : List.of(1, 2)) {
      foretold.put(id, day(client.json("/imports/" + id).getString("estimatedFinishAt")));
    }
    assertThat(foretold.get(2)).isLessThan(foretold.get(1));
    assertThat(client.get("/").body()).contains(foretold.values());
    assertThat(box.run(0, "status")).contains(foretold.values());

    while (box.count("import WHERE state <> 'finished'") > 0) {
      int before = box.omdb.requests();
      clock.advance(Duration.ofDays(1));
      box.sql("UPDATE cineload SET changes = changes + 1");
      eventually(
          () -> {
            assertThat(box.omdb.requests()).isGreaterThan(before);
            if (box.count("import WHERE state <> 'finished'") > 0) {
              assertThat(box.omdb.requests()).isEqualTo(before + 40);
            }
          });
      Sandbox.steady(() -> client.get("/imports").body().hashCode());
    }
    for (int id : List.of(1, 2)) {
      assertThat(day(client.json("/imports/" + id).getString("finishedAt")))
          .isEqualTo(foretold.get(id));
    }
  }

  private static String day(String time) {
    return time.substring(0, 10);
  }
}
