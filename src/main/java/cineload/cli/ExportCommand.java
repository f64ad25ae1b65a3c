package cineload.cli;

import static java.util.Objects.requireNonNullElse;

import cineload.app.Tables;
import cineload.config.Drafts;
import cineload.problem.Problem;
import cineload.result.Export;
import cineload.result.Sheet;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import org.apache.commons.io.file.PathUtils;
import org.apache.commons.lang3.EnumUtils;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "export", description = "Write an import, finished or not, or the whole catalogue.")
final class ExportCommand extends Subcommand {
  @Parameters(
      arity = "0..1",
      paramLabel = "IMPORT",
      description = "An import's id. Without it, every film.")
  private @Nullable Integer importId;

  @Option(
      names = {"-o", "--output"},
      paramLabel = "FILE",
      description = "Where to write, instead of standard output.")
  private @Nullable Path output;

  @Option(
      names = "--format",
      paramLabel = "FORMAT",
      description = "csv, xlsx or jsonl. By default FILE's extension, or csv.")
  private @Nullable Export format;

  @Override
  Exit run(Cineload cineload) throws IOException {
    Host host = cineload.host();
    try (Tables tables = new Tables(cineload.settings(false), host.clock())) {
      if (tables.version() == 0) {
        throw Problem.usage(
            "Nothing has been imported into " + tables.database.describe() + " yet.");
      }
      Sheet sheet =
          importId == null
              ? Sheet.catalogue(tables.films)
              : Sheet.result(tables.imports.get(importId), tables.entries);
      if (output == null) {
        requireNonNullElse(format, Export.CSV).write(sheet, host.out());
      } else {
        write(sheet, host.folder().resolve(output));
        host.say("Wrote %s", output);
      }
    }
    return Exit.DONE;
  }

  /** Writes beside the target and renames, so that a failure leaves an older file whole. */
  private void write(Sheet sheet, Path target) throws IOException {
    Export chosen =
        format != null
            ? format
            : EnumUtils.getEnumIgnoreCase(Export.class, PathUtils.getExtension(target));
    if (chosen == null) {
      throw Problem.usage("End the file's name in .csv, .xlsx or .jsonl, or give --format.");
    }
    Path draft = target.resolveSibling(target.getFileName() + ".part");
    try {
      try (OutputStream out = new BufferedOutputStream(Files.newOutputStream(draft))) {
        chosen.write(sheet, out);
      }
      Drafts.publish(draft, target);
    } finally {
      Files.deleteIfExists(draft);
    }
  }
}
