package org.madworkbench.mad;

import java.util.ArrayList;
import java.util.List;

/** MAD in plain Java and double precision. Every other engine is checked against it. */
public final class JavaEngine extends HostEngine {
  public static final String NAME = "java";

  /** Uses every core. */
  public JavaEngine() {
    this(Runtime.getRuntime().availableProcessors());
  }

  /** Uses at most this many threads for each call. The scores do not depend on it. */
  public JavaEngine(int threads) {
    super(NAME, threads, JavaEngine::measure);
  }

  private static void measure(
      List<Subbands> images, StageClock clock, StatisticsStage.Receiver receiver) {
    for (Subband subband : Subband.ALL) {
      List<CellStatistics> measured = new ArrayList<>();
      for (Subbands image : images) {
        measured.add(image.statistics(subband, clock));
      }
      receiver.accept(subband, measured);
    }
  }
}
