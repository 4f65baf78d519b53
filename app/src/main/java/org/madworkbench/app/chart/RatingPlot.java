package org.madworkbench.app.chart;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jfree.chart.JFreeChart;
import org.jfree.chart.title.TextTitle;
import org.madworkbench.dataset.agreement.Agreement;
import org.madworkbench.dataset.agreement.Evaluation;
import org.madworkbench.dataset.agreement.Groups.Group;
import org.madworkbench.dataset.agreement.Logistic;
import org.madworkbench.dataset.agreement.RatedScores;
import org.madworkbench.metric.Metric;
import org.madworkbench.metric.Metrics;
import org.madworkbench.table.Numbers;

/** Scores against ratings with a monotonic fit, one panel for each metric. */
public final class RatingPlot {

  private RatingPlot() {}

  public static void write(Path file, RatedScores data, List<Group> groups, Evaluation evaluation) {
    Scatter.Column ratings = new Scatter.Column(data.ratingColumn(), data.ratings());
    List<JFreeChart> panels = new ArrayList<>();
    data.scores()
        .forEach(
            (metric, scores) -> {
              Agreement agreement = evaluation.overall(metric);
              Scatter scatter =
                  new Scatter(new Scatter.Column(label(metric), scores), ratings, groups);
              Logistic.monotonic(scores, data.ratings()).ifPresent(scatter::addFit);
              JFreeChart chart = scatter.chart();
              chart.setTitle(label(metric));
              chart.addSubtitle(new TextTitle(figures(agreement)));
              panels.add(chart);
            });
    ChartImages.write(file, panels);
  }

  /** A built-in metric's name in prose, with its unit, or else the column's own name. */
  public static String label(String column) {
    return Metrics.named(column).map(RatingPlot::label).orElse(column);
  }

  private static String label(Metric metric) {
    return metric.unit().isEmpty() ? metric.label() : metric.label() + " (" + metric.unit() + ")";
  }

  /** The figures that are defined, on one line. */
  public static String figures(Agreement agreement) {
    String[] names = {"SROCC", "KROCC", "PLCC"};
    double[] values = {agreement.srocc(), agreement.krocc(), agreement.plcc()};
    List<String> parts = new ArrayList<>();
    for (int i = 0; i < names.length; i++) {
      if (!Double.isNaN(values[i])) {
        parts.add(names[i] + " " + Numbers.fixed(values[i], 3));
      }
    }
    parts.add("n = " + agreement.count());
    return String.join("    ", parts);
  }
}
