// The appearance stage after the transforms. An image's statistics are 20 x 3 planes of floats,
// whichever precision computed them.

// A deviation this near the limit of flatness, as a share of it, may be on its wrong side. The
// block's skewness and kurtosis are then wholly in doubt, and it counts as this many blocks.
#define NEAR_FLAT ((real)0x1p-7f)
#define NEAR_FLAT_WEIGHT ((real)0x1p16f)

// Also totals each subband's power and the reciprocals of its deviations: see AppearanceError.java.
//
//   tiles       the moments of a batch of subbands, which starts with `first_subband`
//   flat_limit  the largest deviation of a flat block, whose skewness and kurtosis are 0. A
//               negative limit leaves every block in the total of reciprocals
//   statistics  field f of subband s is the plane 3 * s + f: std, skewness, kurtosis
KERNEL describe_blocks(global const real* tiles, int width, int height, int first_subband,
                       float flat_limit, global float* statistics, global float2* totals,
                       int first_total) {
  local float2 shared[THREADS];
  Grid grid = grid_of(width, height);
  tiles += get_group_id(1) * 4 * (size_t)grid.plane;
  statistics += (first_subband + get_group_id(1)) * 3 * (size_t)grid.plane;
  lanes limit = (lanes)(real)flat_limit, power = ZERO, reciprocals = ZERO;
  FOR_EACH_ITEM(item, grid.plane / LANES) {
    int at = item * LANES;
    if (!is_cell(grid, at)) continue;
    Moments block = square_of(tiles + at, grid, 4);
    lanes std = deviation(block, 256);
    lanes inverse = std > fmax(limit, ZERO) ? 1 / block.second : ZERO;
    STORE(TO_FLOATS(std), statistics + at);
    STORE(TO_FLOATS(block.third * inverse * sqrt(inverse)), statistics + grid.plane + at);
    STORE(TO_FLOATS(block.fourth * inverse * inverse), statistics + 2 * grid.plane + at);
    lanes rows_left = (real)grid.rows - counting_from(row_at(grid, at));
    power += rows_left > ZERO ? block.mean * block.mean + block.second : ZERO;
    lanes weight = fabs(std - limit) < NEAR_FLAT * limit ? (lanes)NEAR_FLAT_WEIGHT
                   : std > limit                         ? (lanes)1
                                                         : ZERO;
    reciprocals += rows_left > ZERO ? weight / fmax(std, (real)1e-20f) : ZERO;
  }
  leave_totals(power, reciprocals, shared, totals + first_total);
}

constant float SUBBAND_WEIGHTS[20] = {WEIGHTS};

// Rounding errors cancel out in pooling only if they differ from cell to cell, and are smaller than
// the differences that they disturb. A kurtosis within TIE of the other image's, or of the next
// cell's, shows that they may not. The two coarsest scales carry most of the weight and the error.
#define TIE 4e-5f
#define FIRST_COARSE_SUBBAND 12

INLINE float_lanes gap_to_neighbours(global const float* value, Grid grid) {
  return fmin(fabs(LOAD(value) - LOAD(value - grid.down)),
              fabs(LOAD(value) - LOAD(value - grid.right)));
}

// The share of a cell's coarse subbands that have a tie. Equal values were rounded alike.
INLINE float_lanes tied_share(global const float* reference, global const float* distorted,
                              Grid grid) {
  float_lanes ties = 0;
  for (int subband = FIRST_COARSE_SUBBAND; subband < 20; subband++) {
    size_t kurtosis = (size_t)(3 * subband + 2) * grid.plane;
    float_lanes between = fabs(LOAD(reference + kurtosis) - LOAD(distorted + kurtosis));
    float_lanes within = fmin(gap_to_neighbours(reference + kurtosis, grid),
                              gap_to_neighbours(distorted + kurtosis, grid));
    ties += between > 0 && fmin(between, within) < TIE ? (float_lanes)1 : (float_lanes)0;
  }
  return ties / (20 - FIRST_COARSE_SUBBAND);
}

// Writes the map, a value for each cell. Totals its squares, and those of the tied share, over the
// pooled pixels.
KERNEL compare_statistics(global const float* reference, global const float* distorted, int width,
                          int height, global float* map, global float2* totals, int first_total) {
  local float2 shared[THREADS];
  Grid grid = grid_of(width, height);
  lanes sum = ZERO, ties = ZERO;
  FOR_EACH_ITEM(item, grid.plane / LANES) {
    int at = item * LANES;
    if (!is_cell(grid, at)) continue;
    float_lanes distance = 0;
#pragma unroll 12
    for (int field = 0; field < 60; field++) {
      size_t i = (size_t)field * grid.plane + at;
      distance += SUBBAND_WEIGHTS[field / 3] * (field % 3 == 1 ? 2 : 1) *
                  fabs(LOAD(reference + i) - LOAD(distorted + i));
    }
    STORE(distance, map + at);
    lanes pixels = pooled(4 * counting_from(row_at(grid, at)), 4, height) *
                   pooled((lanes)(4 * column_at(grid, at)), 4, width);
    sum += pixels > ZERO ? pixels * TO_LANES(distance * distance) : ZERO;
    float_lanes tied = tied_share(reference + at, distorted + at, grid);
    ties += pixels > ZERO ? pixels * TO_LANES(tied * tied) : ZERO;
  }
  leave_totals(sum, ties, shared, totals + first_total);
}
