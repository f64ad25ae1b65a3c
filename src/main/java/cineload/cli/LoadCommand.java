package cineload.cli;

import cineload.config.Setting;
import cineload.config.Settings;
import cineload.intake.Receipt;
import cineload.intake.SubmissionCopies;
import cineload.problem.Problem;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "load", description = "Load files, leave them where they are, and exit.")
final class LoadCommand extends Subcommand {
  static final String STANDARD_INPUT = "stdin";

  @Parameters(
      arity = "1..*",
      paramLabel = "FILE",
      description = "A list of films or a corrected misses file, or - for standard input.")
  private List<Path> files = new ArrayList<>();

  @Option(
      names = "--no-details",
      description = "Load from the title index alone, with no key and no request.")
  private boolean noDetails;

  @Option(
      names = "--name",
      paramLabel = "NAME",
      description = "What to call the list on standard input (default: ${DEFAULT-VALUE}).")
  private String name = STANDARD_INPUT;

  @Mixin private ColumnOptions columns = new ColumnOptions();
  @Mixin private WaitOption wait = new WaitOption();

  @Override
  Exit run(Cineload cineload) throws IOException, InterruptedException {
    Host host = cineload.host();
    Settings settings = cineload.settings(false);
    settings = noDetails ? settings.with(Setting.CINELOAD_DETAILS, "false") : settings;
    Exit exit = Exit.DONE;

    Set<Integer> imports = new LinkedHashSet<>();
    try (Run run = new Run(host, settings, columns.choice(settings), wait.on)) {
      for (Path file : files) {
        String shown = isStandardInput(file) ? name : file.toString();
        try {
          Receipt receipt =
              isStandardInput(file)
                  ? run.handIn(
                      new SubmissionCopies(settings.folders()).spool(host.in()).toPath(), name)
                  : run.handIn(existing(host, file), file.getFileName().toString());

          imports.addAll(receipt.imports());
          receipt.remarks(shown).forEach(remark -> host.say("%s", remark));
        } catch (RuntimeException e) {
          if (run.isStopping()) {
            return Exit.WAITING;
          }
          exit = exit.and(cineload.report(shown + " was not loaded. ", e));
        }
      }
      return imports.isEmpty() ? exit : exit.and(run.finish(imports));
    }
  }

  static boolean isStandardInput(Path file) {
    return file.toString().equals("-");
  }

  static Path existing(Host host, Path name) {
    Path file = host.folder().resolve(name);
    if (!Files.isReadable(file) || Files.isDirectory(file)) {
      throw Problem.badFile(
          Files.isDirectory(file)
              ? "It is a folder; name the files in it."
              : "There is no such file, or it may not be read.");
    }
    return file;
  }
}
