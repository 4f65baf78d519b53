package org.madworkbench.dataset.batch;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.concurrent.atomic.AtomicLong;
import org.junit.jupiter.api.Test;

class PaceTest {
  @Test
  void timeLeftFollowsTheRecentSpeedAndIgnoresKeptRows() {
    AtomicLong nanos = new AtomicLong();
    Pace pace = new Pace(1000, 50_000, nanos::get);
    assertThat(pace.describe()).isEqualTo("1000 of 50000");

    for (int pair = 0; pair < 1000; pair++) {
      nanos.addAndGet(pair < 100 ? 2_000_000_000L : 100_000_000L);
      pace.step();
    }

    assertThat(pace.describe()).isEqualTo("2000 of 50000, 10.0 pairs/s, 1:20:00 left");
  }
}
