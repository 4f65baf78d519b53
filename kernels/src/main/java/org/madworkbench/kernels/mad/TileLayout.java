package org.madworkbench.kernels.mad;

import org.madworkbench.mad.CellGrid;

/** Where tiles and cells lie in the device's planes, as {@code grid.cl} has it. */
record TileLayout(CellGrid grid, int floatLanes) {
  int paddedRows() {
    return LineOrder.roundUp(grid.height(), 4 * floatLanes) / 4;
  }

  /** Elements in a plane. */
  int plane() {
    return paddedRows() * grid.tileColumns();
  }

  int index(int row, int column) {
    return floatLanes == 1 ? row * grid.tileColumns() + column : column * paddedRows() + row;
  }
}
