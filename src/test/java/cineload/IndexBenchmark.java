package cineload;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import cineload.film.ImdbId;
import cineload.fixture.Running;
import cineload.fixture.Sandbox;
import cineload.provider.index.Dataset;
import java.io.BufferedWriter;
import java.io.File;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import java.util.zip.GZIPOutputStream;
import org.apache.commons.io.FileUtils;
import org.apache.commons.lang3.RandomStringUtils;
import org.apache.commons.lang3.StringUtils;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

/** Prints the index's figures, from generated files of the sizes of IMDb's. */
@Timeout(value = 40, unit = TimeUnit.MINUTES)
class IndexBenchmark {
  private static final int TITLES = 12_300_000;
  private static final int ROWS = 300_000;

  /** Generating takes minutes, so the files stay for the next run. */
  private static final Path GENERATED = Path.of("target/index-benchmark").toAbsolutePath();

  private static final Path LIST = GENERATED.resolve("list.csv");

  @AutoClose private final Sandbox box = new Sandbox();
  private final List<String> words = new ArrayList<>();

  /** Some words are far commoner than others, so that short titles have hundreds of namesakes. */
  private String title(Random random, String accent) {
    return IntStream.range(0, 1 + random.nextInt(5))
        .mapToObj(word -> word(random) + (word == 0 ? accent : ""))
        .collect(joining(" "));
  }

  private String word(Random random) {
    return words.get((int) (words.size() * Math.pow(random.nextDouble(), 2)));
  }

  private static String person(Random random) {
    return "nm"
        + StringUtils.leftPad("" + (1 + (int) (TITLES * Math.pow(random.nextDouble(), 3))), 7, '0');
  }

  private Writer open(Dataset dataset) throws IOException {
    OutputStream packed =
        new GZIPOutputStream(Files.newOutputStream(GENERATED.resolve(dataset.fileName())), 1 << 16);
    return new BufferedWriter(new OutputStreamWriter(packed, UTF_8), 1 << 16)
        .append(dataset.header())
        .append('\n');
  }

  /**
   * 12.3 million titles, of which 9.5 are episodes; 1.6 million ratings; 55 million other titles;
   * 86 million credits.
   */
  private List<String> generate() throws IOException {
    Random random = new Random(11);
    while (words.size() < 60_000) {
      words.add(
          StringUtils.capitalize(
              RandomStringUtils.random(
                  3 + random.nextInt(7), 'a', 'z' + 1, true, false, null, random)));
    }
    List<String> rows = new ArrayList<>();
    try (Writer basics = open(Dataset.BASICS);
        Writer ratings = open(Dataset.RATINGS);
        Writer akas = open(Dataset.AKAS);
        Writer episodes = open(Dataset.EPISODE);
        Writer crew = open(Dataset.CREW);
        Writer principals = open(Dataset.PRINCIPALS);
        Writer names = open(Dataset.NAMES)) {
      String series = ImdbId.of(3);
      for (int number = 1; number <= TITLES; number++) {
        String id = ImdbId.of(3L * number);
        boolean episode = random.nextInt(123) < 95;
        boolean isSeries = !episode && random.nextInt(8) == 0;
        String title = title(random, "");
        int year = 1920 + random.nextInt(105);
        basics.write(
            String.join(
                "\t",
                id,
                episode ? "tvEpisode" : isSeries ? "tvSeries" : "movie",
                title,
                title,
                "0",
                "" + year,
                "\\N",
                "95",
                "Drama,Comedy\n"));
        int votes =
            random.nextInt(100) < (episode ? 8 : 30)
                ? (int) Math.min(3e6, 5 / Math.pow(random.nextDouble(), 2))
                : 0;
        if (votes > 0) {
          ratings.write(id + "\t6.5\t" + votes + "\n");
        }
        if (isSeries && (votes > 0 || random.nextInt(5) == 0)) {
          series = id;
        } else if (episode) {
          episodes.write(
              id + "\t" + series + "\t" + (1 + number % 5) + "\t" + (1 + number % 23) + "\n");
        }
        crew.write(
            id + "\t" + person(random) + "\t" + person(random) + "," + person(random) + "\n");
        for (int place = 1; place <= 7; place++) {
          principals.write(
              id
                  + "\t"
                  + place
                  + "\t"
                  + person(random)
                  + (place < 6 ? "\tactor\t\\N\t[\"Self\"]\n" : "\twriter\t\\N\t\\N\n"));
        }
        names.write(
            "nm"
                + StringUtils.leftPad("" + number, 7, '0')
                + "\t"
                + word(random)
                + " "
                + word(random)
                + "\t\\N\t\\N\tactor,producer\t"
                + id
                + "\n");
        int others = episode ? 4 + random.nextInt(2) : votes > 1000 ? 40 : 2 + random.nextInt(3);
        for (int other = 0; other < others; other++) {
          akas.write(
              id
                  + "\t"
                  + other
                  + "\t"
                  + (other == 0 ? title : title(random, other % 3 == 0 ? "é" : ""))
                  + "\tDE\t\\N\timdbDisplay\t\\N\t0\n");
        }
        if (!episode && votes > 30 && rows.size() < ROWS) {
          // One in twenty is a typo, and one in four has no year.
          rows.add(
              (rows.size() % 20 == 0 ? "q" : "")
                  + title
                  + ","
                  + (rows.size() % 4 == 1 ? "" : year));
        }
      }
    }
    return rows;
  }

  @Test
  void buildAndIdentify() throws Exception {
    if (!Files.exists(LIST)) {
      Files.createDirectories(GENERATED);
      Files.writeString(LIST, "Title,Year\n" + String.join("\n", generate()));
    }
    box.javaOptions.add("-Xmx256m");
    build();
    double enriching = Benchmark.seconds(() -> box.launcher("enrich", LIST.toString()).expect(0));
    Benchmark.report("enrich of 300,000 rows: %.1f s", enriching);

    double loading =
        Benchmark.seconds(() -> box.launcher("load", "--no-details", LIST.toString()).expect(0));
    assertThat(box.count("my_row")).isEqualTo(ROWS);
    Benchmark.report(
        "load --no-details of 300,000 into SQLite: %.1f s; loaded|unsure|not found %s",
        loading, box.sql("SELECT loaded, unsure, not_found FROM import"));
    Benchmark.springBatch()
        .ifPresent(
            peer ->
                Benchmark.report(
                    "Spring Batch, 100,000 rows: %.1f s; against its speed, enrich %.2f, load %.2f",
                    peer, 3 * peer / enriching, 3 * peer / loading));
  }

  private void build() throws Exception {
    File folder = box.data.resolve("index").toFile();
    long start = System.nanoTime();
    long freeBefore = box.folder.toFile().getUsableSpace();
    long leastFree = freeBefore;
    Running index = box.launcher("index", GENERATED.toString());
    while (!index.exit().isDone()) {
      // SQLite's temporary files have no names, so only the free space shows them.
      leastFree = Math.min(leastFree, box.folder.toFile().getUsableSpace());
      Thread.sleep(200);
    }
    index.expect(0);
    Benchmark.report(
        "index: built in %.0f s, %d MB, and %d MB at most while it is built",
        (System.nanoTime() - start) / 1e9,
        FileUtils.sizeOfDirectory(folder) >> 20,
        (freeBefore - leastFree) >> 20);
  }
}
