package org.madworkbench.app.ui.kit;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DurationsTest {
  @ParameterizedTest
  @CsvSource({
    "0, 0 ms",
    "0.07, 70.0 µs",
    "0.9996, 1.00 ms",
    "1.2, 1.20 ms",
    "999.6, 1.00 s",
    "51279.1, 51.3 s",
    "59960, 1 min 00 s",
    "125000, 2 min 05 s",
    "3599600, 1 h 00 min",
    "5400000, 1 h 30 min",
    "NaN, ''"
  })
  void eachTimeGetsTheUnitThatSuitsIt(double millis, String expected) {
    assertThat(Durations.millis(millis)).isEqualTo(expected);
  }

  @Test
  void aDurationKeepsItsFractionOfAMillisecond() {
    assertThat(Durations.text(Duration.ofNanos(1_250_000))).isEqualTo("1.25 ms");
  }
}
