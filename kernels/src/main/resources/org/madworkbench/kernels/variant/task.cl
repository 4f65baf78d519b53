// One work-item for all the blocks. Needs measure_block.
kernel void VARIANT(ARGUMENTS) {
  for (int block = first; block < end; block++) {
    Cell cell = locate(block, columns, rows);
    Result result = measure_block(corner_of(cell, pixels, columns, rows), PITCH);
    store_result(result, cell, 1, statistics, columns, rows);
  }
}
