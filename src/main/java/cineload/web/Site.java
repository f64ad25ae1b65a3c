package cineload.web;

import cineload.intake.Corrections;
import cineload.problem.Problem;
import cineload.problem.Troubles;
import cineload.report.Forecast;
import cineload.store.Counts;
import cineload.store.Entries;
import cineload.store.Entry;
import cineload.store.Import;
import cineload.store.Pause;
import cineload.store.Store;
import java.time.Clock;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.apache.camel.Exchange;
import org.apache.commons.lang3.StringUtils;

/** The steps behind the pages, known to routes as "site". */
public final class Site {
  private static final int IMPORTS = 20;
  private static final int ROWS = 30;
  private static final Map<String, String> ASSETS =
      Map.of("site.css", "text/css", "site.js", "text/javascript", "icon.svg", "image/svg+xml");

  private final Store store;
  private final Corrections corrections;
  private final Forecast forecast;
  private final Troubles troubles;
  private final Html html;
  private final Clock clock;

  public Site(
      Store store,
      Corrections corrections,
      Forecast forecast,
      Troubles troubles,
      Html html,
      Clock clock) {
    this.store = store;
    this.corrections = corrections;
    this.forecast = forecast;
    this.troubles = troubles;
    this.html = html;
    this.clock = clock;
  }

  public String dashboard(Exchange exchange) {
    Call call = Call.of(exchange);
    int offset = call.number("offset", 0);
    Optional<Pause> pause = store.pauses().current();
    List<String> notices = new ArrayList<>(troubles.current());
    pause.ifPresent(p -> notices.add("Paused. " + p.describe() + " " + forecast.nextProbe(p)));
    List<Import> imports = store.imports().newest(IMPORTS + 1, offset);
    Dashboard model =
        new Dashboard(
            store.requestCounts().today(clock),
            store.movies().count(""),
            store.imports().totals().pending(),
            notices,
            imports.stream()
                .limit(IMPORTS)
                .map(each -> Dashboard.item(each, forecast.finish(each, pause).map(forecast::in)))
                .toList(),
            imports.size() > IMPORTS ? "/?offset=" + (offset + IMPORTS) : "");
    return html.page(call, "dashboard", "Imports", model);
  }

  public String review(Exchange exchange) {
    Call call = Call.of(exchange);
    Import of = store.imports().get(call.importId());
    boolean all = showsAll(call);
    int after = call.number("after", 0);
    int changed = call.number("changed", -1);
    List<Entry> rows =
        store.entries().after(of.id(), after, all ? Entries.ANY : Entries.MISSES, ROWS + 1);
    Review model =
        new Review(
            of.id(),
            of.name(),
            all,
            after,
            changed < 0 ? "" : "Corrected " + Counts.rows(changed) + ".",
            rows.stream().limit(ROWS).map(Review::item).toList(),
            rows.size() > ROWS ? reviewLink(call, rows.get(ROWS - 1).row().line()) : "");
    return html.page(call, "review", "Review " + of.name(), model);
  }

  /** Takes a correction from the review page, and sends the browser back there. */
  public String correct(Exchange exchange) {
    Call call = Call.of(exchange).status(303);
    int line = call.number("line", 0);
    int changed = corrections.fix(call.importId(), line, call.text("film")).rows();
    call.response()
        .putHeader("Location", reviewLink(call, call.number("after", 0)) + "&changed=" + changed);
    return "";
  }

  public String catalogue(Exchange exchange) {
    Call call = Call.of(exchange);
    String words = StringUtils.left(call.text("q"), 100);
    return html.page(
        call,
        "catalogue",
        "Catalogue",
        Catalogue.of(store.movies(), words, call.text("sort"), call.number("page", 1)));
  }

  public String asset(Exchange exchange) {
    Call call = Call.of(exchange);
    String type = ASSETS.get(call.text("file"));
    if (type == null) {
      throw new Problem(Problem.Cause.UNKNOWN, "There is no such file.");
    }
    call.contentType(type);
    return Html.resource(call.text("file"));
  }

  private static boolean showsAll(Call call) {
    return call.text("show").equals("all");
  }

  private static String reviewLink(Call call, int after) {
    return "/review/%d?show=%s&after=%d"
        .formatted(call.importId(), showsAll(call) ? "all" : "misses", after);
  }
}
