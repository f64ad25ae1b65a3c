package cineload.cli;

import cineload.app.Tables;
import cineload.config.Drafts;
import cineload.correction.CorrectionSheet;
import cineload.imports.Import;
import cineload.library.Export;
import cineload.library.FilmQuery;
import cineload.library.Letterboxd;
import cineload.library.Radarr;
import cineload.library.Sheet;
import cineload.output.ImportSheets;
import cineload.problem.Problem;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import java.util.Optional;
import org.apache.commons.io.file.PathUtils;
import org.apache.commons.io.function.IOConsumer;
import org.apache.commons.lang3.EnumUtils;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "export", description = "Write an import, finished or not, or the whole catalogue.")
final class ExportCommand extends Subcommand {
  private enum Format {
    CSV,
    XLSX,
    JSONL,
    LETTERBOXD,
    RADARR,
    CORRECTIONS
  }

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
          "csv, xlsx, jsonl, letterboxd, radarr or corrections. By default FILE's extension, or"
              + " csv.")
  private @Nullable Format format;

  @Option(
      names = "--delimiter",
      paramLabel = "CHARACTER",
      description = "For csv, in place of the comma, such as ; or tab.")
  private @Nullable String delimiter;

  @Override
  Exit run(Cineload cineload) throws IOException {
    Host host = cineload.host();
    Format chosen = format();
    try (Tables tables = new Tables(cineload.settings(false), host.clock())) {
      if (tables.version() == 0) {
        throw Problem.usage(
            "Nothing has been imported into " + tables.database.describe() + " yet.");
      }
      IOConsumer<OutputStream> writer = writer(chosen, tables);
      if (output == null) {
        host.write(writer);
      } else {
        Path target = host.folder().resolve(output);
        write(writer, target);
        host.say("Wrote %s", output);
        if (chosen == Format.LETTERBOXD && Files.size(target) > Letterboxd.MOST_BYTES) {
          host.warn(
              "Letterboxd takes 1 MB at a time. Split the file, and begin each part with its first"
                  + " line.");
        }
      }
    }
    return Exit.DONE;
  }

  private Format format() {
    Format chosen =
        format != null
            ? format
            : output == null
                ? Format.CSV
                : EnumUtils.getEnumIgnoreCase(Format.class, PathUtils.getExtension(output));
    if (chosen == null) {
      throw Problem.usage("End the file's name in .csv, .xlsx or .jsonl, or give --format.");
    } else if (delimiter != null && chosen != Format.CSV) {
      throw Problem.usage("--delimiter is for the format csv only.");
    } else if (importId != null && chosen == Format.CORRECTIONS) {
      throw Problem.usage(
          "Corrections hold for all lists, so they are exported without an IMPORT.");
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

  private IOConsumer<OutputStream> writer(Format chosen, Tables tables) {
    Optional<Import> of = Optional.ofNullable(importId).map(tables.imports::get);
    int id = of.map(Import::id).orElse(0);
    Sheet sheet =
        of.map(one -> ImportSheets.result(one, tables.entries))
            .orElseGet(() -> Sheet.catalogue(tables.films));
    char between = delimiter();
    return switch (chosen) {
      case CSV -> csv(sheet, between);
      case CORRECTIONS ->
          csv(new CorrectionSheet(tables.corrections, tables.entries).sheet(), between);
      case XLSX -> out -> Export.xlsx(sheet, out);
      case JSONL -> out -> Export.jsonLines(sheet, out);
      case LETTERBOXD -> out -> Letterboxd.write(tables.catalogue, id, out);
      case RADARR ->
          out -> Radarr.write(tables.catalogue, FilmQuery.of("", id, FilmQuery.Seen.ANY), out);
    };
  }

  private IOConsumer<OutputStream> csv(Sheet sheet, char between) {
    return output == null
        ? out -> Export.csvWithoutBom(sheet, between, out)
        : out -> Export.csv(sheet, between, out);
  }

  /** Writes beside the target and renames, so that a failure leaves an older file whole. */
  private static void write(IOConsumer<OutputStream> writer, Path target) throws IOException {
    Path draft = target.resolveSibling(target.getFileName() + ".part");
    try {
      try (OutputStream out = new BufferedOutputStream(Files.newOutputStream(draft))) {
        writer.accept(out);
      }
      Drafts.publish(draft, target);
    } finally {
      Files.deleteIfExists(draft);
    }
  }
}
