package org.madworkbench.kernels.lab;

import java.time.Duration;
import java.util.Optional;
import org.madworkbench.mad.Detail;
import org.madworkbench.mad.JavaEngine;
import org.madworkbench.mad.MadEngine;
import org.madworkbench.mad.MadScores;

/** A workload as a whole pair, with the scores that an engine must give it. */
final class Pairs {
  private final Workload workload;
  private final MadScores expected;

  Pairs(Workload workload) {
    this.workload = workload;
    try (MadEngine java = new JavaEngine()) {
      expected = score(java);
    }
  }

  MadScores score(MadEngine engine) {
    return engine.score(workload.reference(), workload.distorted(), Detail.SCORES).scores();
  }

  /** Scores the pair, and describes the first stage that differs from Java. */
  Optional<String> firstDifference(MadEngine engine) {
    MadScores scores = score(engine);
    return compare("mad_detection", scores.detection(), expected.detection())
        .or(() -> compare("mad_appearance", scores.appearance(), expected.appearance()));
  }

  Timing time(MadEngine engine, Duration budget) {
    return Timing.of(budget, () -> score(engine));
  }

  private static Optional<String> compare(String stage, double actual, double expected) {
    return Samples.isClose(actual, expected, 1)
        ? Optional.empty()
        : Optional.of(Samples.differs(stage, actual, expected));
  }
}
