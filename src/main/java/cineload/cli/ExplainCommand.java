package cineload.cli;

import cineload.app.Factory;
import cineload.lookup.Explainer;
import cineload.match.Status;
import java.util.List;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(name = "explain", description = "Show how a row was read, asked and judged.")
final class ExplainCommand extends Subcommand {
  @Mixin private RowParameters at = new RowParameters();

  @Override
  Exit run(Cineload cineload) {
    Host host = cineload.host();
    try (Factory factory = new Factory(cineload.settings(false), host.clock())) {
      Explainer.Report row =
          factory.explainer().explain(factory.imports().get(at.importId).id(), at.line);
      host.say(
          "Line %d of import %d is %s%s%s",
          row.line(),
          row.importId(),
          Status.of(row.status()).label(),
          row.imdbId() == null ? "" : " as " + row.imdbId(),
          row.reason().isEmpty() ? "." : ": " + row.reason() + ".");
      row.notes().forEach(note -> host.say("%s", note));
      section(
          host,
          "What your list says",
          row.cells().entrySet().stream().map(cell -> cell.getKey() + ": " + cell.getValue()));
      section(host, "What that could mean", row.readings().stream());
      section(
          host,
          "What OMDb was asked",
          row.requests().stream().map(each -> each.request() + " -> " + each.answer()));
      section(
          host,
          "Films that were considered",
          row.works().stream()
              .flatMap(
                  each ->
                      Stream.of(
                          "%s %s, from %s".formatted(each.imdbId(), each.work(), each.source()),
                          "  " + each.finding())));
    }
    return Exit.DONE;
  }

  private static void section(Host host, String heading, Stream<String> content) {
    List<String> lines = content.toList();
    if (!lines.isEmpty()) {
      host.say("");
      host.say("%s", heading);
      lines.forEach(each -> host.say("  %s", each));
    }
  }
}
