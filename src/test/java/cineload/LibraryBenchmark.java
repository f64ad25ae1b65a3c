package cineload;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import cineload.fixture.Client;
import cineload.fixture.Db;
import cineload.fixture.FakeOmdb;
import cineload.fixture.Sandbox;
import io.vertx.core.json.JsonObject;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Prints how long the library's pages take at 100,000 films, each of them rated and seen twice. */
@Timeout(value = 20, unit = TimeUnit.MINUTES)
class LibraryBenchmark {
  private static final int FILMS = 100_000;
  private static final List<String> GENRES =
      List.of("Action", "Comedy", "Crime", "Drama", "Horror", "Romance", "Sci-Fi", "War");

  @ParameterizedTest
  @EnumSource
  void pages(Db db) throws Exception {
    try (Sandbox box = Benchmark.fast(db)) {
      box.omdb.changeWorks(LibraryBenchmark::vary);
      box.write(
          "diary.csv",
          IntStream.range(0, 2 * FILMS)
              .mapToObj(
                  row ->
                      FakeOmdb.title(1 + row % FILMS)
                          + " ("
                          + year(FakeOmdb.id(1 + row % FILMS))
                          + ")"
                          + ","
                          + (1 + row % 10)
                          + ","
                          + LocalDate.of(2000, 1, 1).plusDays(row % 9000))
              .collect(joining("\n", "Title,My rating,Watched\n", "\n")));
      Benchmark.report(
          "%s: a diary of 200,000 viewings loads in %.1f s",
          db, Benchmark.load(box, "diary.csv", 2 * FILMS));
      Client client = new Client(box.launcher("watch").address());
      client.get("/");
      for (String path :
          List.of(
              "/catalogue",
              "/catalogue?q=film+77",
              "/catalogue?q=director",
              "/catalogue?sort=rating&page=1000",
              "/catalogue?sort=added&page=2000",
              "/catalogue?genre=War&decade=1990&runtime=120&rating=5&seen=yes&sort=mine",
              "/catalogue?list=diary.csv",
              "/catalogue?person=Director+7",
              "/catalogue/" + FakeOmdb.id(77),
              "/catalogue?q=directro+7",
              "/catalogue?watched=2020&type=movie&notIn=diary.csv",
              "/person?name=Director+7",
              "/years/2020",
              "/",
              "/review/1",
              "/review/1?show=near",
              "/review/1?show=all&from=150000",
              "/statistics",
              "/films?q=actor+12&limit=100",
              "/films/" + FakeOmdb.id(78))) {
        List<Double> times = new ArrayList<>();
        for (int call = 0; call < 5; call++) {
          times.add(
              Benchmark.seconds(() -> assertThat(client.get(path).statusCode()).isEqualTo(200)));
        }
        Benchmark.report(
            "%s: %s first %.2f s, median of five %.2f s",
            db, path, times.get(0), times.stream().sorted().toList().get(2));
      }
    }
  }

  private static int year(String imdbId) {
    return 1930 + Math.floorMod(imdbId.hashCode(), 95);
  }

  private static void vary(JsonObject work) {
    Random random = new Random(work.getString("imdbID").hashCode() * 7919L);
    work.put("Year", Integer.toString(year(work.getString("imdbID"))))
        .put("Runtime", (70 + random.nextInt(100)) + " min")
        .put("imdbRating", Double.toString((10 + random.nextInt(85)) / 10.0))
        .put(
            "Genre",
            random
                .ints(3, 0, GENRES.size())
                .distinct()
                .sorted()
                .mapToObj(GENRES::get)
                .collect(joining(", ")))
        .put("Director", "Director " + random.nextInt(30_000))
        .put(
            "Writer",
            random
                .ints(2, 0, 60_000)
                .mapToObj(number -> "Some Writer" + number)
                .collect(joining(", ")))
        .put(
            "Actors",
            random
                .ints(3, 0, 150_000)
                .mapToObj(number -> "Actor " + number)
                .collect(joining(", ")));
  }
}
