package cineload.camel;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import cineload.fixture.Sandbox;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.stream.Stream;
import org.apache.camel.builder.RouteBuilder;
import org.apache.commons.lang3.StringUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The order, the branches and the error policy of each core route. */
class CoreRoutesTest extends OneRouteTest {
  /** A route that the dead-letter channel can send to. */
  private void listenForDeadLetters() throws Exception {
    context.addRoutes(
        new RouteBuilder() {
          @Override
          public void configure() {
            from("direct:dead-letters").to(mock("channel"));
          }
        });
  }

  @Test
  void inboxClaimsAFileBeforeAnotherThreadReadsIt() throws Exception {
    given("direct:intake", any -> Thread.currentThread().getName());
    start("inbox", "inbox");
    assertThat(template.requestBody("direct:start", "file"))
        .isNotEqualTo(Thread.currentThread().getName());
    assertThat(steps).containsExactly("inbox.claim", "inbox.read", "direct:intake");
  }

  @Test
  void intakeWritesEachChunkOfEachListAndStopsAtAFailure() throws Exception {
    given("intake.converter", any -> "mock:converter");
    given(
        "intake.chunks",
        list -> List.of(list.getMessage().getBody() + "1", list.getMessage().getBody() + "2"));
    given(
        "direct:write-rows",
        chunk ->
            chunk.getMessage().getBody().equals("b1")
                ? failing().apply(chunk)
                : chunk.getMessage().getBody());
    start("intake", "read-submission");
    assertThat(send(List.of("a", "b", "c"))).isPresent();
    assertThat(bodies("direct:write-rows")).containsExactly("a1", "a2", "b1");
    assertThat(steps).startsWith("intake.convert", "intake.converter", "intake.open");
  }

  @Test
  void writeRowsShowsEachRowToTheUserBeforeTheTransaction() throws Exception {
    start("intake", "write-rows");
    send(List.of("a", "b"));
    assertThat(bodies("direct:row")).containsExactly("a", "b");
    assertThat(bodies("sql:entry")).containsExactly("a b");
    assertThat(steps)
        .endsWith(
            "direct:row", "entries.updateHeldBack", "transaction", "entries.prepare", "sql:entry");
  }

  @Test
  void writeRowsPassesOverARowRouteWithNoSteps() throws Exception {
    givenInTurn("rowRoute.hasSteps", false);
    start("intake", "write-rows");
    send(List.of("a", "b"));
    assertThat(steps).doesNotContain("direct:row").endsWith("sql:entry");
  }

  @Test
  void feedTriesTheIndexAndThenStoredAnswersForAsLongAsTheJudgeGetsFurther() throws Exception {
    givenInTurn("dispatcher.next", List.of("a", "b"));
    given("round.mayGoFurther", any -> Collections.frequency(steps, "judge.round") < 2);
    start("lookup", "feed");
    send("");
    assertThat(steps.stream().filter(step -> !step.equals("round.mayGoFurther")))
        .startsWith(
            "dispatcher.next",
            "index.identify",
            "answers.recall",
            "judge.round",
            "answers.recall",
            "judge.round");
    assertThat(bodies("seda:lookups")).containsExactly("a", "b");
  }

  @ParameterizedTest
  @CsvSource({
    "true,  false, false, direct:ask-omdb direct:store",
    "true,  false, true,  direct:ask-omdb direct:dead-letters",
    "false, false, true,  direct:dead-letters",
    "false, true,  true,  direct:film direct:dead-letters"
  })
  void lookupSortsByVerdict(boolean asks, boolean film, boolean miss, String way) throws Exception {
    givenInTurn("dispatcher.mayAsk", asks);
    givenInTurn("filmRoute.applies", film);
    givenInTurn("attempt.isMiss", miss);
    start("lookup", "lookup");
    send("attempt");
    assertThat(steps.stream().filter(step -> step.startsWith("direct:")))
        .containsExactly(way.split(" ", -1));
    assertThat(steps.contains("judge.again")).isEqualTo(asks);
  }

  @Test
  void lookupSendsAFailureToTheDeadLetterChannelAndDoesNotAskAgain() throws Exception {
    given("direct:ask-omdb", failing());
    start("lookup", "lookup");
    listenForDeadLetters();
    assertThat(send("attempt")).isEmpty();
    assertThat(steps).containsExactly("dispatcher.mayAsk", "direct:ask-omdb", "channel");
  }

  @Test
  void askOmdbHoldsBackWhatIsAboveThePaceAndSendsOnlyWhatIsPaidFor() throws Exception {
    givenInTurn("dispatcher.pays", false, true);
    start("omdb", "ask-omdb");
    send("turned back");
    send("sent");
    Future<Object> third = template.asyncSendBody("direct:start", "too soon");
    assertThatThrownBy(() -> third.get(300, TimeUnit.MILLISECONDS))
        .isInstanceOf(TimeoutException.class);
    assertThat(bodies("https://www.omdbapi.com/")).containsExactly("sent");
    third.cancel(true);
  }

  @Test
  void deadLettersGetTheirReasonAndAreStored() throws Exception {
    givenInTurn("deadLetter.explain", "explained");
    start("misses", "dead-letters");
    send("attempt");
    assertThat(bodies("direct:store")).containsExactly("explained");
  }

  @Test
  void storeEndsABatchWithTheLastAttemptOrAfterAWhile() throws Exception {
    given("attempt.endsBatch", attempt -> attempt.getMessage().getBody().equals("b"));
    start("store", "store");
    Stream.of("a", "b", "c").forEach(this::send);
    Sandbox.eventually(() -> assertThat(bodies("seda:batches")).endsWith("c"));
    assertThat(StringUtils.join(bodies("seda:batches"), " ")).isEqualTo("a b c");
  }

  @Test
  void commitTriesAgainAndOnlyThenReleasesTheBatch() throws Exception {
    given(
        "direct:write-batch",
        batch -> steps.contains("batch.stall") ? "written" : failing().apply(batch));
    start("store", "commit");
    assertThat(send("batch")).isEmpty();
    assertThat(steps)
        .containsSubsequence(
            "direct:write-batch", "batch.stall", "direct:write-batch", "dispatcher.release");
    assertThat(steps).containsOnlyOnce("dispatcher.release");
  }

  @Test
  void writeBatchMakesItsInsertsInOneTransactionAndStopsAtAFailure() throws Exception {
    start("store", "write-batch");
    send("batch");
    assertThat(steps.stream().filter(step -> !step.startsWith("writes.")))
        .containsExactly(
            "worker.transaction",
            "outcomes.prepare",
            "sql:movie",
            "sql:answer",
            "sql:outcome",
            "outcomes.finish");
    steps.clear();
    given("sql:answer", failing());
    assertThat(send("batch")).isPresent();
    assertThat(steps).endsWith("sql:answer");
  }

  @Test
  void deliverConfirmsARoundAfterItsRows() throws Exception {
    givenInTurn("deliveries.next", List.of("a", "b"));
    start("results", "deliver");
    send("");
    assertThat(bodies("direct:row-settled")).containsExactly("a", "b");
    assertThat(steps).endsWith("direct:row-settled", "deliveries.confirm");
  }

  @Test
  void resultsNotifiesAfterTheFilesAndBeforeTheEnd() throws Exception {
    givenInTurn("results.due", List.of("changed meanwhile", "settled"));
    givenInTurn("import.mayFinish", false, true);
    start("results", "results");
    send("");
    assertThat(bodies("direct:import-finished")).containsExactly("settled");
    assertThat(steps)
        .endsWith(
            "library.update",
            "results.write",
            "import.mayFinish",
            "finished.offer",
            "direct:import-finished",
            "versions.prune",
            "results.finish");
  }

  @Test
  void reportProblemsHandsEachToTheUsersRoute() throws Exception {
    givenInTurn("problems.next", List.of("a", "b"));
    start("errors", "report-problems");
    send("");
    assertThat(bodies("direct:problem")).containsExactly("a", "b");
  }

  @Test
  void maintenanceGoesOnAfterAFailure() throws Exception {
    given("inbox.review", failing());
    start("schedule", "maintenance");
    send("copy");
    assertThat(bodies("direct:intake")).containsExactly("copy");
    assertThat(steps).endsWith("index.updateLibrary", "kafka.closeOldImports");
  }

  @Test
  void refreshQueuesAsManyFilmsAsItsBudget() throws Exception {
    start("schedule", "refresh");
    assertThat(template.requestBody("direct:start", "")).isEqualTo(100);
    assertThat(steps).containsExactly("library.refresh");
  }

  @Test
  void kafkaInWritesItsRowsWhileTheConsumerKeepsPolling() throws Exception {
    start("kafka-in", "kafka-in");
    send(List.of("chunk"));
    assertThat(steps).containsExactly("kafka.keepPolling", "kafka.newRows", "direct:write-rows");
  }

  @ParameterizedTest
  @CsvSource({
    "inbox,     tidy-inbox,   inbox.tidy",
    "intake,    intake,       intake.submission direct:read-submission",
    "intake,    record,       row.keep",
    "schedule,  housekeeping, housekeeping.tick",
    "schedule,  restore-films, library.restore",
    "kafka-in,  kafka-check,  kafka.check",
    "kafka-out, kafka-out,    kafka.round kafka:cineload.results"
  })
  void aRouteWithOneJobDoesIt(String file, String route, String expected) throws Exception {
    start(file, route);
    assertThat(send("")).isEmpty();
    assertThat(steps).containsExactly(expected.split(" ", -1));
  }
}
