package org.madworkbench.app.ui.kernels;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jfree.chart.JFreeChart;
import org.jfree.chart.axis.NumberAxis;
import org.jfree.chart.axis.SymbolAxis;
import org.jfree.chart.plot.XYPlot;
import org.jfree.chart.renderer.xy.XYBarRenderer;
import org.jfree.chart.title.TextTitle;
import org.jfree.data.xy.XYIntervalSeries;
import org.jfree.data.xy.XYIntervalSeriesCollection;
import org.madworkbench.app.chart.ChartStyle;
import org.madworkbench.app.ui.kit.Durations;
import org.madworkbench.kernels.lab.SubbandTime;
import org.madworkbench.kernels.lab.VariantReport;
import org.madworkbench.kernels.lab.VariantResult;
import org.madworkbench.kernels.runtime.CommandTime;

/** When the device ran each transfer and each stage of one variant, in its median run. */
final class TimelineChart {
  private static final double HALF_BAR = 0.32;

  /** A pipeline's kernels are named as {@code channel_3_reader} is. */
  private static final Pattern STAGE = Pattern.compile("channel_\\d_(.+)");

  private TimelineChart() {}

  static JFreeChart of(VariantReport report, String selected) {
    Optional<VariantResult> timed =
        report.results().stream()
            .filter(result -> result.variant().name().equals(selected) && result.trial().verified())
            .findFirst();
    List<CommandTime> commands =
        timed.flatMap(result -> result.trial().time()).map(SubbandTime::timeline).orElse(List.of());
    Map<String, List<CommandTime>> lanes = lanes(commands);
    XYIntervalSeriesCollection spans = new XYIntervalSeriesCollection();
    XYBarRenderer bars = new XYBarRenderer();
    bars.setUseYInterval(true);
    lanes.forEach(
        (name, lane) -> {
          int row = spans.getSeriesCount();
          XYIntervalSeries series = new XYIntervalSeries(name);
          for (CommandTime command : lane) {
            double start = (command.start() - commands.get(0).start()) / 1e6;
            double end = start + command.nanos() / 1e6;
            series.add(start, start, end, row, row - HALF_BAR, row + HALF_BAR);
          }
          spans.addSeries(series);
          // Upload, kernel and download have the colours that they have in the other charts.
          bars.setSeriesPaint(row, ChartStyle.series(lane.get(0).kind().ordinal()));
        });
    bars.setDefaultToolTipGenerator(
        (data, row, item) ->
            spans.getSeriesKey(row)
                + ": "
                + Durations.millis(
                    spans.getEndXValue(row, item) - spans.getStartXValue(row, item)));

    NumberAxis time = new NumberAxis("Milliseconds, by the device's clock");
    SymbolAxis names = new SymbolAxis("", lanes.keySet().toArray(String[]::new));
    names.setInverted(true);
    XYPlot plot = new XYPlot(spans, time, names, bars);
    plot.setRangeGridlinesVisible(false);
    plot.setNoDataMessage("Select a variant that has a time.");
    time.setVisible(timed.isPresent());
    names.setVisible(timed.isPresent());
    JFreeChart chart =
        new JFreeChart("Timeline of " + selected, JFreeChart.DEFAULT_TITLE_FONT, plot, false);
    timed.ifPresent(result -> chart.addSubtitle(new TextTitle(caption(result, commands))));
    return chart;
  }

  /** A lane for each stage, and more where launches of one kernel ran at the same time. */
  static Map<String, List<CommandTime>> lanes(List<CommandTime> commands) {
    Map<String, List<CommandTime>> lanes = new LinkedHashMap<>();
    for (CommandTime command : commands) {
      String name = laneName(command);
      for (int copy = 1; ; copy++) {
        List<CommandTime> lane =
            lanes.computeIfAbsent(copy == 1 ? name : name + " " + copy, key -> new ArrayList<>());
        if (lane.isEmpty() || lane.get(lane.size() - 1).end() <= command.start()) {
          lane.add(command);
          break;
        }
      }
    }
    return lanes;
  }

  private static String laneName(CommandTime command) {
    if (command.kind() != CommandTime.Kind.KERNEL) {
      return command.name();
    }
    Matcher stage = STAGE.matcher(command.name());
    return stage.matches() ? stage.group(1) : "kernel";
  }

  private static String caption(VariantResult result, List<CommandTime> commands) {
    int subbands = result.trial().settings().subbandsPerLaunch();
    return (subbands == 1 ? "One subband" : subbands + " subbands")
        + " of "
        + result.grid()
        + " on "
        + result.device().name()
        + result
            .variant()
            .transport(result.device())
            .map(transport -> ", over " + transport.label())
            .orElse("")
        + (commands.size() == SubbandTime.MOST_COMMANDS
            ? ". These are the first " + commands.size() + " commands."
            : ".");
  }
}
