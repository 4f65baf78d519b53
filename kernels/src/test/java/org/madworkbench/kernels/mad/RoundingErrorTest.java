package org.madworkbench.kernels.mad;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.madworkbench.mad.MadScores;

final class RoundingErrorTest {
  @Test
  void aScoreThatIsNotANumberIsNeverTrusted() {
    assertThat(RoundingError.showsInBlend(new MadScores(100, Double.NaN), 0)).isTrue();
    assertThat(RoundingError.showsInBlend(new MadScores(100, 2), 0)).isFalse();
  }
}
