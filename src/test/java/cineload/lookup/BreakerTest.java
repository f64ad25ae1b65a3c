package cineload.lookup;

import static org.assertj.core.api.Assertions.assertThat;

import cineload.db.Hash;
import cineload.fixture.TestClock;
import cineload.imports.OutcomeKey;
import cineload.match.Answer;
import cineload.provider.Reply;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class BreakerTest {
  private static final Reply ANSWER = new Reply.Answered(new Answer.Nothing("{}"));
  private static final Reply FAULT = new Reply.Fault("an error page");
  private static final Optional<OutcomeKey> CONTROL = Optional.empty();

  private final TestClock steady = new TestClock();
  private final TestClock wall = new TestClock();
  private final Breaker breaker = new Breaker(Duration.ofMinutes(15), steady, wall);

  private static OutcomeKey key(int lookup) {
    return new OutcomeKey(new Hash(0, lookup), "");
  }

  private boolean hear(int lookup, Reply reply) {
    return breaker.recordReply(Optional.of(key(lookup)), breaker.epoch(), reply);
  }

  @BeforeEach
  void allowRequests() {
    assertThat(breaker.allowsRequests()).isFalse();
    assertThat(breaker.nextProbe()).isBefore(steady.instant());
    hear(1, ANSWER);
  }

  @Test
  void aLateAnswerDoesNotEndAQuotaPause() {
    long before = breaker.epoch();
    hear(1, new Reply.QuotaSpent());
    breaker.recordReply(Optional.of(key(2)), before, ANSWER);
    assertThat(breaker.pause()).map(Pause::cause).contains(Pause.Cause.QUOTA);
    hear(1, ANSWER);
    assertThat(breaker.allowsRequests()).isTrue();
  }

  @Test
  void probesGrowFurtherApartUpToTheLongestWaitWhateverTheWallClockDoes() {
    List<Long> waits = new ArrayList<>();
    for (int probe = 0; probe < 15; probe++) {
      hear(1, new Reply.QuotaSpent());
      wall.advance(Duration.ofHours(-1));
      Duration wait = Duration.between(steady.instant(), breaker.nextProbe());
      waits.add(wait.toSeconds());
      steady.advance(wait);
    }
    assertThat(waits).isSorted().startsWith(60L).endsWith(900L, 900L);
  }

  @Test
  void onlyARunOfFailuresIsAnOutage() {
    for (int request = 1; request <= 50; request++) {
      hear(request, request % 5 == 0 ? ANSWER : FAULT);
      assertThat(breaker.allowsRequests()).isTrue();
    }
    IntStream.range(0, 5).forEach(request -> hear(request, FAULT));
    assertThat(breaker.pause()).map(Pause::cause).contains(Pause.Cause.OUTAGE);
  }

  @ParameterizedTest
  @CsvSource({"false,7", "true,4"})
  void aLookupIsGivenUpOnlyIfOthersSucceedBetweenItsTries(boolean fromProvider, int strikes) {
    Reply fault = new Reply.Fault("an error", fromProvider);
    assertThat(IntStream.range(0, 100).anyMatch(attempt -> hear(7, fault))).isFalse();
    assertThat(breaker.wantsControl(key(7))).isTrue();
    for (int strike = 2; strike <= strikes; strike++) {
      breaker.recordReply(CONTROL, breaker.epoch(), ANSWER);
      assertThat(hear(7, fault)).isEqualTo(strike == strikes);
    }
  }

  @ParameterizedTest
  @ValueSource(doubles = {0.02, 0.2, 0.5, 0.8, 0.95})
  void noLookupIsBlamedForFaultsThatStrikeAtRandom(double share) {
    Random random = new Random(5);
    Deque<Integer> waiting = new ArrayDeque<>(IntStream.range(0, 20).boxed().toList());
    for (int next = 20; !waiting.isEmpty(); ) {
      boolean fails = random.nextDouble() < share;
      if (breaker.wantsControl(key(waiting.getFirst()))) {
        breaker.recordReply(CONTROL, breaker.epoch(), fails ? FAULT : ANSWER);
        continue;
      }
      int lookup = waiting.removeFirst();
      assertThat(hear(lookup, fails ? FAULT : ANSWER)).isFalse();
      if (fails || next < 5000) {
        waiting.add(fails ? lookup : next++);
      }
    }
  }
}
