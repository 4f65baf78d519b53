// What the three-stage pipelines do with one block. Lane i of a `real` belongs to the i-th of
// VECTOR subbands that travel together, and a unit is one block of all of them.
#define SOURCE const real *
#include "row-sums.cl"

typedef struct {
  real pixel[BLOCK];
} Row;

CHANNEL(Row, block_rows)
CHANNEL(Result, results)

static inline void read_row(Row *row, int unit, int y, global const float *pixels, int columns,
                            int rows) {
  Cell cell = locate(unit, columns, rows);
  cell.subband *= VECTOR;
  global const float *from = corner_of(cell, pixels, columns, rows) + y * PITCH;
  UNROLL_BY(BLOCK)
  for (int x = 0; x < BLOCK; x++) {
#if VECTOR == 1
    row->pixel[x] = from[x];
#else
    row->pixel[x] = (real)(from[x], from[x + PLANE]);
#endif
  }
}

static inline void write_result(Result result, int unit, global float *statistics, int columns,
                                int rows) {
  Cell cell = locate(unit, columns, rows);
  cell.subband *= VECTOR;
  float lanes[3 * VECTOR];
  STORE(result.std, lanes);
  STORE(result.skewness, lanes + VECTOR);
  STORE(result.kurtosis, lanes + 2 * VECTOR);
  global float *to = place_of(cell, statistics, columns, rows);
  for (int lane = 0; lane < VECTOR; lane++) {
    for (int i = 0; i < 3; i++) to[(size_t)(3 * lane + i) * columns * rows] = lanes[i * VECTOR + lane];
  }
}

// These two are macros because Intel's channels cannot be passed to a function.
#define SEND_BLOCK(unit)                                \
  for (int y = 0; y < BLOCK; y++) {                     \
    Row row;                                            \
    read_row(&row, unit, y, pixels, columns, rows);     \
    send(block_rows, &row);                             \
  }

#define MEASURE_NEXT_BLOCK                                               \
  {                                                                      \
    real block[BLOCK * BLOCK];                                           \
    for (int y = 0; y < BLOCK; y++) {                                    \
      Row row;                                                           \
      receive(block_rows, &row);                                         \
      UNROLL_BY(BLOCK)                                                   \
      for (int x = 0; x < BLOCK; x++) block[BLOCK * y + x] = row.pixel[x]; \
    }                                                                    \
    Result result = measure_block(block, BLOCK);                         \
    send(results, &result);                                              \
  }
