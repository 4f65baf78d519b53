// The detection stage after the transforms.

// Nothing is visible where a block's mean is under this.
#define DARKEST_VISIBLE ((real)0.5f)

// How far rounding may move a block's mean, and a block's deviation, of filtered lightness.
// The host defines EPSILON, the distance from 1 to the next real.
#define MEAN_ERROR (16 * EPSILON)
#define DEVIATION_ERROR (EPSILON / 2)

// How far it may move the difference of two pixels with fractions, each under 256.
#define PIXEL_ERROR (128 * EPSILON)

// Visibility is ln(error / threshold), where that is positive. Rounding moves it by about the same
// amount however small it is, so it matters most where a distortion is only just visible.
//
//   tiles        the moments of the filtered reference, then those of the filtered error
//   sensitivity  the filter, whose first element is its gain for a constant
//   out          gets a plane of visibility, then one of how far rounding may move its square
KERNEL measure_visibility(global const real* tiles, global const real* sensitivity, int width,
                          int height, global real* out) {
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
    lanes mean = square_of(tile, grid, 4).mean + GRAY_LIGHTNESS * sensitivity[0];
    lanes error = deviation(square_of(tile + 4 * grid.plane, grid, 4), 256);
    lanes threshold = fmax(texture, mean * exp((real)-5));
    lanes excess = log(error / threshold);
    lanes visibility = fmax(excess, ZERO), doubt = DEVIATION_ERROR / threshold;
    // How far the largest possible visibility lies above this one, kept apart to keep its digits.
    lanes rise = clamp(excess + doubt, ZERO, doubt);
    lanes at_stake = rise * (2 * visibility + rise);
    lanes margin = mean - DARKEST_VISIBLE;
    at_stake += margin < MEAN_ERROR ? visibility * visibility : ZERO;
    STORE(margin < ZERO ? ZERO : visibility, out + at);
    STORE(margin < -MEAN_ERROR ? ZERO : at_stake, out + grid.plane + at);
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

// Totals the squared map, and how far rounding may have moved that total.
//
//   sums        from sum_error_columns: pixel (x, y) is at y * sums_pitch(width) + LEAD + x
//   visibility  the two planes from measure_visibility
//   deep        whether either image has fractions, which were rounded to reals
//   map         written only if `keep_map`; its rows are whole vectors long
KERNEL map_detection(global const real* sums, global const real* visibility, int width, int height,
                     int deep, int keep_map, global float* map, global float2* totals,
                     int first_total) {
  local float2 shared[THREADS];
  Grid grid = grid_of(width, height);
  int vectors = vectors_in_row(width);
  lanes sum = ZERO, doubt = ZERO;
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
      lanes value = LOAD(visible) * error;
      if (keep_map) STORE(TO_FLOATS(value), map + ((size_t)y * vectors * LANES + x));
      lanes weight = counted * pooled((lanes)y, 1, height);
      sum += weight * value * value;
      doubt += weight * LOAD(at_stake) * error * error;
      // The square of a value goes as the fourth power of the pixels' difference.
      if (deep) doubt += weight * 4 * PIXEL_ERROR * value * LOAD(visible) * sqrt(error);
    }
  }
  leave_totals(sum, doubt, shared, totals + first_total);
}
