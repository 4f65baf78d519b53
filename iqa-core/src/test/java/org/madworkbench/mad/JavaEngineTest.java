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
