package cineload.cli;

import cineload.app.Factory;
import cineload.config.Settings;
import cineload.imports.Counts;
import cineload.imports.Deliveries;
import cineload.imports.Import;
import cineload.lookup.Forecast;
import cineload.lookup.Pause;
import cineload.match.Status;
import cineload.provider.index.IndexFile;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(name = "status", description = "List the imports, today's requests and any pause.")
final class StatusCommand extends Subcommand {
  private static final int LATEST = 50;
  private static final String ROW = "%4s  %-8s %8s %8s %7s %9s %7s %6s %7s %8s  %s";

  @Option(names = "--all", description = "List every import, not only the latest " + LATEST + ".")
  private boolean all;

  @Override
  Exit run(Cineload cineload) {
    Host host = cineload.host();
    Settings settings = cineload.settings(false);
    try (Factory factory = new Factory(settings, host.clock())) {
      if (factory.version() == 0) {
        host.say("Nothing has been imported into %s yet.", factory.databaseName());
        return sayIndex(host, factory);
      }
      List<Import> imports =
          new ArrayList<>(factory.imports().newest(all ? Integer.MAX_VALUE : LATEST, 0));
      Collections.reverse(imports);
      row(host, "id", "state", "rows", Status::label, "name");
      for (Import each : imports) {
        row(
            host,
            each.id(),
            each.state().word(),
            each.counts().total(),
            each.counts()::reported,
            each.name());
      }
      host.say("");
      host.say("Films: %d in %s", factory.films().count(), factory.databaseName());
      host.say(
          "Requests today (UTC): %d%s",
          factory.requests().today(host.clock()),
          settings.dailyLimit().map(limit -> " of " + limit).orElse(""));
      sayWhatWaits(host, factory, imports);
      factory
          .submissions()
          .refusals()
          .forEach(
              file ->
                  host.say(
                      file.whole() ? "Refused: %s. %s" : "Left out of %s: %s",
                      file.name(),
                      file.cause()));
      if (!imports.stream().allMatch(Import::isRecorded)) {
        host.say(
            "If the command that was reading a file has stopped, load that file again or run"
                + " watch.");
      }
      factory
          .imports()
          .current(LATEST, 0)
          .forEach(
              each ->
                  each.layout()
                      .doubts()
                      .forEach(doubt -> host.say("Import %d: %s", each.id(), doubt)));
      int deleted = factory.deletedFilms().count();
      if (deleted > 0) {
        host.say(
            "Films deleted from the table by hand: %d. \"retry --failed\" loads them again.",
            deleted);
      }
      return sayIndex(host, factory);
    }
  }

  private static void sayWhatWaits(Host host, Factory factory, List<Import> imports) {
    Forecast forecast = factory.forecast();
    Optional<Pause> pause = factory.worker().pause();
    pause.ifPresent(p -> host.say("%s", forecast.describe(p)));
    for (Deliveries.Stage stage : Deliveries.Stage.values()) {
      int undelivered = factory.deliveries().waiting(stage);
      if (undelivered > 0) {
        host.say(
            "%s has yet to take %s.",
            StringUtils.capitalize(stage.subject.words()), Counts.rows(undelivered));
      }
    }
    factory
        .deliveries()
        .describeSetAside(factory.imports().named(List.of()).stream().map(Import::id).toList())
        .ifPresent(rows -> host.say("%s", rows));
    long waiting = factory.workload().lookups();
    if (waiting > 0) {
      host.say("Lookups waiting: %d, done %s.", waiting, forecast.ofAll(pause).words());
    }
    for (Import each : imports) {
      forecast
          .finish(each, pause)
          .ifPresent(time -> host.say("  Import %d is done %s.", each.id(), forecast.in(time)));
    }
  }

  /** Prints the index's state. This comes last, since checking a large index takes a moment. */
  private static Exit sayIndex(Host host, Factory factory) {
    Optional<IndexFile> index = factory.index().current();
    index.ifPresent(IndexFile::verify);
    host.say(
        "%s",
        index.map(IndexCommand::describe).orElse("No title index: \"cineload index\" builds one."));
    return Exit.DONE;
  }

  private static void row(
      Host host,
      Object id,
      Object state,
      Object rows,
      Function<Status, Object> count,
      String name) {
    Stream<Object> counts = Status.REPORTED.stream().map(count);
    host.say(
        ROW,
        Stream.of(Stream.of(id, state, rows), counts, Stream.of(name)).flatMap(s -> s).toArray());
  }
}
