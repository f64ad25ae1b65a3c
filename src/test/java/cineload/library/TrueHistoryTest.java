package cineload.library;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import cineload.fixture.FakeOmdb;
import cineload.fixture.Sandbox;
import cineload.read.Packed;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.time.LocalDate;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.ZonedDateTime;
import java.time.format.DateTimeFormatter;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import net.jqwik.api.EdgeCasesMode;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;

/**
 * Invents a history, writes it as three sites' overlapping exports month after month, with slips
 * that later exports mend, and expects to get that history back.
 */
class TrueHistoryTest {
  private static final ZoneId HOME = ZoneId.of("America/Toronto");
  private static final LocalDate START = LocalDate.of(2023, 11, 1);
  private static final int MONTHS = 3;
  private static final int FILMS = 12;

  private enum Site {
    LETTERBOXD,
    TRAKT,
    NETFLIX,
    SHEET
  }

  /**
   * @param slip by how many days its own month's export has it wrong
   * @param real false for an entry that was logged by mistake, and is deleted a month later
   */
  private record Evening(int film, ZonedDateTime time, Set<Site> sites, int slip, boolean real) {
    int month() {
      return (int) ChronoUnit.MONTHS.between(START, time.toLocalDate());
    }

    boolean isIn(Site site, int export) {
      return sites.contains(site) && month() <= export && (real || month() == export);
    }

    LocalDate dayIn(int export) {
      return time.toLocalDate().plusDays(month() == export ? slip : 0);
    }
  }

  @Property(seed = "24", tries = 4, shrinking = ShrinkingMode.OFF, edgeCases = EdgeCasesMode.NONE)
  void overlappingExportsGiveTheTrueHistory(@ForAll long seed) throws Exception {
    List<Evening> evenings = invent(new Random(seed));
    try (Sandbox box = new Sandbox()) {
      box.clock = Clock.system(HOME);
      box.omdb.changeWorks(work -> work.put("Runtime", "120 min"));
      // The last export only mends the slips of the month before.
      for (int export = 0; export <= MONTHS; export++) {
        box.run(
            0,
            "load",
            letterboxd(box, evenings, export),
            trakt(box, evenings, export),
            netflix(box, evenings, export),
            sheet(box, evenings, export));
      }
      assertThat(box.sql("SELECT ImdbId, WatchedOn FROM my_viewing"))
          .containsExactlyInAnyOrderElementsOf(
              evenings.stream()
                  .filter(Evening::real)
                  .map(each -> FakeOmdb.id(each.film) + "|" + each.time.toLocalDate())
                  .toList());
    }
  }

  private static List<Evening> invent(Random random) {
    List<Evening> evenings = new ArrayList<>();
    for (LocalDate day = START;
        day.isBefore(START.plusMonths(MONTHS));
        day = day.plusDays(2 + random.nextInt(3))) {
      // The first evening is right and is everywhere, so that no export starts without rows.
      boolean first = evenings.isEmpty();
      boolean real = first || random.nextInt(6) > 0;
      Set<Site> sites = EnumSet.of(Site.values()[random.nextInt(real ? 4 : 2)]);
      Stream.of(Site.values())
          .filter(any -> first || (real && random.nextBoolean()))
          .forEach(sites::add);
      evenings.add(
          new Evening(
              1 + random.nextInt(FILMS),
              day.atTime(18 + random.nextInt(5), 30).atZone(HOME),
              sites,
              first ? 0 : random.nextInt(4) / 3,
              real));
    }
    return evenings;
  }

  private static String rowsOf(
      List<Evening> evenings,
      Site site,
      int export,
      String between,
      Function<Evening, String> row) {
    return evenings.stream()
        .filter(each -> each.isIn(site, export))
        .map(row)
        .collect(joining(between));
  }

  private static String letterboxd(Sandbox box, List<Evening> evenings, int export)
      throws IOException {
    String diary =
        "Name,Letterboxd URI,Watched Date\n"
            + rowsOf(
                evenings,
                Site.LETTERBOXD,
                export,
                "\n",
                each -> FakeOmdb.titleAndYear(each.film) + ",x," + each.dayIn(export));
    Path zip =
        box.folder.resolve("letterboxd-me-" + START.plusMonths(export + 1L) + "-08-00-utc.zip");
    return Files.write(zip, Packed.zip(Map.of("diary.csv", diary, "profile.csv", "Username\nme\n")))
        .toString();
  }

  private static String trakt(Sandbox box, List<Evening> evenings, int export) throws IOException {
    String plays =
        rowsOf(
            evenings,
            Site.TRAKT,
            export,
            ",",
            each ->
                "{\"watched_at\": \"%s\", \"movie\": {\"ids\": {\"trakt\": 1, \"imdb\": \"%s\"}}}"
                    .formatted(
                        each.time.with(each.dayIn(export)).toInstant(), FakeOmdb.id(each.film)));
    Path zip =
        box.folder.resolve(
            export == 0 ? "trakt-export-me.zip" : "trakt-export-me (" + export + ").zip");
    return Files.write(zip, Packed.zip(Map.of("watched-history.json", "[" + plays + "]")))
        .toString();
  }

  /** Each film is watched in two sittings, and another is sampled before it. */
  private static String netflix(Sandbox box, List<Evening> evenings, int export)
      throws IOException {
    DateTimeFormatter utc =
        DateTimeFormatter.ofPattern("uuuu-MM-dd HH:mm:ss", Locale.ROOT).withZone(ZoneOffset.UTC);
    return box.write(
        "ViewingActivity.csv",
        "Profile Name,Start Time,Duration,Title\n"
            + rowsOf(
                evenings,
                Site.NETFLIX,
                export,
                "\n",
                each ->
                    "Ann,%1$s,00:06:00,%2$s\nAnn,%3$s,00:50:00,%4$s\nAnn,%1$s,01:08:00,%4$s"
                        .formatted(
                            utc.format(each.time),
                            FakeOmdb.titleAndYear(FILMS + 1 + each.time.getDayOfMonth()),
                            utc.format(each.time.minusDays(1)),
                            FakeOmdb.titleAndYear(each.film))));
  }

  private static String sheet(Sandbox box, List<Evening> evenings, int export) throws IOException {
    return box.write(
        "mine.csv",
        "Title,Watched\n"
            + rowsOf(
                evenings,
                Site.SHEET,
                export,
                "\n",
                each -> FakeOmdb.titleAndYear(each.film) + "," + each.dayIn(export)));
  }
}
