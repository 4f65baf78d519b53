// Three stages with no stop flag. On a board the middle one could loop for ever; here it also
// counts, so that its launch ends.
STAGE(reader)(ARGUMENTS TO(Row, block_rows)) {
  for (int unit = first; unit < end; unit++) SEND_BLOCK(unit)
}

STAGE(statistics)(ARGUMENTS FROM(Row, block_rows) TO(Result, results)) {
  for (int unit = first; unit < end; unit++) MEASURE_NEXT_BLOCK
}

STAGE(writer)(ARGUMENTS FROM(Result, results)) {
  for (int unit = first; unit < end; unit++) {
    Result result;
    receive(results, &result);
    write_result(result, unit, statistics, columns, rows);
  }
}
