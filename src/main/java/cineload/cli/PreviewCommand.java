package cineload.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import cineload.app.Tables;
import cineload.config.Settings;
import cineload.db.imports.Counts;
import cineload.db.migration.Schema;
import cineload.db.queue.Known;
import cineload.match.Judge;
import cineload.read.Chunks;
import cineload.read.Listing;
import cineload.read.Parcel;
import cineload.read.Row;
import cineload.result.Forecast;
import cineload.title.Question;
import cineload.title.Wanted;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import org.apache.commons.codec.digest.MurmurHash3;
import org.apache.commons.io.file.PathUtils;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "preview",
    description = "Show how a file is read and what it would cost. Changes nothing.")
final class PreviewCommand extends Subcommand {
  /** Questions are told apart by this many bits of their hash, which takes 16 MB for any file. */
  private static final int HASH_BITS = 27;

  @Parameters(paramLabel = "FILE")
  private Path file = Path.of("");

  @Option(
      names = "--rows",
      paramLabel = "N",
      description = "How many rows to show (default: ${DEFAULT-VALUE}).")
  private int shown = 10;

  @Mixin private ColumnOptions columns = new ColumnOptions();

  private final BitSet seen = new BitSet();
  private long firstRequests;
  private long mostRequests;

  @Override
  Exit run(Cineload cineload) throws IOException {
    Host host = cineload.host();
    Settings settings = cineload.settings(false);
    Path path = LoadCommand.existing(host, file);
    Parcel.checkSize(path);
    try (InputStream in = Files.newInputStream(path);
        Parcel parcel =
            Parcel.open(
                in,
                path.getFileName().toString(),
                columns.choice(settings),
                PathUtils.getTempDirectory());
        Tables tables = new Tables(settings, host.clock())) {
      int version = tables.version();
      if (version > 0 && version < Schema.VERSION) {
        host.say("What the database knows is not counted until another command has upgraded it.");
      }
      Optional<Known> stored =
          version == Schema.VERSION ? Optional.of(tables.known) : Optional.empty();
      for (Listing listing : parcel.listings()) {
        host.say("%s", listing.name());
        host.say("  Format:  %s", listing.format());
        if (listing.isCorrections()) {
          host.say(
              "  A misses file of %s. Loading it applies your corrections.",
              Counts.rows(listing.size()));
        } else {
          host.say("  Columns: %s", listing.layout().describeColumns());
          preview(host, listing, stored);
        }
      }
      parcel.leftOut().forEach(part -> host.say("Left out: %s", part));
      Forecast forecast = new Forecast(settings, tables.requests, host.clock());
      sayCost(host, stored.isPresent() ? forecast.perDay() : forecast.perDayAtFirst());
    }
    return Exit.DONE;
  }

  private void preview(Host host, Listing listing, Optional<Known> stored) throws IOException {
    Function<Row, Wanted> reader = listing.layout().reader();
    int rows = 0;
    int invalid = 0;
    int known = 0;
    try (Chunks chunks = listing.chunks()) {
      while (chunks.hasNext()) {
        List<Question> questions = new ArrayList<>();
        for (Row row : chunks.next()) {
          Wanted wanted = reader.apply(row);
          if (rows++ < shown) {
            host.say("  %7d  %s", row.line(), wanted.label());
          }
          if (wanted instanceof Question question) {
            questions.add(question);
          } else {
            invalid++;
          }
        }
        Set<Question> free = stored.map(all -> all.among(questions)).orElse(Set.of());
        known += (int) questions.stream().filter(free::contains).count();
        questions.stream().filter(question -> !free.contains(question)).forEach(this::count);
      }
    }
    host.say(
        "  %s: %d already known, %d to look up, %d invalid",
        Counts.rows(rows), known, rows - known - invalid, invalid);
  }

  private void count(Question question) {
    int bit = MurmurHash3.hash32x86(question.key().getBytes(UTF_8)) >>> (32 - HASH_BITS);
    if (!seen.get(bit)) {
      seen.set(bit);
      firstRequests++;
      mostRequests += question.imdbId() == null ? Judge.MOST_REQUESTS : 1;
    }
  }

  private void sayCost(Host host, int perDay) {
    if (firstRequests == 0) {
      host.say("Requests: none.");
    } else {
      host.say(
          "Requests: %d if each film is found at the first try, and at most %d. That is %s.",
          firstRequests, mostRequests, Forecast.describeDays(firstRequests, perDay));
    }
  }
}
