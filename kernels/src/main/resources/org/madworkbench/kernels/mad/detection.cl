// The detection stage after the transforms.

// Nothing is visible where a block's mean is under this. Rounding could put a mean that is within
// BORDERLINE of it on the wrong side, so such cells are reported to the host.
#define DARKEST_VISIBLE ((real)0.5f)
#define BORDERLINE ((real)2e-6f)

// Tiles are those of the filtered reference, then those of the filtered error. Writes a plane of
// visibility, and one of the visibility that is at stake in borderline cells.
KERNEL measure_visibility(global const real* tiles, int width, int height, global real* out) {
  Grid grid = grid_of(width, height);
  FOR_EACH_ITEM(item, grid.plane / LANES) {
    int at = item * LANES;
    if (!is_cell(grid, at)) continue;
    global const real* tile = tiles + at;
    int right = 4 * column_at(grid, at) + 20 < width ? grid.right : 0;
    lanes here = fmin(deviation(square_of(tile, grid, 2), 64),
                      deviation(square_of(tile + right, grid, 2), 64));
    lanes below = fmin(deviation(square_of(tile + grid.down, grid, 2), 64),
                       deviation(square_of(tile + grid.down + right, grid, 2), 64));
    lanes texture =
        4 * counting_from(row_at(grid, at)) + 20 < (lanes)height ? fmin(here, below) : here;
    lanes mean = square_of(tile, grid, 4).mean;
    lanes error = deviation(square_of(tile + 4 * grid.plane, grid, 4), 256);
    lanes threshold = fmax(texture, mean * exp((real)-5));
    lanes visibility = error > threshold ? log(error / threshold) : ZERO;
    STORE(mean < DARKEST_VISIBLE ? ZERO : visibility, out + at);
    STORE(fabs(mean - DARKEST_VISIBLE) < BORDERLINE ? visibility : ZERO, out + grid.plane + at);
  }
}

// Rows of column sums start with this many zeros, for the windows that cross the left edge.
#define LEAD 7

INLINE int vectors_in_row(int width) { return (width + LANES - 1) / LANES; }

INLINE int sums_pitch(int width) { return vectors_in_row(width) * LANES + 16; }

// For each pixel, the squared error summed over the 16 rows of its window. Lanes run along rows.
KERNEL sum_error_columns(global const void* reference, int reference_deep,
                         global const void* distorted, int distorted_deep, int width, int height,
                         global real* sums) {
  int vectors = vectors_in_row(width);
  FOR_EACH_ITEM(item, grid_of(width, height).rows * vectors) {
    int top = item / vectors * 4, x = item % vectors * LANES;
    lanes windows[4] = {ZERO, ZERO, ZERO, ZERO};
#pragma unroll
    for (int i = 0; i < 19; i++) {
      if (top - LEAD + i < 0) continue;
      size_t at = (size_t)(top - LEAD + i) * width + x;
      lanes error = pixels_along_row(reference, reference_deep, at) -
                    pixels_along_row(distorted, distorted_deep, at);
#pragma unroll
      for (int row = 0; row < 4; row++) {
        if (i >= row && i < row + 16) windows[row] += error * error;
      }
    }
#pragma unroll
    for (int row = 0; row < 4; row++) {
      global real* out = sums + (size_t)(top + row) * sums_pitch(width);
      for (int i = 0; x == 0 && i < LEAD; i++) out[i] = 0;
      STORE(windows[row], out + LEAD + x);
    }
  }
}

// Totals the squared map, and its part that is borderline. The map's rows are whole vectors long.
KERNEL map_detection(global const real* sums, global const real* visibility, int width, int height,
                     int keep_map, global float* map, global float2* totals, int first_total) {
  local float2 shared[THREADS];
  Grid grid = grid_of(width, height);
  int vectors = vectors_in_row(width);
  lanes sum = ZERO, borderline = ZERO;
  FOR_EACH_ITEM(item, grid.rows * vectors) {
    int row = item / vectors, x = item % vectors * LANES;
    real visible[LANES], at_stake[LANES];
#pragma unroll
    for (int lane = 0; lane < LANES; lane++) {
      int at = row * grid.down + min(x / 4 + (x % 4 + lane) / 4, grid.columns - 1) * grid.right;
      visible[lane] = visibility[at];
      at_stake[lane] = visibility[grid.plane + at];
    }
    lanes counted = pooled(counting_from(x), 1, width);
    for (int y = 4 * row; y < 4 * row + 4; y++) {
      lanes window = ZERO;
#pragma unroll
      for (int i = 0; i < 16; i++) window += LOAD(sums + (size_t)y * sums_pitch(width) + x + i);
      lanes error = counting_from(x) < (lanes)(4 * grid.columns) ? window / 256 : ZERO;
      lanes value = LOAD(visible) * error, doubtful = LOAD(at_stake) * error;
      if (keep_map) STORE(TO_FLOATS(value), map + ((size_t)y * vectors * LANES + x));
      lanes weight = counted * pooled((lanes)y, 1, height);
      sum += weight * value * value;
      borderline += weight * doubtful * doubtful;
    }
  }
  leave_totals(sum, borderline, shared, totals + first_total);
}
