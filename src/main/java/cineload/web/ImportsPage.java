package cineload.web;

import static java.nio.charset.StandardCharsets.UTF_8;

import cineload.imports.Entries;
import cineload.imports.Import;
import cineload.imports.Imports;
import cineload.imports.Versions;
import cineload.intake.Forgetting;
import cineload.intake.OptionChanges;
import cineload.intake.Submissions;
import cineload.lookup.Forecast;
import cineload.lookup.Pause;
import cineload.lookup.RequestCounts;
import cineload.lookup.WorkerStatus;
import cineload.movie.Films;
import cineload.problem.OpenProblems;
import cineload.problem.Problem;
import cineload.read.choice.ReadOption;
import cineload.read.choice.ReadOptions;
import java.io.IOException;
import java.net.URLEncoder;
import java.time.Clock;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The page of the imports, with what can be done on it. */
public record ImportsPage(
    Imports imports,
    Forecast forecast,
    Forgetting forgetting,
    OptionChanges options,
    Submissions submissions,
    WorkerStatus worker,
    Entries entries,
    Versions versions,
    Setup setup,
    Films films,
    RequestCounts requests,
    OpenProblems problems,
    Clock clock) {
  private static final int IMPORTS = 20;

  private static final Map<String, String> ASSETS =
      Map.of(
          "site.css", "text/css",
          "site.js", "text/javascript",
          "imports.js", "text/javascript",
          "review.js", "text/javascript",
          "icon.svg", "image/svg+xml");

  void dashboard(Call call) {
    int offset = call.number("offset", 0);

    Optional<Pause> pause = worker.pause();
    List<String> notices = new ArrayList<>(problems.current());
    // A missing key is explained beside the form for the key instead.
    pause.filter(cause -> !cause.needsKey()).map(forecast::describe).ifPresent(notices::add);
    String list = call.text("list");
    List<List<Import>> newest =
        list.isEmpty()
            ? imports.currentByFile(IMPORTS + 1, offset)
            : imports.versions(list, IMPORTS + 1, offset).stream().map(List::of).toList();
    String link =
        "/?" + (list.isEmpty() ? "" : "list=" + URLEncoder.encode(list, UTF_8) + "&") + "offset=";
    newest.stream()
        .flatMap(List::stream)
        .filter(each -> each.lowMatchRate() && !each.isFinished())
        .forEach(each -> notices.add(each.name() + ": " + each.lowMatchRateWarning()));
    long waiting = imports.totals().waiting();
    call.page(
        "dashboard",
        "Imports",
        new Dashboard(
            requests.today(clock),
            films.count(),
            waiting,
            notices.stream().map(PageWording::of).toList(),
            setup.offers(pause, waiting),
            submissions.refusals().stream().map(Dashboard.Refusal::of).toList(),
            list,
            newest.stream()
                .limit(IMPORTS)
                .map(
                    lists ->
                        ImportCard.of(
                            lists,
                            lists.stream()
                                .flatMap(each -> forecast.finish(each, pause).stream())
                                .max(Comparator.naturalOrder())
                                .map(forecast::in),
                            entries,
                            list.isEmpty() ? versions.count(lists.get(0)) : 0))
                .toList(),
            offset > 0 ? link + Math.max(0, offset - IMPORTS) : "",
            newest.size() > IMPORTS ? link + (offset + IMPORTS) : ""));
  }

  void askToForget(Call call) {
    call.page("forget", "Forget an import", forgetting.loss(call.id(), true));
  }

  /** A second click finds the import gone, which is what was asked for. */
  void forget(Call call) throws IOException {
    if (imports.find(call.id()).isPresent()) {
      forgetting.forget(call.id(), true);
    }
    call.redirect("/");
  }

  /** Applies the profile or the version rule that was chosen on an import's card. */
  void changeOptions(Call call) {
    options.apply(
        call.id(),
        ReadOptions.of(
            option ->
                option == ReadOption.PROFILE || option == ReadOption.VERSIONS
                    ? call.text(option.parameter())
                    : ""));
    call.redirect("/#import-" + call.id());
  }

  void dismiss(Call call) {
    submissions.dismiss(call.id());
    call.redirect("/");
  }

  void asset(Call call) {
    String type = ASSETS.get(call.text("file"));
    if (type == null) {
      throw new Problem(Problem.Cause.UNKNOWN, "There is no such file.");
    }
    call.send(200, type, Html.resource(call.text("file")));
  }
}
