package org.madworkbench.app.ui.kernels;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.assertj.core.data.Offset;
import org.jfree.chart.JFreeChart;
import org.jfree.data.category.CategoryDataset;
import org.jfree.data.xy.XYDataset;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.madworkbench.app.chart.ChartImages;
import org.madworkbench.kernels.lab.Contender;
import org.madworkbench.kernels.lab.SizeSweep;
import org.madworkbench.kernels.lab.SubbandTime;
import org.madworkbench.kernels.lab.Timing;
import org.madworkbench.kernels.lab.Trial;
import org.madworkbench.kernels.lab.Tuner;
import org.madworkbench.kernels.lab.VariantResult;
import org.madworkbench.kernels.runtime.Device;
import org.madworkbench.kernels.runtime.Devices;
import org.madworkbench.kernels.variant.Settings;
import org.madworkbench.kernels.variant.Variants;
import org.madworkbench.mad.CellGrid;
import org.madworkbench.testing.Prerequisites;

/** The charts of made-up results, failures included. Their pictures go to target/screenshots. */
class LabChartsTest {
  private static final CellGrid GRID = new CellGrid(512, 512);

  private Device device;

  @BeforeEach
  void findADeviceToName() {
    Prerequisites.require(!Devices.all().isEmpty(), "an OpenCL device");
    device = Devices.get(0);
  }

  @Test
  void aBarEndsAtItsTimeAndAFailureHasNone() {
    List<VariantResult> results =
        List.of(
            result("tiled", timed(8, 1, 1)),
            result("simd", timed(8, 1, 100)),
            result("unrolled", failed(8)));
    CategoryDataset bars =
        drawn("variants", VariantChart.of(results, false)).getCategoryPlot().getDataset();

    // The axis starts at 0.1, and the kernel is half of the wall clock.
    assertThat(bars.getValue("Kernel", "tiled").doubleValue()).isCloseTo(0.5, Offset.offset(1e-9));
    assertThat(bars.getValue("Kernel", "simd").doubleValue()).isCloseTo(1.5, Offset.offset(1e-9));
    assertThat(bars.getValue("Kernel", "unrolled").doubleValue()).isZero();
  }

  @Test
  void onlyVerifiedTrialsAreShaded() {
    List<Trial> trials =
        List.of(timed(8, 2, 1.2), timed(16, 2, 1), timed(16, 4, 1.5), timed(16, 8, 9), failed(32));
    Tuner.Result result =
        new Tuner.Result(device, Variants.standard(), GRID, trials, Optional.of(trials.get(1)));

    assertThat(drawn("tuning", TuningChart.of(result)).getXYPlot().getDataset().getItemCount(0))
        .isEqualTo(4);
  }

  @Test
  void aCurveLeavesOutTheSizesThatFailed() {
    List<SizeSweep.Point> points = new ArrayList<>();
    List<Contender> engines = Contender.lineUp(List.of(device), List.of(Variants.standard()), 1);
    for (int engine = 0; engine < engines.size(); engine++) {
      for (CellGrid size : SizeSweep.SIZES) {
        Timing time = new Timing(engine + size.pixels() / (4000.0 + 9000 * engine * engine), 0, 1);
        boolean fails = engine == 2 && size.width() == 2048;
        points.add(
            new SizeSweep.Point(
                engines.get(engine),
                size,
                fails ? Optional.empty() : Optional.of(time),
                Optional.empty()));
      }
    }
    XYDataset curves =
        drawn("sizes", CurveCharts.of(new SizeSweep(points))).getXYPlot().getDataset();

    assertThat(List.of(curves.getItemCount(0), curves.getItemCount(2))).containsExactly(6, 5);
    assertThat(curves.getXValue(0, 1)).isEqualTo(128);
  }

  private static JFreeChart drawn(String name, JFreeChart chart) {
    ChartImages.write(
        Path.of("target", "screenshots", "kernels-chart-" + name + ".png"), List.of(chart));
    return chart;
  }

  private VariantResult result(String variant, Trial trial) {
    return new VariantResult(device, Variants.named(variant), GRID, trial, Optional.empty(), 1, 50);
  }

  private static Trial timed(int group, int unroll, double millis) {
    SubbandTime time =
        new SubbandTime(new Timing(millis, 0, 1), millis / 4, millis / 2, millis / 8);
    Trial.Build build = new Trial.Build(Duration.ZERO, true, "");
    return new Trial(
        new Settings(group, 1, unroll, 1), Optional.of(time), Optional.empty(), Optional.of(build));
  }

  private static Trial failed(int group) {
    return new Trial(
        new Settings(group, 1, 2, 1), Optional.empty(), Optional.of("wrong"), Optional.empty());
  }
}
