package cineload.dispatch;

import static org.assertj.core.api.Assertions.assertThat;

import cineload.db.queue.Lookup;
import cineload.fixture.TestClock;
import cineload.match.Answer;
import cineload.match.Brief;
import cineload.match.Namesakes;
import cineload.provider.Reply;
import cineload.time.Alarm;
import cineload.title.Question;
import java.time.Duration;
import java.time.Instant;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class DispatcherTest {
  private static final Reply NOTHING = new Reply.Answered(new Answer.Nothing("{}"));

  private final TestClock clock = new TestClock();
  private final Map<Attempt, Lookup.Lane> pending = new LinkedHashMap<>();
  private final InFlight inFlight = new InFlight(2, 8, clock);
  private final Dispatcher dispatcher =
      new Dispatcher(
          new Lanes(),
          inFlight,
          new Breaker(Duration.ofMinutes(15), clock, clock),
          new Quota((day, requests, limit) -> true, Optional.empty(), () -> true, clock),
          new Alarm(),
          clock);

  private final class Lanes implements Dispatcher.Queue {
    @Override
    public List<Attempt> next(Lookup.Lane lane, int limit, Collection<Integer> except) {
      return pending.keySet().stream()
          .filter(each -> pending.get(each) == lane && !except.contains(each.lookup().id()))
          .limit(limit)
          .toList();
    }

    @Override
    public void makePaid(List<Attempt> attempts) {
      attempts.forEach(attempt -> pending.put(attempt, Lookup.Lane.PAID));
    }
  }

  private Attempt lookup(int id, String imdbId) {
    Question question = Question.byId(imdbId);
    return Attempt.of(
        new Lookup(
            id, imdbId, Lookup.Purpose.ROWS, question, false, 0, id, 1, Instant.EPOCH, true, null),
        new Brief(question, null, Namesakes.CHECK, true));
  }

  private void queue(Lookup.Lane lane, int... ids) {
    IntStream.of(ids).forEach(id -> pending.put(lookup(id, "tt" + id), lane));
  }

  private static List<Integer> ids(List<Attempt> attempts) {
    return attempts.stream().map(each -> each.lookup().id()).toList();
  }

  private void finish(List<Attempt> attempts, Reply reply) {
    dispatcher.release(
        new Batch(attempts.stream().map(each -> dispatcher.heard(each, reply)).toList()));
    if (reply instanceof Reply.Answered) {
      pending.keySet().removeIf(each -> ids(attempts).contains(each.lookup().id()));
    }
  }

  @BeforeEach
  void probe() {
    queue(Lookup.Lane.PAID, 98, 99);
    assertThat(dispatcher.next()).isEmpty();
    dispatcher.hold(Dispatcher.Hold.NOT_THE_WORKER, false);
    List<Attempt> probe = dispatcher.next();
    assertThat(ids(probe)).containsExactly(98);
    finish(probe, NOTHING);
    finish(dispatcher.next(), NOTHING);
  }

  @Test
  void aboutASecondsWorthIsInFlightAndTheLastLaneWaits() {
    queue(Lookup.Lane.LAST, 1);
    queue(Lookup.Lane.PAID, 2, 3, 4, 5, 6);
    List<Attempt> first = dispatcher.next();
    assertThat(ids(first)).containsExactly(2, 3, 4, 5);
    assertThat(dispatcher.next()).isEmpty();
    finish(first, NOTHING);
    List<Attempt> second = dispatcher.next();
    assertThat(ids(second)).containsExactly(6);
    assertThat(dispatcher.next()).as("while one is under way that may need more").isEmpty();
    finish(second, NOTHING);
    assertThat(ids(dispatcher.next())).containsExactly(1);
  }

  @Test
  void oneRequestIsNeverUnderWayTwice() {
    pending.put(lookup(1, "tt7"), Lookup.Lane.PAID);
    pending.put(lookup(2, "tt7"), Lookup.Lane.PAID);
    assertThat(ids(dispatcher.next())).containsExactly(1);
    assertThat(dispatcher.next()).isEmpty();
  }

  @Test
  void aPauseTurnsBackWhatWasStartedAndLetsOnlyFreeWorkAndProbesThrough() {
    queue(Lookup.Lane.PAID, 1, 2);
    List<Attempt> started = dispatcher.next();
    finish(started.subList(0, 1), new Reply.QuotaSpent());
    assertThat(dispatcher.pays(started.get(1))).isFalse();
    dispatcher.release(new Batch(started.subList(1, 2)));

    pending.put(lookup(3, "tt3").learning(new Answer.Nothing("{}"), false), Lookup.Lane.FREE);
    queue(Lookup.Lane.FREE, 4);
    assertThat(ids(dispatcher.next())).containsExactly(3);
    assertThat(pending.get(lookup(4, "tt4"))).isEqualTo(Lookup.Lane.PAID);
    clock.advance(Duration.ofMinutes(1));
    assertThat(ids(dispatcher.next())).containsExactly(1);
  }

  @Test
  void aFailedLookupRestsAndADrainWaitsOnlyForWhatIsPaid() {
    queue(Lookup.Lane.PAID, 1);
    finish(dispatcher.next(), new Reply.Fault("an error page"));
    assertThat(dispatcher.next()).isEmpty();
    clock.advance(Duration.ofSeconds(1));
    List<Attempt> again = dispatcher.next();
    assertThat(inFlight.holdsAnswers()).isFalse();
    assertThat(dispatcher.pays(again.get(0))).isTrue();
    assertThat(inFlight.holdsAnswers()).isTrue();
    finish(again, NOTHING);
    assertThat(inFlight.holdsAnswers()).isFalse();
  }
}
