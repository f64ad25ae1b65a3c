package cineload.provider.omdb;

import static org.assertj.core.api.Assertions.assertThat;

import cineload.fixture.TestClock;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class RateWindowTest {
  private final TestClock clock = new TestClock();
  private final RateWindow window = new RateWindow(20, clock);

  @Test
  void noSecondHoldsMoreThanTheRateHoweverRequestsBunch() {
    Random random = new Random(3);
    List<Instant> sent = new ArrayList<>();
    while (sent.size() < 500) {
      clock.advance(Duration.ofMillis(random.nextInt(30) == 0 ? 700 : random.nextInt(20)));
      for (Duration wait = window.enter(); !wait.isZero(); wait = window.enter()) {
        clock.advance(wait);
      }
      sent.add(clock.instant());
    }
    for (int request = 20; request < sent.size(); request++) {
      assertThat(sent.get(request)).isAfter(sent.get(request - 20).plusSeconds(1));
    }
  }

  @Test
  void theFirstRequestCountsFromItsReply() {
    window.enter();
    clock.advance(Duration.ofMillis(900));
    window.replied();
    clock.advance(Duration.ofMillis(900));
    assertThat(Stream.generate(window::enter).limit(20).filter(Duration::isZero)).hasSize(19);
  }
}
