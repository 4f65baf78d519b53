package org.madworkbench.mad;

import java.util.List;
import org.madworkbench.image.Luma;
import org.madworkbench.parallel.Workers;

/**
 * The transforms of a {@link HostEngine} at one image size, and their buffers. One call at a time.
 */
public interface Analyser {
  /** Makes analysers, and owns what they share. */
  @FunctionalInterface
  interface Maker extends AutoCloseable {
    /** The {@code java} engine's, which takes one line at a time and needs no closing. */
    static Maker lineByLine() {
      return new JTransformsAnalyser.Maker(new JavaStatistics());
    }

    Analyser make(CellGrid grid, FilterBank filters, Workers workers);

    @Override
    default void close() {}
  }

  /** The {@link Visibility} of each cell's error, in row order. */
  double[] visibility(Luma reference, Luma distorted);

  /** As {@link StatisticsStage#measure}, but from the images themselves. */
  void statistics(List<Luma> images, StageClock clock, StatisticsStage.Receiver receiver);
}
