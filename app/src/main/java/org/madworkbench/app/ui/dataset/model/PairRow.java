package org.madworkbench.app.ui.dataset.model;

import java.util.List;

/**
 * One pair at one moment.
 *
 * @param index its place in the input
 * @param cells under the score file's columns
 * @param numbers the same cells as numbers, or NaN
 * @param remark its error or else its notes
 */
public record PairRow(
    int index, List<String> cells, double[] numbers, Status status, String remark) {
  public enum Status {
    WAITING,
    SCORED,
    FAILED
  }
}
