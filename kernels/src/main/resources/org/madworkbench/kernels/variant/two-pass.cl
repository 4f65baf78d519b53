// One block in two passes: its mean, then its moments. The compiler may unroll the loops by UNROLL
// and no further. To read from elsewhere than global memory, define SOURCE and PIXEL.
#ifndef UNROLL
#define UNROLL 1
#endif
#ifndef SOURCE
#define SOURCE global const float *
#endif
#ifndef PIXEL
#define PIXEL(at) (*(at))
#endif

static inline Result measure_block(SOURCE corner, int pitch) {
  real anchor = PIXEL(corner);
  real sum = 0;
  UNROLL_BY(UNROLL)
  for (int y = 0; y < BLOCK; y++) {
    UNROLL_BY(UNROLL)
    for (int x = 0; x < BLOCK; x++) sum += PIXEL(corner + y * pitch + x) - anchor;
  }
  Moments sums = start_moments(anchor, sum * (1.0f / (BLOCK * BLOCK)));
  UNROLL_BY(UNROLL)
  for (int y = 0; y < BLOCK; y++) {
    UNROLL_BY(UNROLL)
    for (int x = 0; x < BLOCK; x++) add_pixel(&sums, PIXEL(corner + y * pitch + x));
  }
  return describe(average(sums, BLOCK * BLOCK));
}
