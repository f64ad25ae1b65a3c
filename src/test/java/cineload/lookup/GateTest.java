package cineload.lookup;

import static org.assertj.core.api.Assertions.assertThat;

import cineload.fixture.TestClock;
import cineload.omdb.Answer;
import cineload.omdb.Reply;
import cineload.store.Pause;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class GateTest {
  private static final Reply ANSWER = new Answer.Nothing("{}");
  private static final Reply FAULT = new Reply.Fault("an error page");

  private final TestClock clock = new TestClock();
  private final Gate gate = new Gate(Duration.ofMinutes(15), clock);

  @BeforeEach
  void open() {
    gate.hold(Gate.Hold.NOT_THE_WORKER, false);
    assertThat(gate.isOpen()).isFalse();
    assertThat(gate.isProbeDue()).isTrue();
    gate.heard(gate.epoch(), ANSWER);
  }

  @Test
  void aLateAnswerDoesNotEndAQuotaPause() {
    long before = gate.epoch();
    gate.heard(before, new Reply.QuotaSpent());
    gate.heard(before, ANSWER);
    assertThat(gate.pause()).map(Pause::cause).contains(Pause.Cause.QUOTA);
    assertThat(gate.lets(before)).isFalse();
    gate.heard(gate.epoch(), ANSWER);
    assertThat(gate.isOpen()).isTrue();
  }

  @Test
  void probesGrowFurtherApartUpToTheLongestWait() {
    List<Long> waits = new ArrayList<>();
    for (int probe = 0; probe < 15; probe++) {
      gate.heard(gate.epoch(), new Reply.QuotaSpent());
      Duration wait = Duration.between(clock.instant(), gate.pause().orElseThrow().nextProbe());
      waits.add(wait.toSeconds());
      assertThat(gate.isProbeDue()).isFalse();
      clock.advance(wait);
      assertThat(gate.isProbeDue()).isTrue();
    }
    assertThat(waits).isSorted().startsWith(60L).endsWith(900L, 900L);
  }

  @Test
  void onlyARunOfFailuresIsAnOutage() {
    for (int request = 1; request <= 50; request++) {
      gate.heard(gate.epoch(), request % 5 == 0 ? ANSWER : FAULT);
      assertThat(gate.isOpen()).isTrue();
    }
    IntStream.range(0, 5).forEach(request -> gate.heard(gate.epoch(), FAULT));
    assertThat(gate.pause()).map(Pause::cause).contains(Pause.Cause.OUTAGE);
  }

  @Test
  void aLookupIsGivenUpOnlyIfOthersSucceedBetweenItsTries() {
    Tries tries = new Tries(clock);
    assertThat(IntStream.range(0, 100).anyMatch(attempt -> tries.failed(1))).isFalse();
    assertThat(tries.needsControl(1)).isTrue();
    List<Boolean> givenUp = new ArrayList<>();
    for (int attempt = 0; attempt < 3; attempt++) {
      tries.succeeded(2);
      givenUp.add(tries.failed(1));
    }
    assertThat(givenUp).containsExactly(false, false, true);
  }
}
