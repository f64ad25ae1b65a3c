package cineload.web;

import cineload.db.films.Films;
import cineload.db.imports.Counts;
import cineload.db.imports.Entries;
import cineload.db.imports.Entry;
import cineload.db.imports.Import;
import cineload.db.imports.Imports;
import cineload.db.queue.Corrections;
import cineload.db.queue.Noticeboard;
import cineload.db.queue.Pause;
import cineload.db.queue.RequestCounts;
import cineload.library.Corrector;
import cineload.problem.Problem;
import cineload.problem.Troubles;
import cineload.result.Forecast;
import java.time.Clock;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.apache.commons.lang3.StringUtils;

/** The pages for people. */
public record Site(
    Imports imports,
    Entries entries,
    Films films,
    Corrections corrections,
    Noticeboard board,
    RequestCounts requests,
    Corrector corrector,
    Forecast forecast,
    Troubles troubles,
    Html html,
    Clock clock) {
  private static final int IMPORTS = 20;
  private static final int ROWS = 30;
  private static final Map<String, String> ASSETS =
      Map.of("site.css", "text/css", "site.js", "text/javascript", "icon.svg", "image/svg+xml");

  void dashboard(Call call) {
    int offset = call.number("offset", 0);
    Optional<Pause> pause = board.pause();
    List<String> notices = new ArrayList<>(troubles.current());
    pause.ifPresent(p -> notices.add("Paused. " + p.describe() + " " + forecast.nextProbe(p)));
    List<Import> newest = imports.newest(IMPORTS + 1, offset);
    newest.stream()
        .filter(each -> each.barren() && !each.isFinished())
        .forEach(each -> notices.add(each.name() + ": " + each.whyBarren()));
    Dashboard model =
        new Dashboard(
            requests.today(clock),
            films.count(""),
            imports.totals().pending(),
            notices,
            newest.stream()
                .limit(IMPORTS)
                .map(each -> Dashboard.item(each, forecast.finish(each, pause).map(forecast::in)))
                .toList(),
            newest.size() > IMPORTS ? "/?offset=" + (offset + IMPORTS) : "");
    show(call, "dashboard", "Imports", model);
  }

  void review(Call call) {
    Import of = imports.get(call.importId());
    boolean all = showsAll(call);
    int after = call.number("after", 0);
    int changed = call.number("changed", -1);
    List<Entry> rows =
        all
            ? entries.after(of.id(), after, Entries.ANY, ROWS + 1)
            : entries.toReviewAfter(of.id(), after, ROWS + 1);
    Map<Integer, String> notes =
        corrections
            .standings(
                of.id(), after + 1, rows.isEmpty() ? 0 : rows.get(rows.size() - 1).row().line())
            .stream()
            .collect(Collectors.toMap(Corrections.Standing::line, Corrections.Standing::describe));
    Review model =
        new Review(
            of.id(),
            of.name(),
            all,
            after,
            changed < 0
                ? ""
                : "The correction is for "
                    + Counts.rows(changed)
                    + ". It takes effect once its film is found.",
            rows.stream()
                .limit(ROWS)
                .map(row -> Review.item(row, notes.getOrDefault(row.row().line(), "")))
                .toList(),
            rows.size() > ROWS ? reviewLink(call, rows.get(ROWS - 1).row().line()) : "");
    show(call, "review", "Review " + of.name(), model);
  }

  /** Takes a correction from the review page, and sends the browser back there. */
  void correct(Call call) {
    int changed = corrector.fix(call.importId(), call.number("line", 0), call.text("film")).rows();
    call.response()
        .putHeader("Location", reviewLink(call, call.number("after", 0)) + "&changed=" + changed);
    call.send(303, "text/plain", "");
  }

  void catalogue(Call call) {
    String words = StringUtils.left(call.text("q"), 100);
    show(
        call,
        "catalogue",
        "Catalogue",
        Catalogue.of(films, words, call.text("sort"), call.number("page", 1)));
  }

  void asset(Call call) {
    String type = ASSETS.get(call.text("file"));
    if (type == null) {
      throw new Problem(Problem.Cause.UNKNOWN, "There is no such file.");
    }
    call.send(200, type, Html.resource(call.text("file")));
  }

  private void show(Call call, String template, String title, Object model) {
    call.send(200, "text/html", html.page(template, title, model));
  }

  private static boolean showsAll(Call call) {
    return call.text("show").equals("all");
  }

  private static String reviewLink(Call call, int after) {
    return "/review/%d?show=%s&after=%d"
        .formatted(call.importId(), showsAll(call) ? "all" : "misses", after);
  }
}
