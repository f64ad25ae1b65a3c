package cineload.cli;

import cineload.app.Factory;
import cineload.config.Settings;
import cineload.correction.Corrections;
import cineload.imports.Counts;
import cineload.imports.Entry;
import cineload.library.Export;
import cineload.library.ReadAhead;
import cineload.library.Sheet;
import cineload.lookup.Enricher;
import cineload.match.Status;
import cineload.migration.Schema;
import cineload.output.ImportSheets;
import cineload.problem.Problem;
import cineload.read.Chunks;
import cineload.read.ListReader;
import cineload.read.SurveyedList;
import cineload.read.UnpackedFile;
import cineload.read.choice.ReadOptions;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Supplier;
import org.apache.commons.io.file.PathUtils;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "enrich",
    description =
        "Write a table with the result's columns added. Makes no request and stores nothing.")
final class EnrichCommand extends Subcommand {
  private enum Format {
    CSV,
    JSONL
  }

  @Parameters(arity = "0..1", paramLabel = "FILE", description = "Without it, standard input.")
  private Path file = Path.of("-");

  @Option(names = "--format", paramLabel = "FORMAT", description = "csv (the default) or jsonl.")
  private Format format = Format.CSV;

  @Mixin private ReadFlags flags = new ReadFlags();

  @Override
  Exit run(Cineload cineload) throws IOException {
    Host host = cineload.host();
    Settings settings = cineload.settings(false);
    try (Factory factory = new Factory(settings, host.clock())) {
      Optional<Corrections> stored = stored(host, factory);
      Path scratch = PathUtils.getTempDirectory();
      try (InputFile input = InputFile.open(host, file, "", scratch);
          InputStream in = Files.newInputStream(input.path());
          UnpackedFile unpacked =
              factory
                  .current()
                  .reader()
                  .open(
                      in,
                      new ListReader.Request(
                          input.name(),
                          input.converted(),
                          flags.options(),
                          stored.isPresent()
                              ? factory.imports().chosenFor(input.name())
                              : ReadOptions.NONE),
                      scratch)) {
        SurveyedList list = onlyList(unpacked);
        write(host, list, factory.enricher(list, stored.isPresent()));
      }
    }
    return Exit.DONE;
  }

  private static Optional<Corrections> stored(Host host, Factory factory) {
    int version = factory.version();
    if (version > 0 && version < Schema.VERSION) {
      host.warn("What the database knows is not used until another command has upgraded it.");
    }
    if (version < Schema.VERSION && factory.index().builtAt().isEmpty()) {
      throw Problem.usage(
          "enrich needs the title index or a library. Run \"cineload index\" first.");
    }
    return Optional.of(factory.corrections()).filter(any -> version == Schema.VERSION);
  }

  private static SurveyedList onlyList(UnpackedFile unpacked) {
    List<SurveyedList> lists = unpacked.lists();
    if (lists.size() > 1) {
      throw Problem.badFile(
          "enrich takes one table, but this file holds "
              + lists.size()
              + ". Give it each by itself.");
    } else if (lists.get(0).isCorrections()) {
      throw Problem.badFile("This is a misses file. \"cineload load\" applies its corrections.");
    }
    return lists.get(0);
  }

  private void write(Host host, SurveyedList list, Enricher enricher) throws IOException {
    int threads =
        enricher.needsOrder() ? 1 : Math.min(4, Runtime.getRuntime().availableProcessors());
    ExecutorService pool = Executors.newFixedThreadPool(threads);
    Map<Status, Long> counts = new EnumMap<>(Status.class);
    try (Chunks chunks = list.chunksWithEmptyRows()) {
      Supplier<List<Entry>> judged =
          ReadAhead.sideBySide(chunks, enricher::judge, pool, threads + 1);
      Sheet sheet =
          ImportSheets.resultColumns(list.layout())
              .sheet(
                  () -> {
                    List<Entry> rows = judged.get();
                    rows.forEach(row -> counts.merge(row.status(), 1L, Long::sum));
                    return rows;
                  });
      boolean whole =
          host.write(
              out -> {
                switch (format) {
                  case CSV -> Export.csvWithoutBom(sheet, ',', out);
                  case JSONL -> Export.jsonLines(sheet, out);
                }
              });
      if (whole) {
        host.warn(new Counts(counts).describe() + ".");
      }
    } finally {
      pool.shutdownNow();
    }
  }
}
