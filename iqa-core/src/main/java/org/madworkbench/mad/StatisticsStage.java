package org.madworkbench.mad;

import java.util.List;

/** The part of a {@link HostEngine} that turns subbands into block statistics. Thread safe. */
public interface StatisticsStage extends AutoCloseable {
  /** Takes one subband's statistics, which need stay valid only during the call. */
  @FunctionalInterface
  interface Receiver {
    /** The list has an entry for each image, in the images' order. Any thread may call it. */
    void accept(Subband subband, List<CellStatistics> statistics);
  }

  /**
   * Hands each of the twenty subbands to the receiver once. Equal images must get equal statistics.
   *
   * @param images a reference and a distorted image, or one image alone
   */
  void measure(List<Subbands> images, StageClock clock, Receiver receiver);

  @Override
  default void close() {}
}
