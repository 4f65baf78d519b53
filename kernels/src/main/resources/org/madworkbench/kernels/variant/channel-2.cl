// A reader, a statistics kernel and a writer pass pixels and results along channels, so that the
// arithmetic never touches the image in memory. A stop flag follows each block. It uses the
// arithmetic of the variant called unrolled.
#include "moments.cl"
#include "channels.cl"
#include "streams.cl"

CHANNEL(int, block_stops)
CHANNEL(int, result_stops)

STAGE(reader)(ARGUMENTS TO(Row, block_rows) TO(int, block_stops)) {
  for (int block = first; block < end; block++) {
    SEND_BLOCK(block)
    int stop = block == end - 1;
    send(block_stops, &stop);
  }
}

STAGE(statistics)(ARGUMENTS FROM(Row, block_rows) FROM(int, block_stops) TO(Result, results)
                      TO(int, result_stops)) {
  int stop = 0;
  while (!stop) {
    MEASURE_NEXT_BLOCK
    receive(block_stops, &stop);
    send(result_stops, &stop);
  }
}

STAGE(writer)(ARGUMENTS FROM(Result, results) FROM(int, result_stops)) {
  for (int block = first, stop = 0; !stop; block++) {
    Result result;
    receive(results, &result);
    receive(result_stops, &stop);
    write_result(result, block, statistics, columns, rows);
  }
}
