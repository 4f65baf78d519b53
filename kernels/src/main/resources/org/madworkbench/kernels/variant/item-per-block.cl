// One work-item for each block. Needs measure_block.
kernel void VARIANT(ARGUMENTS) {
  int block = first + get_global_id(0);
  if (block >= end) return;
  Cell cell = locate(block, columns, rows);
  Result result = measure_block(corner_of(cell, pixels, columns, rows), PITCH);
  store_result(result, cell, 1, statistics, columns, rows);
}
