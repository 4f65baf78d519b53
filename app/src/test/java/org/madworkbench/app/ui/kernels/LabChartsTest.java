package org.madworkbench.app.ui.kernels;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jfree.chart.JFreeChart;
import org.jfree.chart.axis.LogAxis;
import org.jfree.chart.axis.NumberAxis;
import org.jfree.chart.plot.XYPlot;
import org.jfree.data.category.CategoryDataset;
import org.jfree.data.xy.XYDataset;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.madworkbench.app.chart.ChartImages;
import org.madworkbench.kernels.lab.Confirmation;
import org.madworkbench.kernels.lab.Contender;
import org.madworkbench.kernels.lab.Duel;
import org.madworkbench.kernels.lab.Probe;
import org.madworkbench.kernels.lab.Roofline;
import org.madworkbench.kernels.lab.SizeSweep;
import org.madworkbench.kernels.lab.Split;
import org.madworkbench.kernels.lab.SubbandTime;
import org.madworkbench.kernels.lab.Timing;
import org.madworkbench.kernels.lab.Trial;
import org.madworkbench.kernels.lab.TuningResult;
import org.madworkbench.kernels.lab.VariantReport;
import org.madworkbench.kernels.lab.VariantResult;
import org.madworkbench.kernels.runtime.CommandTime;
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
  void everyPartReadsTrueAgainstItsAxisAndAFailureHasNone() {
    VariantReport report = report();
    for (JFreeChart chart :
        List.of(
            drawn("times", VariantChart.dots(report)),
            drawn("stacked", VariantChart.stacked(report)))) {
      CategoryDataset millis = chart.getCategoryPlot().getDataset();
      assertThat(millis.getValue("Kernel", "tiled")).isEqualTo(0.5);
      assertThat(millis.getValue("Kernel", "simd")).isEqualTo(50.0);
      assertThat(millis.getValue("Kernel", "unrolled (failed)")).isNull();
      assertThat(chart.getCategoryPlot().getRangeAxis().getUpperBound()).isGreaterThan(100);
    }
    assertThat(VariantChart.dots(report).getCategoryPlot().getRangeAxis())
        .isInstanceOf(LogAxis.class);
    assertThat(VariantChart.stacked(report).getCategoryPlot().getRangeAxis())
        .isInstanceOf(NumberAxis.class);
  }

  @Test
  void theRooflineHasAPointForEachTimeAndBendsWhereTheLimitsMeet() {
    XYPlot plot = drawn("roofline", RooflineChart.of(report(), "simd")).getXYPlot();
    assertThat(plot.getDataset(0).getSeriesCount()).isEqualTo(2);
    assertThat(plot.getDataset(0).getXValue(1, 0)).isEqualTo(2576.0 / 2060);
    assertThat(List.of(plot.getDataset(1).getXValue(0, 1), plot.getDataset(1).getYValue(0, 1)))
        .containsExactly(5.0, 100.0);
  }

  @Test
  void aRunWithNoTimeAtAllStillDraws() {
    VariantReport nothing = new VariantReport(List.of(result("tiled", failed(8))), List.of());
    assertThat(new Findings.OfVariants(nothing).views())
        .extracting(
            view ->
                drawn("failed-" + view.title(), view.chart().apply("tiled")).getTitle().getText())
        .hasSize(4)
        .endsWith("Timeline of tiled");
  }

  @Test
  void theTimelineHasALaneForEachStageAndForLaunchesThatOverlap() {
    List<CommandTime> commands =
        List.of(
            new CommandTime(CommandTime.Kind.UPLOAD, "upload", 0, 1),
            new CommandTime(CommandTime.Kind.KERNEL, "channel_3_reader", 1, 2),
            new CommandTime(CommandTime.Kind.KERNEL, "channel_3_reader", 2, 3),
            new CommandTime(CommandTime.Kind.KERNEL, "compute_units", 3, 5),
            new CommandTime(CommandTime.Kind.KERNEL, "compute_units", 4, 6));
    assertThat(TimelineChart.lanes(commands).keySet())
        .containsExactly("upload", "reader", "kernel", "kernel 2");
  }

  @Test
  void findingsComeBackFromDiskUnlessTheyAreDamagedOrTheirDeviceHasGone(@TempDir Path folder)
      throws IOException {
    Trial best = timed(16, 2, 1);
    Duel.Side side = new Duel.Side(new Timing(1, 0, 9), new Timing(1, 0, 9));
    Confirmation confirmation =
        new Confirmation(
            best, List.of(new Confirmation.Rematch(best.settings(), new Duel(side, side))));
    Contender hybrid = Contender.lineUp(List.of(device), List.of(Variants.standard()), 1).get(2);
    Map<Experiment, Findings> all =
        Map.of(
            Experiment.VARIANTS,
            new Findings.OfVariants(report()),
            Experiment.TUNING,
            new Findings.OfTuning(
                new TuningResult(
                    device,
                    Variants.standard(),
                    GRID,
                    List.of(failed(8), best),
                    true,
                    Optional.of(confirmation))),
            Experiment.SIZES,
            new Findings.OfSizes(
                new SizeSweep(
                    List.of(
                        new SizeSweep.Point(
                            hybrid, GRID, Optional.of(side.wall()), Optional.empty()))),
                List.of(new Probe.Cost(device, "launch", 0, side.wall()))),
            Experiment.SPLIT,
            new Findings.OfSplit(
                new Split(
                    device,
                    Variants.standard(),
                    GRID,
                    new Split.Model(1, 2, 3),
                    List.of(new Split.Point(0, side.wall())))));
    SavedFindings saved = new SavedFindings(folder);
    all.forEach(saved::save);
    Map<Experiment, SavedFindings.Dated> loaded = saved.load();
    assertThat(loaded)
        .hasSize(4)
        .allSatisfy(
            (experiment, dated) -> assertThat(dated.findings()).isEqualTo(all.get(experiment)));

    Files.writeString(folder.resolve("kernel-tuning.json"), "{\"result\": {}}");
    Files.writeString(folder.resolve("kernel-sizes.json"), "{\"swe");
    Path split = folder.resolve("kernel-split.json");
    Files.writeString(
        split, Files.readString(split).replace("\"identity\":\"", "\"identity\":\"old "));
    assertThat(saved.load()).containsOnlyKeys(Experiment.VARIANTS);
  }

  private VariantReport report() {
    return new VariantReport(
        List.of(
            result("tiled", timed(8, 1, 1)),
            result("simd", timed(8, 1, 100)),
            result("unrolled", failed(8))),
        List.of(new Roofline(device, 20, 100)));
  }

  @Test
  void onlyVerifiedTrialsAreShaded() {
    List<Trial> trials =
        List.of(timed(8, 2, 1.2), timed(16, 2, 1), timed(16, 4, 1.5), timed(16, 8, 9), failed(32));
    TuningResult result =
        new TuningResult(
            device,
            Variants.standard(),
            GRID,
            trials,
            true,
            Optional.of(new Confirmation(trials.get(1), List.of())));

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
        new SubbandTime(new Timing(millis, 0, 1), millis / 4, millis / 2, millis / 8, List.of());
    return Trial.of(new Settings(group, 1, unroll, 1))
        .built(new Trial.Build(Duration.ofMillis(1), true, ""))
        .timed(time);
  }

  private static Trial failed(int group) {
    return Trial.of(new Settings(group, 1, 2, 1)).failed("wrong");
  }
}
