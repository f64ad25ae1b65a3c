package cineload.lookup;

import static org.assertj.core.api.Assertions.assertThat;

import cineload.db.Hash;
import cineload.fixture.TestClock;
import cineload.imports.MatchSettings;
import cineload.imports.OutcomeKey;
import cineload.match.Answer;
import cineload.match.Namesakes;
import cineload.movie.Answers;
import cineload.provider.Reply;
import cineload.time.Alarm;
import cineload.title.Question;
import java.time.Duration;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class DispatcherTest {
  private static final Answer NOTHING = new Answer.Nothing("{}");
  private static final MatchSettings SETTINGS = new MatchSettings(Namesakes.CHECK, true, 0);

  private final TestClock clock = new TestClock();
  private final Pending corrections = new Pending();
  private final Pending rows = new Pending();
  private final Pending refreshes = new Pending();
  private final Map<String, Answers.Stored> stored = new HashMap<>();
  private final InFlight inFlight = new InFlight(2, 8, clock);
  private final Dispatcher dispatcher =
      new Dispatcher(
          new Dispatcher.Backlogs(corrections, rows, refreshes),
          inFlight,
          new Breaker(Duration.ofMinutes(15), clock, clock),
          new Quota((day, requests, limit) -> requests, Optional.empty(), () -> true, clock),
          new Alarm(),
          clock);

  /** Lookups in their order, each with whether it has been screened. */
  private static final class Pending implements Backlog {
    final Map<Lookup, Boolean> screened = new LinkedHashMap<>();

    @Override
    public List<Lookup> toScreen(int limit, Set<OutcomeKey> except) {
      return next(false, limit, except);
    }

    @Override
    public List<Lookup> toAsk(int limit, Set<OutcomeKey> except) {
      return next(true, limit, except);
    }

    @Override
    public void ended(List<Attempt> attempts) {
      attempts.forEach(
          each ->
              screened.computeIfPresent(
                  each.lookup(), (lookup, was) -> each.isDecided() ? null : true));
    }

    private List<Lookup> next(boolean wanted, int limit, Set<OutcomeKey> except) {
      return screened.keySet().stream()
          .filter(each -> screened.get(each) == wanted && !except.contains(each.key()))
          .limit(limit)
          .toList();
    }

    void add(int... numbers) {
      IntStream.of(numbers).forEach(number -> screened.put(lookup(number, "tt" + number), true));
    }
  }

  private static Lookup lookup(int number, String imdbId) {
    return Lookup.of(
        new OutcomeKey(new Hash(0, number), ""),
        new Lookup.ForRow(1, number),
        Question.byId(imdbId),
        SETTINGS);
  }

  /** Does what the route "feed" does. */
  private List<Attempt> feed() {
    Round round = dispatcher.next();
    while (round.mayGoFurther()) {
      round = round.withStoredAnswers(requests -> stored).judged();
    }
    return dispatcher.start(round);
  }

  private static List<Integer> numbers(List<Attempt> attempts) {
    return attempts.stream().map(each -> (int) each.key().question().low()).toList();
  }

  private void finish(List<Attempt> attempts, Reply reply) {
    dispatcher.release(
        new Batch(
            attempts.stream().map(each -> dispatcher.recordReply(each, reply).judged()).toList()));
  }

  private void answer(List<Attempt> attempts) {
    finish(attempts, new Reply.Answered(NOTHING));
  }

  @BeforeEach
  void probe() {
    rows.add(98, 99);
    assertThat(feed()).isEmpty();
    dispatcher.hold(Dispatcher.Hold.NOT_THE_WORKER, false);
    List<Attempt> probe = feed();
    assertThat(numbers(probe)).containsExactly(98);
    answer(probe);
    answer(feed());
  }

  @Test
  void aBatchEndsWithTheLastAttemptOrWithHalfOfTheRequestsThatMayBeInFlight() {
    List<Attempt> attempts =
        IntStream.rangeClosed(1, 1000)
            .mapToObj(number -> Attempt.of(lookup(number, "tt" + number), false).judged())
            .toList();
    inFlight.start(attempts);
    assertThat(numbers(attempts.stream().filter(inFlight::endsBatch).toList()))
        .containsExactly(1000);

    inFlight.end(attempts);
    inFlight.start(attempts.stream().map(each -> each.sending(each.wanted(), 0)).toList());
    assertThat(numbers(attempts.stream().filter(inFlight::endsBatch).toList()))
        .containsExactly(600, 1000);
  }

  @Test
  void aboutASecondsWorthIsInFlightAndRefreshesWait() {
    refreshes.add(1);
    rows.add(2, 3, 4, 5, 6);
    List<Attempt> first = feed();
    assertThat(numbers(first)).containsExactly(2, 3, 4, 5);
    assertThat(feed()).isEmpty();
    answer(first);
    List<Attempt> second = feed();
    assertThat(numbers(second)).containsExactly(6);
    assertThat(feed()).as("while one is under way that may need more").isEmpty();
    answer(second);
    assertThat(numbers(feed())).containsExactly(1);
  }

  @Test
  void correctionsAndRowsShareTheRoom() {
    corrections.add(1, 2, 3, 4, 5);
    rows.add(11, 12, 13, 14, 15);
    assertThat(numbers(feed())).containsExactly(1, 2, 11, 12);
  }

  @Test
  void oneRequestIsNeverUnderWayTwice() {
    rows.screened.put(lookup(1, "tt7"), true);
    rows.screened.put(lookup(2, "tt7"), true);
    assertThat(numbers(feed())).containsExactly(1);
    assertThat(feed()).isEmpty();
  }

  @Test
  void aPauseTurnsBackWhatWasStartedAndLetsOnlyFreeWorkAndProbesThrough() {
    rows.add(1, 2);
    List<Attempt> started = feed();
    finish(started.subList(0, 1), new Reply.QuotaSpent());
    assertThat(dispatcher.tryReserveRequest(started.get(1))).isFalse();
    dispatcher.release(new Batch(started.subList(1, 2)));
    stored.put("tt3", new Answers.Stored(NOTHING, 0, true));
    rows.screened.put(lookup(3, "tt3"), false);
    rows.screened.put(lookup(4, "tt4"), false);
    assertThat(numbers(feed())).containsExactly(3);
    assertThat(feed()).isEmpty();
    assertThat(rows.screened).containsEntry(lookup(4, "tt4"), true);
    clock.advance(Duration.ofMinutes(1));
    assertThat(numbers(feed())).containsExactly(1);
  }

  @Test
  void aFailedLookupRestsAndADrainWaitsOnlyForWhatIsPaid() {
    rows.add(1);
    finish(feed(), new Reply.Fault("an error page"));
    assertThat(feed()).isEmpty();
    clock.advance(Duration.ofSeconds(1));
    List<Attempt> again = feed();
    assertThat(inFlight.holdsAnswers()).isFalse();
    assertThat(dispatcher.tryReserveRequest(again.get(0))).isTrue();
    assertThat(inFlight.holdsAnswers()).isTrue();
    answer(again);
    assertThat(inFlight.holdsAnswers()).isFalse();
  }
}
