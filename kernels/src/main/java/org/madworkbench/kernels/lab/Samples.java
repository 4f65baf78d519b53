package org.madworkbench.kernels.lab;

import java.time.Duration;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import org.madworkbench.image.Luma;
import org.madworkbench.kernels.runtime.Context;
import org.madworkbench.kernels.variant.Batch;
import org.madworkbench.kernels.variant.VariantRunner;
import org.madworkbench.mad.CellGrid;
import org.madworkbench.mad.CellStatistics;
import org.madworkbench.mad.JavaBlockStatistics;
import org.madworkbench.mad.Subband;
import org.madworkbench.mad.Subbands;
import org.madworkbench.parallel.Workers;
import org.madworkbench.table.Numbers;

/** Two subbands of a workload, the coarsest and the finest, with Java's statistics of them. */
final class Samples {
  static final double TOLERANCE = 1e-4;

  private record Sample(double[][] plane, CellStatistics expected) {}

  /** The first stage that differs, in words and, for a statistic, cell by cell. */
  record Difference(String text, Optional<WrongCells> cells) {
    static Optional<Difference> of(String text) {
      return Optional.of(new Difference(text, Optional.empty()));
    }
  }

  private final CellGrid grid;
  private final List<Sample> samples;

  Samples(Workload workload) {
    grid = workload.grid();
    samples =
        List.of(
            sample(workload.reference(), new Subband(Subband.SCALES - 1, 1)),
            sample(workload.distorted(), new Subband(0, 2)));
  }

  /** Rounds to floats, as a kernel will see them, so that only its arithmetic is judged. */
  private Sample sample(Luma image, Subband subband) {
    Workers workers = new Workers();
    double[][] plane = new double[grid.height()][grid.width()];
    Subbands.of(image, workers)
        .magnitudes(subband, (y, row) -> Arrays.setAll(plane[y], x -> (float) row[x]));
    CellStatistics expected = CellStatistics.allocate(grid.cells());
    new JavaBlockStatistics(grid, workers).measure(plane, expected);
    return new Sample(plane, expected);
  }

  CellGrid grid() {
    return grid;
  }

  /** A batch in which the two take turns. */
  Batch batch(Context context, int subbands) {
    Batch batch = new Batch(context, grid, subbands);
    for (int i = 0; i < subbands; i++) {
      batch.put(i, samples.get(i % 2).plane);
    }
    return batch;
  }

  /** Measures one subband in Java each time that it is run. */
  Runnable inJava(int threads) {
    JavaBlockStatistics java = new JavaBlockStatistics(grid, new Workers(threads));
    CellStatistics into = CellStatistics.allocate(grid.cells());
    return () -> java.measure(samples.get(0).plane, into);
  }

  Timing timeInJava(int threads, Duration budget) {
    return Timing.of(budget, inJava(threads));
  }

  /** Runs one of {@link #batch}, and describes the first stage that differs from Java. */
  Optional<Difference> firstDifference(VariantRunner runner, Batch batch) {
    VariantRunner.Guards guards = runner.runGuarded(batch);
    if (!guards.pixelsIntact()) {
      return Difference.of(
          "upload differs: the device does not hold the magnitudes that were sent");
    }
    CellStatistics actual = CellStatistics.allocate(grid.cells());
    for (int i = 0; i < batch.subbands(); i++) {
      batch.get(i, actual);
      Sample sample = samples.get(i % 2);
      CellStatistics expected = sample.expected;
      acceptBlocksLeftToHost(sample, actual);
      Optional<Difference> difference =
          compare("std", actual.std(), expected.std(), 0)
              .or(() -> compare("skewness", actual.skewness(), expected.skewness(), 1))
              .or(() -> compare("kurtosis", actual.kurtosis(), expected.kurtosis(), 1));
      if (difference.isPresent()) {
        return difference;
      }
    }
    return guards.stayedInBounds()
        ? Optional.empty()
        : Difference.of("bounds differ: it wrote past the end of its output");
  }

  /**
   * Accepts only those that floats really cannot resolve, or a kernel could pass by doing nothing.
   */
  private void acceptBlocksLeftToHost(Sample sample, CellStatistics actual) {
    CellStatistics expected = sample.expected;
    for (int cell = 0; cell < grid.cells(); cell++) {
      double corner =
          sample
              .plane[cell / grid.columns() * CellGrid.STEP][cell % grid.columns() * CellGrid.STEP];
      // No pixel of 256 lies more than 16 deviations from their mean.
      double largestMean = corner + 16 * expected.std()[cell];
      if (Batch.isLeftToHost(actual.std()[cell])
          && Batch.isBeyondSinglePrecision(largestMean, expected.std()[cell])) {
        actual.std()[cell] = expected.std()[cell];
        actual.skewness()[cell] = expected.skewness()[cell];
        actual.kurtosis()[cell] = expected.kurtosis()[cell];
      }
    }
  }

  private Optional<Difference> compare(
      String stage, double[] actual, double[] expected, double floor) {
    BitSet wrong = new BitSet();
    BitSet missing = new BitSet();
    for (int cell = 0; cell < actual.length; cell++) {
      wrong.set(cell, !isClose(actual[cell], expected[cell], floor));
      missing.set(cell, Double.isNaN(actual[cell]));
    }
    int first = wrong.nextSetBit(0);
    if (first < 0) {
      return Optional.empty();
    }
    String where = " in cell row " + first / grid.columns() + ", column " + first % grid.columns();
    String what = stage + where + " of the " + grid + " test image";
    String text =
        stage.equals("std") && Batch.isLeftToHost(actual[first])
            ? what
                + " differs: it is negative, which leaves the block to the host, but floats can resolve it"
            : differs(what, actual[first], expected[first]);
    return Optional.of(
        new Difference(text, Optional.of(new WrongCells(stage, grid, wrong, missing))));
  }

  static boolean isClose(double actual, double expected, double floor) {
    return Math.abs(actual - expected) <= TOLERANCE * Math.max(floor, Math.abs(expected));
  }

  static String differs(String what, double actual, double expected) {
    String got = Double.isNaN(actual) ? "no value" : Numbers.precise(actual);
    return what + " differs: " + got + ", but java has " + Numbers.precise(expected);
  }
}
