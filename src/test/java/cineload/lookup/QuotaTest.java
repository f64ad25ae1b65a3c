package cineload.lookup;

import static org.assertj.core.api.Assertions.assertThat;

import cineload.fixture.TestClock;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class QuotaTest {
  private static final LocalDate DAY = LocalDate.of(2030, 5, 5);

  private final TestClock clock = new TestClock();
  private final Map<LocalDate, Integer> book = new HashMap<>();

  private boolean hasKey = true;
  private int writes;

  private Quota quota(Optional<Integer> limit) {
    return new Quota(
        (day, requests, most) -> {
          int added = Math.min(requests, most - book.getOrDefault(day, 0));
          book.merge(day, added, Integer::sum);
          writes++;
          return added;
        },
        limit,
        () -> hasKey,
        clock);
  }

  @Test
  void underACapRequestsAreBookedFirstAndTheNextDayStartsAfresh() {
    Quota quota = quota(Optional.of(2));
    assertThat(Stream.generate(quota::take).limit(3)).containsExactly(true, true, false);
    assertThat(book).isEqualTo(Map.of(DAY, 2));
    assertThat(quota.pause()).map(Pause::nextProbe).contains(Instant.parse("2030-05-06T00:00:00Z"));

    clock.advance(Duration.ofHours(12));
    assertThat(quota.forbidsRequests()).isFalse();
    assertThat(quota.take()).isTrue();
  }

  @Test
  void underACapRequestsAreBookedInBlocksAndTheRestIsGivenBack() {
    Quota quota = quota(Optional.of(1000));
    for (int sent = 1; sent <= 95; sent++) {
      assertThat(quota.take()).isTrue();
      quota.saveIfDue();
      assertThat(book.get(DAY)).isBetween(sent, sent + 9);
    }
    assertThat(writes).isEqualTo(10);
    clock.advance(Duration.ofSeconds(4));
    quota.saveIfDue();
    assertThat(book).isEqualTo(Map.of(DAY, 95));
  }

  @Test
  void withNoCapRequestsAreSavedLaterOnceAndUnderTheirOwnDay() {
    Quota quota = quota(Optional.empty());
    quota.take();
    quota.take();
    clock.advance(Duration.ofDays(1));
    quota.take();
    assertThat(book).isEmpty();
    quota.save();
    quota.save();
    assertThat(book).isEqualTo(Map.of(DAY, 2, DAY.plusDays(1), 1));
  }

  @Test
  void aProcessThatMayNotAskPausesNoOther() {
    hasKey = false;
    Quota quota = quota(Optional.of(5));
    assertThat(quota.forbidsRequests()).isTrue();
    assertThat(quota.pause()).isEmpty();
  }
}
