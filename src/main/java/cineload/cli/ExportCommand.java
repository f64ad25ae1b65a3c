package cineload.cli;

import static java.util.Objects.requireNonNullElse;

import cineload.app.Factory;
import cineload.config.AtomicFiles;
import cineload.correction.CorrectionSheet;
import cineload.imports.Import;
import cineload.library.Export;
import cineload.library.FilmQuery;
import cineload.library.Letterboxd;
import cineload.library.MissingRows;
import cineload.output.ExportFormat;
import cineload.output.ImportSheets;
import cineload.problem.Problem;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import java.util.Optional;
import java.util.UUID;
import org.apache.commons.io.file.PathUtils;
import org.apache.commons.io.function.IOConsumer;
import org.apache.commons.lang3.EnumUtils;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "export", description = "Write an import, finished or not, or the whole catalogue.")
final class ExportCommand extends Subcommand {
  private static final String CORRECTIONS = "corrections";

  @Parameters(
      arity = "0..1",
      paramLabel = "IMPORT",
      description = "An import's id, or a list's name. Without it, every film.")
  private @Nullable String importId;

  @Option(
      names = {"-o", "--output"},
      paramLabel = "FILE",
      description = "Where to write, instead of standard output.")
  private @Nullable Path output;

  @Option(
      names = "--format",
      paramLabel = "FORMAT",
      description =
          "csv, xlsx, jsonl, viewings, letterboxd, radarr or corrections. By default FILE's"
              + " extension, or csv.")
  private @Nullable String format;

  @Option(
      names = "--filter",
      paramLabel = "QUERY",
      description =
          "Only the films that pass the catalogue's filters, as in watched=2024&type=movie.")
  private @Nullable String filter;

  @Option(
      names = "--delimiter",
      paramLabel = "CHARACTER",
      description = "For csv, in place of the comma, such as ; or tab.")
  private @Nullable String delimiter;

  @Override
  Exit run(Cineload cineload) throws IOException {
    Host host = cineload.host();
    ExportFormat chosen = format();
    try (Factory factory = new Factory(cineload.settings(false), host.clock())) {
      if (factory.version() == 0) {
        throw Problem.usage("Nothing has been imported into " + factory.databaseName() + " yet.");
      }
      IOConsumer<OutputStream> writer = writer(chosen, factory);
      if (output == null) {
        host.write(writer);
      } else {
        Path target = host.folder().resolve(output);
        write(writer, target);
        host.say("Wrote %s", output);
        if (chosen == ExportFormat.LETTERBOXD && Files.size(target) > Letterboxd.MOST_BYTES) {
          host.warn(
              "Letterboxd takes 1 MB at a time. Split the file, and begin each part with its first"
                  + " line.");
        }
      }
      // An export of an import's rows lists its misses itself, so it needs no warning.
      if (!isCorrections() && !isImportAsItIs(chosen)) {
        factory
            .catalogue()
            .missingRows()
            .forEach(rows -> host.warn(rows.describe() + " " + whereToSettle(rows)));
      }
    }
    return Exit.DONE;
  }

  private static String whereToSettle(MissingRows rows) {
    if (rows.awaitsProfile()) {
      return "Pick it on the page, or load the file again with --profile.";
    }
    return rows.counts().misses() == 0
        ? "\"status\" says when they are done."
        : "Settle them in the misses file of import %1$d, or on the page at /review/%1$d."
            .formatted(rows.importId());
  }

  private boolean isCorrections() {
    return CORRECTIONS.equalsIgnoreCase(format);
  }

  private boolean isImportAsItIs(ExportFormat chosen) {
    return importId != null && filter == null && chosen.isTable();
  }

  private ExportFormat format() {
    String word =
        isCorrections() || (format == null && output == null)
            ? "csv"
            : format != null ? format : PathUtils.getExtension(output);
    ExportFormat chosen = EnumUtils.getEnumIgnoreCase(ExportFormat.class, word);
    if (chosen == null) {
      throw Problem.usage(
          format == null
              ? "End the file's name in .csv, .xlsx or .jsonl, or give --format."
              : "The formats are csv, xlsx, jsonl, viewings, letterboxd, radarr and corrections.");
    } else if (delimiter != null && chosen != ExportFormat.CSV && chosen != ExportFormat.VIEWINGS) {
      throw Problem.usage("--delimiter is for the formats csv and viewings only.");
    } else if ((importId != null || filter != null) && isCorrections()) {
      throw Problem.usage(
          "Corrections hold for all lists, so they are exported without an IMPORT or a filter.");
    }
    return chosen;
  }

  private char delimiter() {
    String given = Objects.toString(delimiter, ",").replaceFirst("(?i)^(tab|\\\\t)$", "\t");
    if (given.length() != 1 || !given.matches("[^\\p{L}\\p{N}\"'\\r\\n]")) {
      throw Problem.usage(
          "--delimiter takes one character that is no letter, digit or quote, or the word tab.");
    }
    return given.charAt(0);
  }

  private IOConsumer<OutputStream> writer(ExportFormat chosen, Factory factory) {
    char between = delimiter();
    ExportFormat.CsvWriter csv =
        output == null
            ? (sheet, out) -> Export.csvWithoutBom(sheet, between, out)
            : (sheet, out) -> Export.csv(sheet, between, out);
    Optional<Import> of = Optional.ofNullable(importId).map(factory.imports()::get);
    if (isCorrections()) {
      return out ->
          csv.write(new CorrectionSheet(factory.corrections(), factory.entries()).sheet(), out);
    } else if (isImportAsItIs(chosen)) {
      return out ->
          chosen.write(ImportSheets.result(of.orElseThrow(), factory.entries()), csv, out);
    }
    FilmQuery query = FilmQuery.parse(requireNonNullElse(filter, ""));
    return out ->
        chosen.write(
            factory.catalogue(), of.map(one -> query.inImport(one.id())).orElse(query), csv, out);
  }

  /** Writes beside the target and renames, so that a failure leaves an older file whole. */
  private static void write(IOConsumer<OutputStream> writer, Path target) throws IOException {
    Path draft = target.resolveSibling(target.getFileName() + "." + UUID.randomUUID() + ".part");
    try {
      try (OutputStream out = new BufferedOutputStream(Files.newOutputStream(draft))) {
        writer.accept(out);
      }
      AtomicFiles.publish(draft, target);
    } finally {
      Files.deleteIfExists(draft);
    }
  }
}
