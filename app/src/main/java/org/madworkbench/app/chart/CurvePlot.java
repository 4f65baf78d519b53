package org.madworkbench.app.chart;

import java.nio.file.Path;
import java.util.List;
import org.jfree.chart.JFreeChart;
import org.jfree.chart.axis.NumberAxis;
import org.jfree.chart.plot.XYPlot;
import org.jfree.chart.renderer.xy.XYLineAndShapeRenderer;
import org.jfree.data.xy.XYSeries;
import org.jfree.data.xy.XYSeriesCollection;
import org.madworkbench.metric.Metric;
import org.madworkbench.sweep.Corpus;

/** Rate-distortion curves: score against size for each codec, one panel for each metric. */
public final class CurvePlot {
  private CurvePlot() {}

  public static void write(Path file, Corpus corpus, List<Metric> metrics) {
    ChartImages.write(file, metrics.stream().map(metric -> chart(corpus, metric)).toList());
  }

  private static JFreeChart chart(Corpus corpus, Metric metric) {
    XYSeriesCollection curves = new XYSeriesCollection();
    for (String codec : corpus.codecs()) {
      XYSeries curve = new XYSeries(codec, /* autoSort= */ false);
      corpus
          .meanCurve(codec, metric)
          .forEach(point -> curve.add(point.bitsPerPixel(), point.score()));
      curves.addSeries(curve);
    }
    NumberAxis scores =
        new NumberAxis(RatingPlot.label(metric.name()) + ", " + metric.direction().words());
    scores.setAutoRangeIncludesZero(false);
    int images = corpus.completeImages().size();
    String sizes = "Bits per pixel" + (images == 1 ? "" : ", mean of " + images + " images");
    XYPlot plot =
        new XYPlot(curves, new RoundLogAxis(sizes, ""), scores, new XYLineAndShapeRenderer());
    plot.setNoDataMessage("No image has finite scores from every codec");
    return new JFreeChart(metric.label(), plot);
  }
}
