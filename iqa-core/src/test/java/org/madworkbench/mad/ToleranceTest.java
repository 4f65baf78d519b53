package org.madworkbench.mad;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

final class ToleranceTest {
  @ParameterizedTest(name = "{4}")
  @CsvSource({
    "100, 2,    5e-5, true,  an ordinary pair",
    "100, 2,    2e-4, false, too large for the stage itself",
    "0,   0,    1e-5, true,  nothing is visible so the blend is 0",
    "100, 0.01, 1e-5, false, the blend magnifies it",
    "100, NaN,  0,    false, not a number"
  })
  void judgesAppearance(double detection, double appearance, double error, boolean ok, String why) {
    assertThat(Tolerance.allowsInAppearance(new MadScores(detection, appearance), error))
        .as(why)
        .isEqualTo(ok);
  }

  @ParameterizedTest(name = "{3}")
  @CsvSource({
    "100, 4e-3, true,  relative to a large score",
    "100, 6e-3, false, too large for the stage itself",
    "0.5, 4e-5, true,  absolute under 1",
    "100, NaN,  false, not a number"
  })
  void judgesDetection(double detection, double error, boolean ok, String why) {
    assertThat(Tolerance.allowsInDetection(new MadScores(detection, 1), error))
        .as(why)
        .isEqualTo(ok);
  }
}
