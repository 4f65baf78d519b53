package org.madworkbench.app.ui.sweep;

import java.util.List;
import java.util.Map;
import org.madworkbench.metric.Direction;
import org.madworkbench.metric.Metric;
import org.madworkbench.metric.Metrics;
import org.madworkbench.metric.Verdict;
import org.madworkbench.sweep.Goal;
import org.madworkbench.table.Numbers;

/** What the quality panel says. */
final class SweepText {
  /** Starting points that give a good, small photograph. */
  private static final Map<Metric, String> USUAL_LIMITS =
      Map.of(
          Metrics.DAMAGE, Verdict.SLIGHT.word(),
          Metrics.MAD, "20",
          Metrics.SSIMULACRA2, "70",
          Metrics.BUTTERAUGLI, "1.5",
          Metrics.PSNR, "35",
          Metrics.SSIM, "0.95",
          Metrics.MS_SSIM, "0.99",
          Metrics.GMSD, "0.02",
          Metrics.DELTA_E, "2");

  private SweepText() {}

  static String usualLimit(Metric metric) {
    return USUAL_LIMITS.getOrDefault(metric, "");
  }

  /** The words between a metric and its target. */
  static String bound(Metric metric) {
    return metric.direction() == Direction.LOWER_IS_BETTER ? "at most" : "at least";
  }

  static String axis(Metric metric) {
    return metric.label() + " (" + metric.direction().words() + ")";
  }

  static String emptyChart(SweepModel model) {
    if (model.codecs().isEmpty()) {
      return "Tick a codec to plot it.";
    }
    return model.job().isRunning() ? "" : "Press Plot to compare the codecs on this image.";
  }

  static String outcome(SweepModel.Outcome outcome) {
    String file = outcome.trial().describe(List.of(outcome.target().metric()));
    if (outcome.trial().file().isOriginal()) {
      return "Nothing smaller than the original meets the target.";
    }
    return outcome.met()
        ? "Found " + file + "."
        : "No file reaches " + Goal.of(outcome.target()) + ". The closest is " + file + ".";
  }

  /** The line under the slider. */
  static String status(QualityModel model) {
    String size = model.shown().map(file -> Numbers.fileSize(file.content().length)).orElse("");
    if (size.isEmpty()) {
      return "Move the slider";
    }
    long bytes = model.shown().orElseThrow().content().length;
    String change = model.originalBytes().map(before -> ", " + change(before, bytes)).orElse("");
    return size + (model.losesTransparency() ? ", transparency lost" : change);
  }

  private static String change(long before, long after) {
    return after <= before
        ? Numbers.shareSaved(before, after) + " saved"
        : Numbers.shareSaved(before, after).replace("-", "") + " larger";
  }
}
