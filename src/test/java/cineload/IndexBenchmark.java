package cineload;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import cineload.film.ImdbId;
import cineload.fixture.Sandbox;
import cineload.provider.index.Dataset;
import java.io.BufferedWriter;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.nio.file.Files;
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
  private static final int ROWS = 100_000;

  @AutoClose private final Sandbox box = new Sandbox();
  private final List<String> words = new ArrayList<>();

  /** Some words are far commoner than others, so that short titles have hundreds of namesakes. */
  private String title(Random random, String accent) {
    return IntStream.range(0, 1 + random.nextInt(5))
        .mapToObj(
            word ->
                words.get((int) (words.size() * Math.pow(random.nextDouble(), 2)))
                    + (word == 0 ? accent : ""))
        .collect(joining(" "));
  }

  private Writer open(Dataset dataset) throws IOException {
    OutputStream packed =
        new GZIPOutputStream(
            Files.newOutputStream(box.folder.resolve(dataset.fileName())), 1 << 16);
    return new BufferedWriter(new OutputStreamWriter(packed, UTF_8), 1 << 16)
        .append(dataset.header())
        .append('\n');
  }

  /**
   * 12.3 million titles, of which 9.5 are episodes; 1.6 million ratings; 55 million other titles.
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
        Writer akas = open(Dataset.AKAS)) {
      for (int number = 1; number <= TITLES; number++) {
        String id = ImdbId.of(3L * number);
        boolean episode = random.nextInt(123) < 95;
        String title = title(random, "");
        int year = 1920 + random.nextInt(105);
        basics.write(
            String.join(
                "\t",
                id,
                episode ? "tvEpisode" : "movie",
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
        if (!episode && votes > 100 && rows.size() < ROWS) {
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

    box.javaOptions.add("-Xmx256m");
    box.write("a.csv", "Title,Year\n" + String.join("\n", generate()));
    double building = Benchmark.seconds(() -> box.launcher("index", ".").expect(0));
    Benchmark.report(
        "index: built in %.0f s, %d MB",
        building, FileUtils.sizeOfDirectory(box.data.resolve("index").toFile()) >> 20);
    double preview =
        Benchmark.seconds(
            () ->
                assertThat(box.launcher("preview", "a.csv").expect(0))
                    .contains(ROWS + " rows", " sure"));
    Benchmark.report("preview of 100,000 titles: %.1f s, %.0f a second", preview, ROWS / preview);
    double loading =
        Benchmark.seconds(() -> box.launcher("load", "--no-details", "a.csv").expect(0));
    Benchmark.report(
        "load --no-details of them into SQLite: %.1f s; loaded|unsure|not found %s",
        loading, box.sql("SELECT loaded, unsure, not_found FROM import"));
  }
}
