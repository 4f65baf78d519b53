// One block in two passes, with each row summed on its own by a fully unrolled loop. No row waits
// for the sum of another. To read from elsewhere than global memory, define SOURCE.
#ifndef SOURCE
#define SOURCE global const float *
#endif

static inline Result measure_block(SOURCE corner, int pitch) {
  real anchor = *corner;
  real sum = 0;
  for (int y = 0; y < BLOCK; y++) {
    real row = 0;
    UNROLL_BY(BLOCK)
    for (int x = 0; x < BLOCK; x++) row += corner[y * pitch + x] - anchor;
    sum += row;
  }
  Moments sums = start_moments(anchor, sum * (1.0f / (BLOCK * BLOCK)));
  for (int y = 0; y < BLOCK; y++) {
    Moments row = start_moments(sums.anchor, sums.offset);
    UNROLL_BY(BLOCK)
    for (int x = 0; x < BLOCK; x++) add_pixel(&row, corner[y * pitch + x]);
    sums.second += row.second;
    sums.third += row.third;
    sums.fourth += row.fourth;
  }
  return describe(average(sums, BLOCK * BLOCK));
}
