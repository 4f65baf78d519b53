package org.madworkbench.kernels.lab;

import java.util.Arrays;
import java.util.BitSet;
import org.madworkbench.mad.CellGrid;

/**
 * Where one statistic differs from Java's. Cells are numbered in row order.
 *
 * @param stage {@code std}, {@code skewness} or {@code kurtosis}
 * @param wrong every cell that differs
 * @param missing those of them that have no value: never written, or not a number
 */
public record WrongCells(String stage, CellGrid grid, BitSet wrong, BitSet missing) {
  /** What a cell holds, from best to worst. */
  public enum State {
    RIGHT,
    MISSING,
    WRONG
  }

  /** As in {@code 11 of 242 cells}. */
  public String count() {
    return wrong.cardinality() + " of " + grid.cells() + " cells";
  }

  /**
   * The cells as {@code [row][column]}, at most {@code side} each way. Where cells have to share a
   * place, it shows the worst of them, so that a single wrong one is not lost.
   */
  public State[][] picture(int side) {
    int step = (Math.max(grid.columns(), grid.rows()) + side - 1) / side;
    State[][] states =
        new State[(grid.rows() + step - 1) / step][(grid.columns() + step - 1) / step];
    Arrays.stream(states).forEach(row -> Arrays.fill(row, State.RIGHT));
    for (int cell = wrong.nextSetBit(0); cell >= 0; cell = wrong.nextSetBit(cell + 1)) {
      State[] row = states[cell / grid.columns() / step];
      int column = cell % grid.columns() / step;
      if (row[column] != State.WRONG) {
        row[column] = missing.get(cell) ? State.MISSING : State.WRONG;
      }
    }
    return states;
  }
}
