// Butteraugli (Jyrki Alakuijala and others) at one size of the images, and its pooling. The package
// org.madworkbench.butteraugli is the same in Java. p is the reference, and q the distorted image.
//
// The host defines DENSE_LINES and SPARSE_LINES, the gain and slope of each band's line errors,
// MASK_REACH, CELL and POWER_UNIT.

#include "strips.cl"
#include "images.cl"
#include "butteraugli-bands.cl"

// What band_errors leaves, in place of the planes that it is the last to read. The errors for the
// lines need zeros in their padding.
enum {
  COARSE = WORK,
  FINE = PLANES + WORK,
  DENSE_ERRORS = REST,         // two planes
  SPARSE_ERRORS = PLANES + REST  // four
};

INLINE lanes square(lanes value) { return value * value; }

INLINE lanes gap(Patch at, int plane, int row) {
  return load(at, plane, 0, row) - load(at, PLANES + plane, 0, row);
}

// How far q lies outside the range from low p to high p, with the sign of the way back.
INLINE lanes outside(Patch at, int plane, int row, float low, float high) {
  lanes p = load(at, plane, 0, row), q = load(at, PLANES + plane, 0, row);
  return clamp(q, min(low * p, high * p), max(low * p, high * p)) - q;
}

INLINE lanes line_error(Patch at, int plane, int row, float gain, float slope) {
  lanes strength = fabs(load(at, plane, 0, row)) + fabs(load(at, PLANES + plane, 0, row));
  lanes error = sqrt(0.5f) * gap(at, plane, row) + sqrt(0.33f) * outside(at, plane, row, 0.55f, 1.05f);
  return error * gain / (1 + slope * strength);
}

INLINE lanes asymmetric_error(Patch at, int plane, int row) {
  return 0.8f * (square(gap(at, plane, row)) + square(outside(at, plane, row, 0.4f, 1)));
}

KERNEL band_errors(STRIP) {
  FOR_EACH_PATCH {
    for (int row = 0; row < PATCH_ROWS && has_row(at, row); row++) {
      lanes coarse = 29.23538f * square(33.832837f * gap(at, LOW + X, row)) +
                     0.84462696f * square(14.458268f * gap(at, LOW + Y, row)) +
                     0.7036466f * square(49.879846f * (gap(at, LOW + B, row) - 0.36226705f * gap(at, LOW + Y, row)));
      lanes fine = 2150 * square(gap(at, MIDDLE + X, row)) + 10.619543f * square(gap(at, MIDDLE + Y, row)) +
                   16.217604f * square(gap(at, MIDDLE + B, row)) + 400 * asymmetric_error(at, HIGH + X, row) +
                   1.508157f * asymmetric_error(at, HIGH + Y, row) + 10 * square(gap(at, ACTIVITY, row));
      lanes errors[6] = {line_error(at, TOP + X, row, TOP_X_LINE_FACTORS),
                         line_error(at, TOP + Y, row, TOP_Y_LINE_FACTORS),
                         line_error(at, HIGH + X, row, HIGH_X_LINE_FACTORS),
                         line_error(at, HIGH + Y, row, HIGH_Y_LINE_FACTORS),
                         line_error(at, MIDDLE + X, row, MIDDLE_X_LINE_FACTORS),
                         line_error(at, MIDDLE + Y, row, MIDDLE_Y_LINE_FACTORS)};
      store(at, COARSE, row, coarse);
      store(at, FINE, row, fine);
      UNROLLED for (int i = 0; i < 6; i++) store(at, i < 2 ? DENSE_ERRORS + i : SPARSE_ERRORS + i - 2, row, errors[i]);
    }
  }
}

// Adds, for each of the patch's rows, the square of the sum along each line through its pixels.
// `clear` says that no line leaves the strip, which spares a test for every load.
#define POINT(dx, dy) (clear ? LOAD(address(at, plane, dx, row + (dy))) : load(at, plane, dx, row + (dy)))
#define ARM(dx, dy) +(POINT(dx, dy) + POINT(-(dx), -(dy)))
#define LINE(count, arms) sums[row] += count * square(POINT(0, 0) arms);

INLINE void add_lines(Patch at, bool clear, lanes* sums) {
  for (int plane = DENSE_ERRORS; plane < DENSE_ERRORS + 2; plane++) {
    FOR_EACH_ROW(row) { DENSE_LINES }
  }
  for (int plane = SPARSE_ERRORS; plane < SPARSE_ERRORS + 4; plane++) {
    FOR_EACH_ROW(row) { SPARSE_LINES }
  }
}

// The activity of the reference's three quietest places nearby.
INLINE lanes mask_at(Patch at, int row) {
  lanes first = load(at, ACTIVITY, 0, row), second = 2 * first, third = second;
  UNROLLED for (int i = 0; i < 9; i++) {
    int dx = (i % 3 - 1) * MASK_REACH, dy = row + (i / 3 - 1) * MASK_REACH;
    if (i == 4 || (uint)(at.y + dy) >= (uint)at.rows) continue;
    lanes value = in_image(at, dx, load(at, ACTIVITY, dx, dy), FLT_MAX);
    third = min(third, max(second, value));
    second = min(second, max(first, value));
    first = min(first, value);
  }
  return 0.45f * first + 0.3f * second + 0.25f * third;
}

// Writes the strip's rows of `map`, whose rows are `width` long. If `blend` is 1, it mixes in
// `half_map`, the distances of the halved images.
KERNEL distances(STRIP, global float* map, int blend, global const float* half_map) {
  FOR_EACH_PATCH {
    lanes fine[PATCH_ROWS];
    FOR_EACH_ROW(row) fine[row] = load(at, FINE, 0, row);
    if (at.y >= LINE_REACH && at.y + PATCH_ROWS + LINE_REACH <= rows) {
      add_lines(at, true, fine);
    } else {
      add_lines(at, false, fine);
    }
    FOR_EACH_ROW(row) {
      if (!has_row(at, row)) continue;
      lanes mask = mask_at(at, row);
      lanes squares = fine[row] * square(1 + 2.5485945f / (0.45193693f * mask + 0.82959175f)) +
                      load(at, COARSE, 0, row) * square(1 + 0.50505453f / (3.8744942f * mask + 0.20025578f));
      float values[LANES];
      STORE(sqrt(squares) / (17.83f * 0.79079917f), values);
      int y = top + at.y + row;
      for (int lane = 0; lane < min(LANES, width - at.x); lane++) {
        int x = at.x + lane;
        map[y * width + x] = blend ? 0.85f * values[lane] + 0.5f * half_map[y / 2 * ((width + 1) / 2) + x / 2] : values[lane];
      }
    }
  }
}

// An item for each square of CELL pixels, whose maximum it writes to `peaks`. It leaves every
// group's sums of third and sixth powers, then their sums of twelfth powers, in units of POWER_UNIT.
KERNEL pool(global const float* map, int width, int height, global float* peaks, global float2* totals) {
  local float2 shared[2][THREADS];
  int columns = (width + CELL - 1) / CELL;
  float8 third = 0, sixth = 0, twelfth = 0;
  FOR_EACH_ITEM(cell, columns * ((height + CELL - 1) / CELL)) {
    int left = cell % columns * CELL, first_row = cell / columns * CELL;
    float8 peak = 0;
    for (int y = first_row; y < min(first_row + CELL, height); y++) {
      // The last cell of a row reads on into the next, or into the buffer's slack.
      float8 distance = (int8)(0, 1, 2, 3, 4, 5, 6, 7) < width - left ? vload8(0, map + y * width + left) : 0;
      peak = max(peak, distance);
      distance /= POWER_UNIT;
      float8 cube = distance * distance * distance;
      third += cube;
      sixth += cube * cube;
      twelfth += (cube * cube) * (cube * cube);
    }
    float4 four = max(peak.lo, peak.hi);
    peaks[cell] = max(max(four.x, four.y), max(four.z, four.w));
  }
  // leave_totals adds up its lanes.
#define IN_EVERY_LANE(sums) (lanes)(dot(sums.lo + sums.hi, (float4)1) / LANES)
  leave_totals(IN_EVERY_LANE(third), IN_EVERY_LANE(sixth), shared[0], totals);
  leave_totals(IN_EVERY_LANE(twelfth), 0, shared[1], totals + get_num_groups(0));
}

#if CELL != 8
#error "pool takes a cell's row as a float8"
#endif
