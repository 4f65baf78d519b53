// Each work-item measures 4, 8 or 16 neighbouring blocks at once, one in each lane of an explicit
// vector type. The arithmetic takes fewer instructions, but every pixel is still read 32 times.
#include "moments.cl"

// Neighbouring blocks lie STEP pixels apart.
#define GATHER_4(at) (float4)((at)[0], (at)[STEP], (at)[2 * STEP], (at)[3 * STEP])
#define GATHER_8(at) (float8)(GATHER_4(at), GATHER_4((at) + 4 * STEP))
#define GATHER_16(at) (float16)(GATHER_8(at), GATHER_8((at) + 8 * STEP))
#define PIXEL(at) PASTE(GATHER_, VECTOR)(at)
#include "two-pass.cl"

// A unit is VECTOR blocks of one row. Lanes past the row's end read on, and are not stored.
kernel void VARIANT(ARGUMENTS) {
  int unit = first + get_global_id(0);
  if (unit >= end) return;
  Cell cell = locate(unit, (columns + VECTOR - 1) / VECTOR, rows);
  cell.column *= VECTOR;
  Result result = measure_block(corner_of(cell, pixels, columns, rows), PITCH);
  store_result(result, cell, columns - cell.column, statistics, columns, rows);
}
