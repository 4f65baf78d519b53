// The appearance stage after the transforms. An image's statistics are 20 x 3 planes of floats,
// whichever precision computed them.

// Also totals each subband's power and the reciprocals of its deviations: see RoundingError.java.
KERNEL describe_blocks(global const real* tiles, int width, int height, int first_subband,
                       global float* statistics, global float2* totals, int first_total) {
  local float2 shared[THREADS];
  Grid grid = grid_of(width, height);
  tiles += get_group_id(1) * 4 * (size_t)grid.plane;
  statistics += (first_subband + get_group_id(1)) * 3 * (size_t)grid.plane;
  lanes power = ZERO, reciprocals = ZERO;
  FOR_EACH_ITEM(item, grid.plane / LANES) {
    int at = item * LANES;
    if (!is_cell(grid, at)) continue;
    Moments block = square_of(tiles + at, grid, 4);
    lanes std = deviation(block, 256);
    lanes inverse = block.second > ZERO ? 1 / block.second : ZERO;
    STORE(TO_FLOATS(std), statistics + at);
    STORE(TO_FLOATS(block.third * inverse * sqrt(inverse)), statistics + grid.plane + at);
    STORE(TO_FLOATS(block.fourth * inverse * inverse), statistics + 2 * grid.plane + at);
    lanes rows_left = (real)grid.rows - counting_from(row_at(grid, at));
    power += rows_left > ZERO ? block.mean * block.mean + block.second : ZERO;
    reciprocals += rows_left > ZERO ? 1 / fmax(std, (real)1e-20f) : ZERO;
  }
  leave_totals(power, reciprocals, shared, totals + first_total);
}

constant float SUBBAND_WEIGHTS[20] = {WEIGHTS};

KERNEL compare_statistics(global const float* reference, global const float* distorted, int width,
                          int height, global float* map, global float2* totals, int first_total) {
  local float2 shared[THREADS];
  Grid grid = grid_of(width, height);
  lanes sum = ZERO;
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
  }
  leave_totals(sum, ZERO, shared, totals + first_total);
}
