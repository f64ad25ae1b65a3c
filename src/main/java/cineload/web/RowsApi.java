package cineload.web;

import cineload.config.Folders;
import cineload.correction.Corrections;
import cineload.correction.Corrector;
import cineload.correction.FilmFinder;
import cineload.correction.RowSearch;
import cineload.correction.Undo;
import cineload.db.Sql;
import cineload.imports.Affected;
import cineload.imports.Entries;
import cineload.imports.Import;
import cineload.imports.Imports;
import cineload.imports.RowFilter;
import cineload.lookup.Explainer;
import cineload.problem.Problem;
import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** The JSON API for rows and their corrections. */
public record RowsApi(
    Imports imports,
    Entries entries,
    Corrections corrections,
    Corrector corrector,
    Undo undo,
    Explainer explainer,
    FilmFinder finder,
    Folders folders) {
  private static final int ROWS = 100;

  /** How many rows a correction is for, and the imports that they are in. */
  public record Corrected(int changed, Set<Integer> imports) {}

  /** What an undo took back. */
  public record Undone(String undone, int changed, Set<Integer> imports) {}

  /** A row's newest correction. */
  public record RowCorrection(int line, String film, String state, @Nullable String reason) {}

  /** A row with its outcome. */
  public record RowOutcome(
      int line,
      Map<String, String> cells,
      String status,
      String reason,
      @Nullable String imdbId,
      boolean flagged,
      List<FilmFinder.Choice> candidates) {}

  void list(Call call) throws IOException {
    Import of = imports.get(call.id());
    call.jsonList(
        folders,
        new RowSearch(entries, List.of(of), call.choice("show", RowFilter.ALL), call.text("q"))
            .rows(of.id(), call.number("from", 0), Math.min(10 * ROWS, call.number("limit", ROWS)))
            .map(
                entry ->
                    new RowOutcome(
                        entry.row().line(),
                        entry.row().cells(),
                        entry.status().reported().word(),
                        entry.reason(),
                        entry.film() == null ? null : entry.film().imdbId(),
                        entry.flagged(),
                        finder.describe(entry.candidates()))));
  }

  void explain(Call call) {
    call.json(200, explainer.explain(imports.get(call.id()).id(), call.number("line", 0)));
  }

  void correct(Call call) {
    JsonNode body = call.jsonBody();
    if (!body.path("line").canConvertToInt()
        || body.path("film").isTextual() == body.path("skip").asBoolean()
        || !(body.path("onlyThisRow").isMissingNode() || body.path("onlyThisRow").isBoolean())) {
      throw Problem.usage(
          "Send application/json such as {\"line\": 2, \"film\": \"tt0113277\"} or {\"line\": 2,"
              + " \"skip\": true}, perhaps with \"onlyThisRow\": true.");
    }
    Affected affected =
        corrector.fix(
            new Corrector.Fix(
                call.id(),
                body.path("line").asInt(),
                body.path("film").textValue(),
                body.path("onlyThisRow").asBoolean()),
            UUID.randomUUID().toString());
    call.response().putHeader("Location", "/imports/" + call.id());
    call.json(202, new Corrected(affected.rows(), affected.imports()));
  }

  void corrections(Call call) throws IOException {
    call.jsonList(
        folders,
        corrections
            .ofRows(imports.get(call.id()).id())
            .map(
                each ->
                    new RowCorrection(
                        each.line(),
                        each.correction().film(),
                        Sql.word(each.correction().state()),
                        each.correction().reason())));
  }

  void takeBack(Call call) {
    answer(call, undo.newest());
  }

  void takeBackRow(Call call) {
    answer(call, undo.ofRow(call.id(), call.number("line", 0)));
  }

  private void answer(Call call, Optional<Undo.Step> step) {
    Undo.Undone undone =
        step.map(undo::undo)
            .orElseThrow(
                () -> new Problem(Problem.Cause.UNKNOWN, "There is no correction to take back."));
    call.json(
        200, new Undone(undone.what(), undone.affected().rows(), undone.affected().imports()));
  }

  void search(Call call) {
    call.json(200, finder.search(StringUtils.left(call.text("q"), 300)));
  }
}
