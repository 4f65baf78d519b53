package org.madworkbench.vector;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.madworkbench.mad.CellGrid;
import org.madworkbench.tile.Span;

/** Machines with many cores cut an image otherwise than the one that runs the tests. */
final class PlaneLayoutTest {
  @ParameterizedTest(name = "{0}x{1} on {2} threads")
  @CsvSource({"34, 35, 16", "512, 512, 3", "1921, 1081, 16", "4032, 3024, 16", "600, 287, 64"})
  void everyBinAndEveryCellHasOneLane(int width, int height, int threads) {
    CellGrid grid = new CellGrid(width, height);
    PlaneLayout layout = new PlaneLayout(grid, threads);

    assertThat(
            layout.panels.stream()
                .flatMapToInt(
                    panel -> indices(layout.ownLanes(panel)).map(lane -> layout.bin(panel, lane)))
                .sorted()
                .toArray())
        .isEqualTo(IntStream.range(0, height).toArray());
    assertThat(layout.cellStrips.stream().flatMapToInt(PlaneLayoutTest::indices).toArray())
        .isEqualTo(IntStream.range(0, grid.columns()).toArray());
    assertThat(layout.panels).allMatch(panel -> panel.lanes() <= Lanes.MOST);
    assertThat(layout.cellStrips)
        .allMatch(strip -> strip.length() + PlaneLayout.OVERLAP <= Lanes.MOST);
    assertThat(layout.teams).isBetween(1, threads);
  }

  private static IntStream indices(Span span) {
    return IntStream.range(span.start(), span.end());
  }
}
