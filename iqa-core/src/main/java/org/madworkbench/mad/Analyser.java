package org.madworkbench.mad;

import java.util.List;
import java.util.function.Supplier;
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

    /** Computes the tables of a size, and returns a source of analysers that share them. */
    Supplier<Analyser> plan(CellGrid grid, Workers workers);

    @Override
    default void close() {}
  }

  /** Whether it has {@code java}'s transforms, and so {@code java}'s noise in flat blocks. */
  boolean roundsAsJava();

  /** The {@link Visibility} of each cell's error, in row order. */
  double[] visibility(Luma reference, Luma distorted);

  /** As {@link StatisticsStage#measure}, but from the images themselves. */
  void statistics(List<Luma> images, StageClock clock, StatisticsStage.Receiver receiver);
}
