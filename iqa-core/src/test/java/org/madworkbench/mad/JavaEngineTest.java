package org.madworkbench.mad;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.madworkbench.image.Luma;

final class JavaEngineTest extends MadEngineContract {
  @Override
  protected MadEngine open() {
    return new JavaEngine();
  }

  @Override
  protected double tolerance() {
    return 1e-6;
  }

  /**
   * The other engines are held to this one, and this one to the definition. The plain statement has
   * no blend of its own, and where appearance is 0 the blend would magnify its rounding.
   */
  @Override
  double errorOf(MadScores scores, int seed, GeneratedPair pair) {
    return GeneratedPair.errorOfStages(scores, PlainMad.of(pair.reference(), pair.distorted()));
  }

  @Override
  protected int generatedPairs() {
    return GeneratedPair.KINDS;
  }

  @Test
  void scoresDoNotDependOnThreadsOrOnPreparing() {
    Luma reference = TestImages.conformance("prime.png");
    Luma distorted = TestImages.conformance("prime.jpeg20.png");
    try (MadEngine single = new JavaEngine(1);
        PreparedReference prepared = engine().prepare(reference)) {
      assertThat(prepared.score(distorted, Detail.SCORES).scores())
          .isEqualTo(single.score(reference, distorted, Detail.SCORES).scores());
    }
  }
}
