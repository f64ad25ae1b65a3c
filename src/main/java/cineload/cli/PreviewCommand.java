package cineload.cli;

import static java.util.stream.Collectors.joining;

import cineload.app.Tables;
import cineload.config.Settings;
import cineload.db.imports.Counts;
import cineload.db.migration.Schema;
import cineload.library.Estimate;
import cineload.problem.Problem;
import cineload.read.Chunks;
import cineload.read.ColumnChoice;
import cineload.read.Listing;
import cineload.read.Parcel;
import cineload.read.Row;
import cineload.result.Forecast;
import cineload.title.Wanted;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.apache.commons.io.file.PathUtils;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "preview",
    description = "Show how files are read and what they would cost. Changes nothing.")
final class PreviewCommand extends Subcommand {
  @Parameters(arity = "1..*", paramLabel = "FILE")
  private List<Path> files = new ArrayList<>();

  @Option(
      names = "--rows",
      paramLabel = "N",
      description = "How many rows to show (default: ${DEFAULT-VALUE}).")
  private int shown = 10;

  @Mixin private ColumnOptions columns = new ColumnOptions();

  @Override
  Exit run(Cineload cineload) throws IOException {
    Host host = cineload.host();
    Settings settings = cineload.settings(false);
    Exit exit = Exit.DONE;
    try (Tables tables = new Tables(settings, host.clock())) {
      int version = tables.version();
      if (version > 0 && version < Schema.VERSION) {
        host.say("What the database knows is not counted until another command has upgraded it.");
      }
      boolean stored = version == Schema.VERSION;
      Estimate estimate = tables.estimate(stored);
      for (Path file : files) {
        try {
          preview(host, LoadCommand.existing(host, file), columns.choice(settings), estimate);
        } catch (Problem problem) {
          exit = exit.and(cineload.report(file + " would not be loaded. ", problem));
        }
      }
      Forecast forecast = new Forecast(settings, tables.requests, host.clock());
      sayCost(host, estimate.cost(), stored ? forecast.perDay() : forecast.perDayAtFirst());
    }
    return exit;
  }

  private void preview(Host host, Path path, ColumnChoice choice, Estimate estimate)
      throws IOException {
    Parcel.checkSize(path);
    try (InputStream in = Files.newInputStream(path);
        Parcel parcel =
            Parcel.open(in, path.getFileName().toString(), choice, PathUtils.getTempDirectory())) {
      for (Listing listing : parcel.listings()) {
        host.say("%s", listing.name());
        host.say("  Format:  %s", listing.format());
        if (listing.isCorrections()) {
          host.say(
              "  A misses file of %s. Loading it applies your corrections.",
              Counts.rows(listing.size()));
        } else {
          host.say("  Columns: %s", listing.layout().describeColumns());
          preview(host, listing, estimate);
        }
      }
      parcel.leftOut().forEach(part -> host.say("Left out: %s", part));
    }
  }

  private void preview(Host host, Listing listing, Estimate estimate) throws IOException {
    Function<Row, Wanted> reader = listing.layout().reader();
    Map<Estimate.Prospect, Integer> counts =
        new EnumMap<>(Map.of(Estimate.Prospect.KNOWN, 0, Estimate.Prospect.INVALID, 0));
    int toShow = shown;
    try (Chunks chunks = listing.chunks()) {
      while (chunks.hasNext()) {
        List<Row> rows = chunks.next();
        List<Wanted> wanted = rows.stream().map(reader).toList();
        for (int row = 0; row < rows.size() && toShow > 0; row++, toShow--) {
          host.say("  %7d  %s", rows.get(row).line(), wanted.get(row).label());
        }
        estimate.add(wanted).forEach(prospect -> counts.merge(prospect, 1, Integer::sum));
      }
    }
    host.say(
        "  %s: %s",
        Counts.rows(listing.size()),
        counts.entrySet().stream()
            .map(count -> count.getValue() + " " + count.getKey().words)
            .collect(joining(", ")));
  }

  private static void sayCost(Host host, Estimate.Cost cost, int perDay) {
    if (cost.least() == 0) {
      host.say("Requests: none.");
    } else if (cost.least() == cost.most()) {
      host.say(
          "Requests: %d exactly. That is %s.",
          cost.least(), Forecast.describeDays(cost.least(), perDay));
    } else {
      long checks = cost.checks();
      host.say(
          "Requests: %d if each film is found at the first try%s, and at most %d. That is %s.",
          cost.least() + checks,
          checks > 0 ? " and has no namesake" : "",
          cost.most(),
          Forecast.describeDays(cost.least() + checks, perDay));
      host.say(
          "With the title index (\"cineload index\") it would be at most %d, and doubtful rows"
              + " would show at once.",
          cost.least());
    }
  }
}
