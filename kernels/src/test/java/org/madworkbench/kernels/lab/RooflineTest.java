package org.madworkbench.kernels.lab;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.madworkbench.kernels.runtime.Context;
import org.madworkbench.kernels.runtime.Device;
import org.madworkbench.kernels.runtime.TestDevices;
import org.madworkbench.kernels.variant.BlockWork;
import org.madworkbench.kernels.variant.Settings;
import org.madworkbench.kernels.variant.Transport;
import org.madworkbench.kernels.variant.Variant;
import org.madworkbench.kernels.variant.Variants;
import org.madworkbench.mad.CellGrid;
import org.madworkbench.table.Cell;
import org.madworkbench.table.Row;

/** Work and rates, on numbers that can be worked out on paper. */
class RooflineTest {
  /** 125 by 8 cells, which is one patch of {@code tiled}. */
  private static final CellGrid GRID = new CellGrid(512, 44);

  private static final Settings SETTINGS = new Settings(128, 1, 8, 1);

  @Test
  void eachTechniqueHasItsOwnCounts() {
    assertThat(work("multi-threaded")).isEqualTo(new BlockWork(2 * 256 * 4, 12, 256 * 10 + 16));
    assertThat(work("unrolled").operations()).isEqualTo(256 * 10 + 16 + 64);
    // 128 by 11 tiles of 64 bytes and 164 operations, and 128 * 18 + 3000 merges of 25.
    assertThat(work("tiled").bytesRead()).isCloseTo(128 * 11 * 64 / 1000.0, within(1e-9));
    assertThat(work("tiled").operations())
        .isCloseTo((128 * 11 * 164 + (128 * 18 + 3000) * 25) / 1000.0 + 12, within(1e-9));
    int passed = Transport.of(TestDevices.get()) == Transport.INTEL_CHANNELS ? 0 : 1024 + 16;
    assertThat(work("channel-4"))
        .isEqualTo(new BlockWork(1024 + passed, 12 + passed, work("unrolled").operations()));
  }

  @Test
  void ratesAreTheCountsOverTheKernelsTime() {
    Device device = TestDevices.get();
    Trial trial =
        Trial.of(SETTINGS).timed(new SubbandTime(new Timing(9, 0, 1), 1, 2, 1, List.of()));
    Variant plain = Variants.named("multi-threaded");
    List<Row> rows =
        new VariantReport(
                Stream.of(plain, Variant.own("mine.cl", plain.text()))
                    .map(
                        variant ->
                            new VariantResult(device, variant, GRID, trial, Optional.empty(), 1, 1))
                    .toList(),
                List.of(new Roofline(device, 10, 100)))
            .rows();
    assertThat(
            Stream.of("gb_per_s", "copy_share", "gflops", "peak_share")
                .map(column -> rows.get(0).get(column).plain()))
        .containsExactly("1.03", "0.103", "1.288", "0.01288");
    assertThat(rows.get(1).get("gb_per_s")).isEqualTo(Cell.EMPTY);
  }

  @Test
  void theRoofRisesWithTheCopyRateUpToThePeak() {
    try (Context context = TestDevices.get().open()) {
      Roofline roof = Roofline.measure(context, Duration.ofMillis(1)).orElseThrow();
      assertThat(roof.at(1e-3)).isFinite().isPositive().isEqualTo(roof.copyRate() * 1e-3);
      assertThat(roof.at(1e6)).isFinite().isEqualTo(roof.peak());
    }
  }

  private static BlockWork work(String variant) {
    return Variants.named(variant).work(TestDevices.get(), SETTINGS, GRID).orElseThrow();
  }
}
