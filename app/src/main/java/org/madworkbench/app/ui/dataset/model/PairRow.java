package org.madworkbench.app.ui.dataset.model;

import java.util.List;

/**
 * One pair at one moment.
 *
 * @param index its place in the input
 * @param cells under the score file's columns
 * @param numbers the same cells as numbers, or NaN
 * @param remark its error or else its notes
 * @param offCurve its rating less the one that the fitted curve predicts, or NaN
 */
public record PairRow(
    int index,
    List<String> cells,
    double[] numbers,
    Status status,
    String remark,
    double offCurve) {
  public enum Status {
    WAITING,
    /** It shows its scores under an earlier choice of metrics, and waits for a run. */
    CARRIED_OVER,
    SCORED,
    FAILED
  }

  boolean hasScores() {
    return status == Status.SCORED || status == Status.CARRIED_OVER;
  }

  boolean isFinished() {
    return status == Status.SCORED || status == Status.FAILED;
  }

  PairRow offCurveBy(double distance) {
    return new PairRow(
        index, cells, numbers, status, remark, Double.isFinite(distance) ? distance : Double.NaN);
  }
}
