package org.madworkbench.app.ui.kernels;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toMap;

import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jfree.chart.JFreeChart;
import org.madworkbench.kernels.lab.Probe;
import org.madworkbench.kernels.lab.SizeSweep;
import org.madworkbench.kernels.lab.Split;
import org.madworkbench.kernels.lab.Trial;
import org.madworkbench.kernels.lab.TuningResult;
import org.madworkbench.kernels.lab.VariantReport;
import org.madworkbench.kernels.lab.VariantResult;
import org.madworkbench.kernels.runtime.Device;
import org.madworkbench.table.Row;

/** What an experiment has found so far, and the ways to look at it. */
sealed interface Findings {
  /**
   * One chart, and the table that goes with it.
   *
   * @param chart takes the name of the selected variant
   * @param chartRows how many labelled rows the chart needs room for
   * @param columns those of the rows that the window shows, separated by spaces
   */
  record View(String title, Function<String, JFreeChart> chart, int chartRows, String columns) {}

  /** Always as many, and at least one. */
  List<View> views();

  List<Row> rows();

  /** By the variant's name. */
  default Map<String, String> buildLogs() {
    return Map.of();
  }

  record OfVariants(VariantReport report) implements Findings {
    @Override
    public List<View> views() {
      String device = report.hasSeveralDevices() ? "device " : "";
      String times = device + VariantResult.BRIEF_COLUMNS;
      int bars = report.results().size();
      return List.of(
          new View("Times", selected -> VariantChart.dots(report), bars, times),
          new View("Stacked", selected -> VariantChart.stacked(report), bars, times),
          new View(
              "Roofline",
              selected -> RooflineChart.of(report, selected),
              0,
              device + VariantReport.WHY_COLUMNS),
          new View("Timeline", selected -> TimelineChart.of(report, selected), 0, times));
    }

    @Override
    public List<Row> rows() {
      return report.rows();
    }

    @Override
    public Map<String, String> buildLogs() {
      return report.results().stream()
          .collect(
              toMap(
                  r -> r.variant().name(),
                  r -> log(r.device(), r.trial()),
                  (a, b) -> a + "\n\n" + b));
    }
  }

  record OfSizes(SizeSweep sweep, List<Probe.Cost> costs) implements Findings {
    @Override
    public List<View> views() {
      String columns = "measure engine device width height bytes median_ms spread_ms gb_per_s";
      return List.of(new View("Sizes", selected -> CurveCharts.of(sweep), 0, columns));
    }

    @Override
    public List<Row> rows() {
      return Stream.concat(sweep.rows().stream(), costs.stream().map(Probe.Cost::row)).toList();
    }
  }

  record OfTuning(TuningResult result) implements Findings {
    @Override
    public List<View> views() {
      return List.of(
          new View(
              "Trials",
              selected -> TuningChart.of(result),
              TuningChart.rows(result),
              TuningResult.BRIEF_COLUMNS));
    }

    @Override
    public List<Row> rows() {
      return result.rows();
    }

    @Override
    public Map<String, String> buildLogs() {
      return Map.of(
          result.variant().name(),
          log(result.device(), result.best().orElse(result.trials().get(0))));
    }
  }

  record OfSplit(Split split) implements Findings {
    @Override
    public List<View> views() {
      return List.of(new View("Shares", selected -> CurveCharts.of(split), 0, Split.BRIEF_COLUMNS));
    }

    @Override
    public List<Row> rows() {
      return split.rows();
    }
  }

  private static String log(Device device, Trial trial) {
    return Stream.concat(
            Stream.of(device.name() + ", " + trial.settings()),
            Stream.concat(
                trial.build().map(Trial.Build::describe).stream(), trial.failure().stream()))
        .collect(joining("\n"));
  }
}
