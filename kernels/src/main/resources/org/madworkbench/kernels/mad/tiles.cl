// Central moments of 4x4 tiles, and of the squares that tiles make up.

typedef struct {
  lanes mean, second, third, fourth;
} Moments;

// A tile is one lane of four panels. Real planes lie `plane_step` elements apart.
KERNEL measure_tiles(global const lanes* planes, long plane_step, int width, int height, int pitch,
                     global real* tiles) {
  Grid grid = grid_of(width, height);
  planes += get_group_id(1) * plane_step;
  tiles += get_group_id(1) * 4 * (size_t)grid.plane;
  int tile_columns = width / 4;
  FOR_EACH_ITEM(item, grid.plane / LANES) {
    int band = item / tile_columns, column = item % tile_columns;
    global const lanes* corner = planes + (size_t)band * 8 * pitch + 4 * column;
    lanes v[16], sum = ZERO;
#pragma unroll
    for (int i = 0; i < 16; i++) sum += v[i] = corner[i / 4 * 2 * pitch + i % 4];
    lanes mean = sum / 16, second = ZERO, third = ZERO, fourth = ZERO;
#pragma unroll
    for (int i = 0; i < 16; i++) {
      lanes offset = v[i] - mean, square = offset * offset;
      second += square;
      third += square * offset;
      fourth += square * square;
    }
    global real* out = tiles + band * LANES * grid.down + column * grid.right;
    STORE(mean, out);
    STORE(second / 16, out + grid.plane);
    STORE(third / 16, out + 2 * grid.plane);
    STORE(fourth / 16, out + 3 * grid.plane);
  }
}

// The square of span x span tiles that starts at `tile`.
INLINE Moments square_of(global const real* tile, Grid grid, const int span) {
  Moments sum = {ZERO, ZERO, ZERO, ZERO};
#pragma unroll
  for (int i = 0; i < 16; i++) {
    if (i < span * span) sum.mean += LOAD(tile + i / span * grid.down + i % span * grid.right);
  }
  sum.mean /= span * span;
#pragma unroll
  for (int i = 0; i < 16; i++) {
    if (i >= span * span) continue;
    global const real* part = tile + i / span * grid.down + i % span * grid.right;
    lanes shift = LOAD(part) - sum.mean, square = shift * shift;
    lanes second = LOAD(part + grid.plane), third = LOAD(part + 2 * grid.plane);
    sum.second += second + square;
    sum.third += third + shift * (3 * second + square);
    sum.fourth += LOAD(part + 3 * grid.plane) + 4 * shift * third + square * (6 * second + square);
  }
  sum.second /= span * span;
  sum.third /= span * span;
  sum.fourth /= span * span;
  return sum;
}

// With divisor pixels - 1.
INLINE lanes deviation(Moments moments, const int pixels) {
  return sqrt(moments.second * ((real)pixels / (pixels - 1)));
}
