package cineload.cli;

import cineload.config.Setting;
import cineload.config.Settings;
import cineload.imports.Import;
import cineload.intake.Receipt;
import cineload.read.choice.ReadOptions;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.apache.commons.lang3.StringUtils;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "load",
    description = "Load files or folders of videos, leave them where they are, and exit.")
final class LoadCommand extends Subcommand {

  @Parameters(
      arity = "1..*",
      paramLabel = "FILE",
      description =
          "A list of films, a folder of videos, a corrected misses file, or - for standard input.")
  private List<Path> files = new ArrayList<>();

  @Option(
      names = "--no-details",
      description = "Load from the title index alone, with no key and no request.")
  private boolean noDetails;

  @Option(
      names = "--name",
      paramLabel = "NAME",
      description = "What to call the list on standard input (default: stdin) or of a folder.")
  private String name = "";

  @Mixin private ReadFlags flags = new ReadFlags();
  @Mixin private WaitOption wait = new WaitOption();

  @Override
  Exit run(Cineload cineload) throws IOException, InterruptedException {
    Host host = cineload.host();
    Settings settings = cineload.settings(false);
    settings = noDetails ? settings.with(Setting.CINELOAD_DETAILS, "false") : settings;
    Exit exit = Exit.DONE;

    Set<Integer> imports = new LinkedHashSet<>();
    ReadOptions options = flags.options();
    try (RouteSession run = new RouteSession(host, settings, wait.on)) {
      for (Path file : files) {
        String shown =
            InputFile.isStandardInput(file)
                ? StringUtils.defaultIfEmpty(name, InputFile.STANDARD_INPUT)
                : file.toString();
        try (InputFile input = InputFile.open(host, file, name, settings.folders().scratch())) {
          Receipt receipt = run.handIn(input, options);

          imports.addAll(receipt.imports());
          if (options.versions().isPresent()) {
            // An earlier version may count again, and its rows then have to be looked up.
            run.factory.imports().withIds(receipt.imports()).stream()
                .flatMap(
                    each ->
                        run.factory.imports().versions(each.name(), Integer.MAX_VALUE, 0).stream())
                .filter(each -> each.state() == Import.State.LOADING)
                .forEach(each -> imports.add(each.id()));
          }
          receipt.remarks(shown).forEach(remark -> host.say("%s", remark));
        } catch (IOException | RuntimeException e) {
          if (run.isStopping()) {
            return Exit.WAITING;
          }
          exit = exit.and(cineload.report(shown + " was not loaded. ", e));
        }
      }
      return imports.isEmpty() ? exit : exit.and(run.finish(imports));
    }
  }
}
