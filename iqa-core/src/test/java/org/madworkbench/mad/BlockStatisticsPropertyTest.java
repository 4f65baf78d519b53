package org.madworkbench.mad;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.SplittableRandom;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.madworkbench.parallel.Workers;

final class BlockStatisticsPropertyTest {
  @Provide
  Arbitrary<CellGrid> awkwardSizes() {
    Arbitrary<Integer> shortSide = Arbitraries.of(34, 35, 36, 37, 41, 47, 61);
    Arbitrary<Integer> anySide =
        Arbitraries.oneOf(shortSide, Arbitraries.integers().between(34, 1500));
    return shortSide.flatMap(
        a -> anySide.flatMap(b -> Arbitraries.of(new CellGrid(a, b), new CellGrid(b, a))));
  }

  /** The offset makes the mean dwarf the spread, which ruins sums of raw powers. */
  @Property(tries = 60, seed = "20100107")
  void mergedTilesEqualTheDefinition(
      @ForAll("awkwardSizes") CellGrid grid, @ForAll long seed, @ForAll boolean offset) {
    SplittableRandom random = new SplittableRandom(seed);
    double[][] plane = new double[grid.height()][grid.width()];
    for (double[] row : plane) {
      for (int x = 0; x < row.length; x++) {
        row[x] = (offset ? 1e5 : 0) + Math.pow(random.nextDouble(), 3);
      }
    }
    CellStatistics actual = CellStatistics.allocate(grid.cells());

    new JavaBlockStatistics(grid, new Workers()).measure(plane, actual);

    CellStatistics expected = PlainBlockStatistics.of(plane);
    assertThat(actual.std()).containsExactly(expected.std(), within(1e-7));
    assertThat(actual.skewness()).containsExactly(expected.skewness(), within(1e-7));
    assertThat(actual.kurtosis()).containsExactly(expected.kurtosis(), within(1e-7));
  }
}
