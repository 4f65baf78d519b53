package org.madworkbench.vector;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.madworkbench.image.FloatMap;
import org.madworkbench.image.Luma;
import org.madworkbench.mad.Detail;
import org.madworkbench.mad.GeneratedPair;
import org.madworkbench.mad.JavaEngine;
import org.madworkbench.mad.MadEngine;
import org.madworkbench.mad.MadEngineContract;
import org.madworkbench.mad.MadMaps;
import org.madworkbench.mad.MadResult;
import org.madworkbench.mad.TestImages;

final class VectorEngineTest extends MadEngineContract {
  @Override
  protected MadEngine open() {
    return new VectorEngine();
  }

  @Override
  protected double tolerance() {
    return 1e-6;
  }

  /** Several panels and strips each way, on odd sides and even. */
  @ParameterizedTest(name = "{0}x{1}")
  @CsvSource({"1171, 293", "580, 577", "581, 290", "34, 1019", "34, 167", "211, 1019"})
  void agreesWithJavaCellForCellWhateverTheThreads(int width, int height) {
    Luma reference = TestImages.waves(width, height, 1);
    Luma distorted = TestImages.noisy(reference, 50, 2);
    try (MadEngine java = new JavaEngine();
        MadEngine single = new VectorEngine(1)) {
      MadMaps expected = java.score(reference, distorted, Detail.MAPS).maps().orElseThrow();
      MadResult result = engine().score(reference, distorted, Detail.MAPS);

      assertSameMap(result.maps().orElseThrow().detection(), expected.detection());
      assertSameMap(result.maps().orElseThrow().appearance(), expected.appearance());
      assertThat(single.score(reference, distorted, Detail.SCORES).scores())
          .isEqualTo(result.scores());
    }
  }

  /** Periodic patterns with blocks that are barely rough, or with an appearance near 0. */
  @ParameterizedTest
  @CsvSource({"3554, 1", "4, 4", "66, 1"})
  void pairsThatHangOnRoundingScoreAsInJava(int seed, int zoom) {
    GeneratedPair pair = GeneratedPair.of(seed, zoom);
    try (MadEngine java = new JavaEngine()) {
      assertThat(GeneratedPair.error(pair.scoreOn(engine()).scores(), pair.scoreOn(java).scores()))
          .isLessThan(tolerance());
    }
  }

  private void assertSameMap(FloatMap actual, FloatMap expected) {
    double worst =
        IntStream.range(0, expected.values().length)
            .mapToDouble(i -> Math.abs(actual.values()[i] - expected.values()[i]))
            .max()
            .orElseThrow();
    assertThat(worst).isLessThan(tolerance() * expected.max());
  }
}
