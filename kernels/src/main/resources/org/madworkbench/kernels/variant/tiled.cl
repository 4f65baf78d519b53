// Neighbouring blocks share three quarters of their pixels, so this measures each 4x4 tile once and
// merges the central moments of 4x4 tiles into a block. Apart from a border between work-groups,
// every pixel is read once instead of 32 times.
#include "moments.cl"

// A unit is the patch of one work-group: TILES - 3 blocks across and UNROLL down. A work-item takes
// VECTOR neighbouring columns of tiles. GPUs like many work-items, and CPUs wide vectors.
#define TILES (GROUP * VECTOR)

// Reads one row of VECTOR tiles, so that lane i of row[x] is pixel x of tile i.
static inline void load_tile_row(global const float *from, real *row) {
#if VECTOR == 1
  float4 all = *(global const float4 *)from;
  row[0] = all.x, row[1] = all.y, row[2] = all.z, row[3] = all.w;
#else
  real a = LOAD(from), b = LOAD(from + VECTOR);
  real c = LOAD(from + 2 * VECTOR), d = LOAD(from + 3 * VECTOR);
  real left_even = (real)(a.even, b.even), right_even = (real)(c.even, d.even);
  real left_odd = (real)(a.odd, b.odd), right_odd = (real)(c.odd, d.odd);
  row[0] = (real)(left_even.even, right_even.even);
  row[1] = (real)(left_odd.even, right_odd.even);
  row[2] = (real)(left_even.odd, right_even.odd);
  row[3] = (real)(left_odd.odd, right_odd.odd);
#endif
}

static inline Moments measure_tile(global const float *corner, int pitch) {
  real tile[STEP * STEP];
  UNROLL_BY(STEP)
  for (int y = 0; y < STEP; y++) load_tile_row(corner + y * pitch, tile + STEP * y);
  real sum = 0;
  UNROLL_BY(16)
  for (int i = 0; i < STEP * STEP; i++) sum += tile[i] - tile[0];
  Moments sums = start_moments(tile[0], sum * (1.0f / (STEP * STEP)));
  UNROLL_BY(16)
  for (int i = 0; i < STEP * STEP; i++) add_pixel(&sums, tile[i]);
  return average(sums, STEP * STEP);
}

// Pebay's pairwise formulas, for groups of equal size.
static inline Moments merge(Moments a, Moments b) {
  real shift = 0.5f * ((b.anchor - a.anchor) + (b.offset - a.offset));
  real square = shift * shift;
  real second = 0.5f * (a.second + b.second);
  Moments both = {
      a.anchor, a.offset + shift, second + square,
      0.5f * (a.third + b.third) + 1.5f * shift * (b.second - a.second),
      0.5f * (a.fourth + b.fourth) + 2 * shift * (b.third - a.third) + square * (6 * second + square)};
  return both;
}

// A row of stacks, each four tiles high. The last vector reads three stacks past the end.
typedef struct {
  float anchor[TILES], offset[TILES], second[TILES], third[TILES], fourth[TILES + 3];
} Stacks;

static inline void put_stack(local Stacks *row, int x, Moments stack) {
  STORE(stack.anchor, row->anchor + x);
  STORE(stack.offset, row->offset + x);
  STORE(stack.second, row->second + x);
  STORE(stack.third, row->third + x);
  STORE(stack.fourth, row->fourth + x);
}

static inline Moments get_stack(local const Stacks *row, int x) {
  Moments stack = {LOAD(row->anchor + x), LOAD(row->offset + x), LOAD(row->second + x),
                   LOAD(row->third + x), LOAD(row->fourth + x)};
  return stack;
}

kernel __attribute__((reqd_work_group_size(GROUP, 1, 1))) void VARIANT(ARGUMENTS) {
  local Stacks stacks[UNROLL];
  int x = VECTOR * get_local_id(0);
  Cell cell = locate(first + get_group_id(0), (columns + TILES - 4) / (TILES - 3),
                     (rows + UNROLL - 1) / UNROLL);
  cell.row *= UNROLL;
  cell.column = cell.column * (TILES - 3) + x;

  // Down, in registers. Past the last row it repeats that row, which spares the loop a branch.
  if (cell.column < columns + 3) {
    global const float *top = corner_of(cell, pixels, columns, rows);
    Moments tiles[UNROLL + 3], pairs[UNROLL + 2];
#pragma unroll
    for (int y = 0; y < UNROLL + 3; y++) {
      tiles[y] = measure_tile(top + (size_t)min(y, rows + 2 - cell.row) * STEP * PITCH, PITCH);
      if (y >= 1) pairs[y - 1] = merge(tiles[y - 1], tiles[y]);
      if (y >= 3) put_stack(&stacks[y - 3], x, merge(pairs[y - 3], pairs[y - 1]));
    }
  }
  barrier(CLK_LOCAL_MEM_FENCE);

  // Across, through local memory.
  int lanes = min(TILES - 3 - x, columns - cell.column);
  int height = lanes > 0 ? min(UNROLL, rows - cell.row) : 0;
  for (int y = 0; y < height; y++, cell.row++) {
    local const Stacks *row = stacks + y;
    Moments block = merge(merge(get_stack(row, x), get_stack(row, x + 1)),
                          merge(get_stack(row, x + 2), get_stack(row, x + 3)));
    store_result(describe(block), cell, lanes, statistics, columns, rows);
  }
}
