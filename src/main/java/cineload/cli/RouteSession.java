package cineload.cli;

import cineload.app.Application;
import cineload.app.Factory;
import cineload.app.Wiring;
import cineload.config.Folders;
import cineload.config.Setting;
import cineload.config.Settings;
import cineload.imports.Import;
import cineload.imports.Imports;
import cineload.intake.Chunk;
import cineload.intake.ChunkSource;
import cineload.intake.ListToRecord;
import cineload.intake.Receipt;
import cineload.intake.Submission;
import cineload.lookup.Pause;
import cineload.problem.Problem;
import cineload.problem.ProblemSubject;
import cineload.read.choice.ReadOptions;
import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.function.Function;
import java.util.stream.Stream;

/** Runs the routes for one command, until its work is done or has to wait. */
final class RouteSession implements AutoCloseable {
  private static final long LONGEST_POLL_MILLIS = 150;

  final Wiring parts;
  final Factory factory;

  private final Host host;
  private final Application application;

  private final Folders folders;
  private final Duration patience;
  private final boolean wait;
  private final boolean mayRequest;

  /** Marks the corrections that this command makes. */
  private final String origin = UUID.randomUUID().toString();

  private int files;
  private int requestsBefore = -1;

  RouteSession(Host host, Settings settings, boolean wait) throws IOException {
    this(host, settings, wait, Application.Mode.COMMAND);
  }

  private RouteSession(Host host, Settings settings, boolean wait, Application.Mode mode)
      throws IOException {
    this.host = host;

    this.wait = wait;
    folders = settings.folders();
    mayRequest = settings.mayRequest();
    patience = settings.seconds(Setting.CINELOAD_PATIENCE_SECONDS);
    application = Application.start(settings, mode, wait, host.clock());
    parts = application.parts();
    factory = parts.factory;
  }

  /** For a command that needs no key, and must not spend the quota on other work either. */
  static RouteSession withoutRequests(Host host, Settings settings, boolean wait)
      throws IOException {
    return new RouteSession(host, settings, wait, Application.Mode.WITHOUT_REQUESTS);
  }

  boolean isStopping() {
    return application.isStopping();
  }

  /** Submits a file, and retries while the database is unreachable. */
  Receipt handIn(InputFile file, ReadOptions options) throws InterruptedException {
    Submission plain =
        Submission.of(file.name(), file.path(), options, null, origin + "-" + ++files);
    Submission submission = file.converted() ? plain.convertedTo(file.path()) : plain;
    Instant giveUp = Instant.MAX;
    while (true) {
      try {
        requestsBefore =
            requestsBefore < 0 ? factory.requests().today(host.clock()) : requestsBefore;
        Receipt receipt = application.routes().handIn(submission);
        factory.imports().withIds(receipt.unchanged()).forEach(parts.results::restore);
        return receipt;
      } catch (RuntimeException e) {
        Instant now = parts.steady.instant();
        giveUp = wait ? giveUp : Collections.min(List.of(giveUp, now.plus(patience)));
        if (now.isAfter(giveUp) || !Problem.is(e, Problem.Cause.DATABASE)) {
          throw e;
        }
        parts.problems.report(ProblemSubject.DATABASE, e);
        Thread.sleep(1000);
      }
    }
  }

  /** Sends the rows that the route "row" held back through it again. */
  void offerAgain(Import of) throws IOException {
    try (Stream<Chunk> chunks =
        new ChunkSource(factory.entries()).chunks(new ListToRecord(of, null))) {
      chunks.forEach(application.routes()::write);
    }
  }

  /** Follows imports to their end, and prints a summary of each. */
  Exit finish(Collection<Integer> ids) throws InterruptedException {
    Exit exit = follow(pause -> standing(ids, pause));
    try {
      List<Import> imports = factory.imports().withIds(ids);
      Imports.byFile(imports).forEach(new Summary(host, factory, folders, origin)::print);
      ids.stream()
          .filter(id -> imports.stream().noneMatch(each -> each.id() == id))
          .forEach(id -> host.say("Import %d was forgotten meanwhile.", id));
      sayWhatAnIndexSaves(imports.stream().mapToLong(each -> each.counts().total()).sum());
      sayWhatRefreshAdds();
      if (factory.current().usesIndexForLackOfKey()) {
        host.say("%s", Settings.WHAT_A_KEY_ADDS);
      }
      exit = exit.and(sayWhatIsSetAside(ids));
    } catch (Problem databaseIsAway) {
      host.warn("There is no summary. " + databaseIsAway.getMessage());
    }
    return exit;
  }

  /** Waits for the result files to be rewritten, except those of imports that need requests. */
  Exit rewrite(Collection<Integer> ids) throws InterruptedException {
    return follow(
        pause -> {
          boolean judging = factory.workload().isScreening();
          return standing(
              factory.imports().withIds(ids).stream()
                  .filter(
                      each ->
                          judging
                              || each.counts().waiting()
                                      + factory.corrections().waiting(List.of(each.id()))
                                  == 0)
                  .map(Import::id)
                  .toList(),
              pause);
        });
  }

  private CompletionCheck.WorkProgress standing(Collection<Integer> ids, Optional<Pause> pause) {
    List<Import> imports = factory.imports().withIds(ids);
    int corrections = factory.corrections().waiting(ids);
    // An open Kafka import does not end yet, so only its pending rows are waited for.
    List<Import> open =
        imports.stream()
            .filter(
                each ->
                    each.isOpen()
                        ? each.counts().waiting() + corrections > 0
                        : !parts.results.isDelivered(each))
            .toList();
    int undelivered = factory.deliveries().waiting(ids);
    // The command's work may have settled other imports too.
    boolean writing = parts.results.isBusy();
    return new CompletionCheck.WorkProgress(
        imports.stream().mapToLong(each -> each.counts().total()).sum(),
        open.stream().mapToLong(each -> each.counts().waiting()).sum() + corrections,
        undelivered,
        open.isEmpty() && undelivered == 0 && !writing,
        writing
            || (corrections == 0 && open.stream().anyMatch(each -> each.counts().waiting() == 0)),
        () ->
            open.stream()
                .flatMap(each -> factory.forecast().finish(each, pause).stream())
                .max(Instant::compareTo));
  }

  /** Returns a failure if a destination has refused rows of these imports for good. */
  Exit sayWhatIsSetAside(Collection<Integer> ids) {
    Optional<String> setAside = factory.deliveries().describeSetAside(ids);
    setAside.ifPresent(host::warn);
    return setAside.isPresent() ? Exit.FAILED : Exit.DONE;
  }

  private void sayWhatAnIndexSaves(long rows) {
    int requests = factory.requests().today(host.clock()) - requestsBefore;
    if (requestsBefore >= 0 && requests > rows && factory.index().builtAt().isEmpty()) {
      host.say(
          "This took %d requests. With the title index (\"cineload index\") it takes at most %d.",
          requests, rows);
    }
  }

  private void sayWhatRefreshAdds() {
    int bare =
        mayRequest && factory.index().builtAt().isPresent() && !factory.workload().needsRequests()
            ? factory.films().countWithoutDetails()
            : 0;
    if (bare > 0) {
      host.say(
          "Films with no plot or poster yet: %d. \"refresh\" asks OMDb for as many as its"
              + " --budget.",
          bare);
    }
  }

  /** Follows any work until it is done or has to wait, and then stops the routes. */
  Exit follow(Function<Optional<Pause>, CompletionCheck.WorkProgress> work)
      throws InterruptedException {
    Optional<CompletionCheck.Ending> ending = Optional.empty();
    try (Progress progress = new Progress(host)) {
      CompletionCheck completion =
          new CompletionCheck(parts, progress, wait ? Optional.empty() : Optional.of(patience));
      for (long looks = 1; !application.isStopping() && ending.isEmpty(); looks++) {
        ending = completion.look(work);
        Thread.sleep(ending.isEmpty() ? Math.min(LONGEST_POLL_MILLIS, 5 + looks) : 0);
      }
    }
    application.stop();
    CompletionCheck.Ending end =
        ending.orElse(new CompletionCheck.Ending(Exit.WAITING, "Stopped."));
    if (end.exit() != Exit.DONE) {
      host.warn(end.why());
    }
    if (end.exit() == Exit.WAITING) {
      host.warn(
          "What is done is stored. The same command carries on later; with --wait it stays until"
              + " the end.");
    }
    return end.exit();
  }

  @Override
  public void close() {
    application.close();
  }
}
