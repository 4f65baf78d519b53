// A control kernel sends each block's coordinates and a stop flag down two channels. The statistics
// kernel, freed of the loop over blocks, reads the pixels from global memory itself. It uses the
// arithmetic of the variant called unrolled.
#include "moments.cl"
#include "channels.cl"
#include "row-sums.cl"

CHANNEL(Cell, cells)
CHANNEL(int, stops)

STAGE(control)(ARGUMENTS TO(Cell, cells) TO(int, stops)) {
  for (int block = first; block < end; block++) {
    Cell cell = locate(block, columns, rows);
    int stop = block == end - 1;
    send(cells, &cell);
    send(stops, &stop);
  }
}

STAGE(statistics)(ARGUMENTS FROM(Cell, cells) FROM(int, stops)) {
  int stop = 0;
  while (!stop) {
    Cell cell;
    receive(cells, &cell);
    receive(stops, &stop);
    Result result = measure_block(corner_of(cell, pixels, columns, rows), PITCH);
    store_result(result, cell, 1, statistics, columns, rows);
  }
}
