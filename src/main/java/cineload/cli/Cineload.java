package cineload.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import cineload.camel.RouteRunner;
import cineload.config.Secrets;
import cineload.config.Settings;
import cineload.problem.Problem;
import java.io.IOException;
import java.io.PrintWriter;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.function.UnaryOperator;
import org.apache.commons.lang3.exception.ExceptionUtils;
import picocli.CommandLine;
import picocli.CommandLine.Command;

/** The command line. One handler turns known causes into a sentence and an exit code. */
@Command(
    name = "cineload",
    description = "Drop a list of films in a folder and get a database of them.",
    footer = "%nSettings come from config/application.properties and the environment.",
    mixinStandardHelpOptions = true,
    versionProvider = Cineload.Version.class,
    scope = CommandLine.ScopeType.INHERIT)
public final class Cineload implements Callable<Integer> {
  private static final List<Class<? extends Subcommand>> COMMANDS =
      List.of(
          WatchCommand.class,
          LoadCommand.class,
          IndexCommand.class,
          DemoCommand.class,
          PreviewCommand.class,
          EnrichCommand.class,
          StatusCommand.class,
          ExportCommand.class,
          ExplainCommand.class,
          FixCommand.class,
          UndoCommand.class,
          ForgetCommand.class,
          RetryCommand.class,
          RefreshCommand.class,
          ReplayCommand.class,
          CopyFromCommand.class,
          InitCommand.class,
          CheckCommand.class);

  private final Host host;
  private UnaryOperator<String> hide = UnaryOperator.identity();

  private Cineload(Host host) {
    this.host = host;
  }

  /** Runs a command, and returns its exit code. */
  public static int run(Host host, String... arguments) {
    Cineload cineload = new Cineload(host);
    CommandLine commands = new CommandLine(cineload);
    // Only the named command is registered: adding all takes a sixth of a short command's time.
    List<Class<? extends Subcommand>> named =
        COMMANDS.stream()
            .filter(
                each ->
                    arguments.length > 0
                        && each.getAnnotation(Command.class).name().equals(arguments[0]))
            .toList();
    (named.isEmpty() ? COMMANDS : named).forEach(commands::addSubcommand);
    return commands
        .setOut(new PrintWriter(host.out(), true, UTF_8))
        .setErr(new PrintWriter(host.err(), true, UTF_8))
        .setExpandAtFiles(false)
        .setCaseInsensitiveEnumValuesAllowed(true)
        .setExecutionExceptionHandler(
            (failure, command, parsed) -> cineload.report("", failure).code())
        .execute(arguments);
  }

  @Override
  public Integer call() throws Exception {
    return new WatchCommand().run(this).code();
  }

  Host host() {
    return host;
  }

  /** Loads the settings, and sets up logging to match. */
  Settings settings(boolean service) {
    return use(Settings.load(host.folder(), host.environment()), service);
  }

  Settings use(Settings settings, boolean service) {
    Secrets secrets = settings.secrets();
    hide = secrets::hide;
    Logs.sendTo(host, secrets, service);
    return settings;
  }

  /** Prints the failure after the given prefix. Only an unexpected one gets a stack trace. */
  Exit report(String about, Exception failure) {
    Optional<Problem> problem = Problem.behind(failure);
    IOException io = ExceptionUtils.throwableOfType(failure, IOException.class);
    if (problem.isPresent()) {
      host.warn(about + Problem.describe(failure));
      Problem.Cause kind = problem.get().kind();
      return kind == Problem.Cause.USAGE || kind == Problem.Cause.UNKNOWN
          ? Exit.USAGE
          : Exit.FAILED;
    }
    String text = io != null ? about + Problem.describe(io) : ExceptionUtils.getStackTrace(failure);
    hide.apply(text).lines().forEach(host::warn);
    return Exit.FAILED;
  }

  /** The version in the jar's manifest, and the one that components in lib/ must have. */
  static final class Version implements CommandLine.IVersionProvider {
    @Override
    public String[] getVersion() {
      return new String[] {
        "cineload " + Cineload.class.getPackage().getImplementationVersion(),
        "Apache Camel " + RouteRunner.camelVersion()
      };
    }
  }
}
