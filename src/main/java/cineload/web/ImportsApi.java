package cineload.web;

import cineload.config.Folders;
import cineload.imports.Entries;
import cineload.imports.Import;
import cineload.imports.ImportView;
import cineload.imports.Imports;
import cineload.imports.Versions;
import cineload.intake.Forgetting;
import cineload.intake.OptionChanges;
import cineload.intake.Submissions;
import cineload.library.Export;
import cineload.library.Sheet;
import cineload.lookup.Forecast;
import cineload.lookup.Pause;
import cineload.lookup.WorkerStatus;
import cineload.output.ImportSheets;
import cineload.output.ResultFiles;
import cineload.problem.Problem;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import org.apache.commons.io.function.IOConsumer;

/** The JSON API for imports and refused files. */
public record ImportsApi(
    Folders folders,
    Imports imports,
    Versions versions,
    Entries entries,
    WorkerStatus worker,
    Forecast forecast,
    Forgetting forgetting,
    OptionChanges options,
    Submissions submissions,
    ResultFiles files) {
  private static final int IMPORTS = 100;

  void list(Call call) throws IOException {
    Optional<Pause> pause = worker.pause();
    int limit = Math.min(10 * IMPORTS, call.number("limit", IMPORTS));
    int offset = call.number("offset", 0);
    String list = call.text("list");
    // Each import holds its header, which may be large.
    call.jsonList(
        folders,
        imports.newestIds(list, limit, offset).stream()
            .flatMap(id -> imports.find(id).stream())
            .map(each -> view(each, pause)));
  }

  void show(Call call) {
    call.json(200, view(call.id()));
  }

  void loss(Call call) {
    call.json(200, forgetting.loss(call.id(), call.text("whole").equals("true")));
  }

  void forget(Call call) throws IOException {
    call.json(200, forgetting.forget(call.id(), call.text("whole").equals("true")));
  }

  void refused(Call call) {
    call.json(200, submissions.refusals());
  }

  void dismiss(Call call) {
    submissions.dismiss(call.id());
    refused(call);
  }

  void result(Call call) throws IOException {
    Import of = imports.get(call.id());
    send(call, ImportSheets.result(of, entries), files.usualPath(of, ResultFiles.Kind.RESULT));
  }

  void misses(Call call) throws IOException {
    Import of = imports.get(call.id());
    send(call, ImportSheets.misses(of, entries), files.usualPath(of, ResultFiles.Kind.MISSES));
  }

  void changes(Call call) throws IOException {
    Import of = imports.get(call.id());
    Optional<Import> before = versions.before(of);
    Path file = files.newest(of, ResultFiles.Kind.CHANGES);
    if (of.isFinished() && Files.exists(file)) {
      // The version that it was compared with may be gone.
      send(call, file, out -> Files.copy(file, out));
    } else {
      send(
          call,
          ImportSheets.changes(
              before.orElseThrow(
                  () ->
                      new Problem(
                          Problem.Cause.UNKNOWN,
                          "Import " + of.id() + " has no earlier version to compare with.")),
              of,
              versions),
          file);
    }
  }

  /** Sends the rows as they stand now. */
  private void send(Call call, Sheet sheet, Path namesake) throws IOException {
    send(call, namesake, out -> Export.csv(sheet, ',', out));
  }

  private void send(Call call, Path namesake, IOConsumer<OutputStream> csv) throws IOException {
    call.saveAs(namesake.getFileName().toString());
    call.stream("text/csv", folders, csv);
  }

  ImportView view(int id) {
    return view(imports.get(id), worker.pause());
  }

  private ImportView view(Import of, Optional<Pause> pause) {
    return ImportView.of(of, forecast.finish(of, pause));
  }
}
