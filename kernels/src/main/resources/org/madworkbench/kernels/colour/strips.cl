// Planes of floats over a strip of whole rows, and blurs of them. Strip.java is the host's view.
//
//   planes[(plane * rows + y) * pitch + PAD + x]      for 0 <= y < rows and -PAD <= x < pitch - PAD
//
//   | PAD | 0 ............... width | rest of the pitch |
//     zeros      the image's row          zeros             so a blur needs no test along x
//
// The strip's first and last rows count as the image's edge. Where they are not, the host has added
// a margin that takes up the error.
//
// A work-item computes a patch of LANES columns by PATCH_ROWS rows, so that a blur loads each row
// once for all of them. A group's CHUNK patches lie GROUP_COLUMNS across.
//
// The host defines PAD (no less than any radius, and a multiple of LANES), PATCH_ROWS and
// GROUP_COLUMNS, and what lanes.cl and totals.cl ask for.

#include "/org/madworkbench/kernels/device/lanes.cl"
#include "/org/madworkbench/kernels/device/totals.cl"

// The first arguments of every kernel over a strip. Row 0 is row `top` of the image, and the launch
// computes the rows from `first_row` up to `end_row`.
#define STRIP \
  global float* planes, int width, int pitch, int top, int rows, int first_row, int end_row

// A strip, and the top left pixel of one patch in it.
typedef struct {
  global float* planes;
  int width, pitch, rows, end_row;
  int x, y;
} Patch;

INLINE Patch patch_of(STRIP, int item) {
  int groups_across = (pitch / LANES + GROUP_COLUMNS - 1) / GROUP_COLUMNS;
  int group = (int)get_group_id(0), place = item % CHUNK;
  int column = group % groups_across * GROUP_COLUMNS + place % GROUP_COLUMNS;
  int row = group / groups_across * (CHUNK / GROUP_COLUMNS) + place / GROUP_COLUMNS;
  Patch patch = {planes, width, pitch, rows, end_row, column * LANES - PAD, first_row + row * PATCH_ROWS};
  return patch;
}

// Runs the statement that follows for each of the group's patches with columns from `left` up to
// `right`, as `at`.
#define FOR_EACH_PATCH_BETWEEN(left, right)                                                     \
  FOR_EACH_ITEM(item, INT_MAX)                                                                  \
  for (Patch at = patch_of(planes, width, pitch, top, rows, first_row, end_row, item);          \
       at.x >= (left) && at.x < (right) && at.y < end_row; at.y = end_row)
#define FOR_EACH_PATCH FOR_EACH_PATCH_BETWEEN(0, width)
#define FOR_EACH_PATCH_AND_PAD FOR_EACH_PATCH_BETWEEN(-PAD, pitch - PAD)

#define UNROLLED _Pragma("unroll")
#define FOR_EACH_ROW(row) UNROLLED for (int row = 0; row < PATCH_ROWS; row++)

// Whether the launch covers this row of the patch. The last patches hang over its end.
INLINE bool has_row(Patch at, int row) { return at.y + row < at.end_row; }

// Which image or channel a group works on.
#define LAYER ((int)get_group_id(1))

INLINE global float* address(Patch at, int plane, int dx, int dy) {
  return at.planes + ((plane * at.rows + at.y + dy) * at.pitch + PAD + at.x + dx);
}

// The pixels dx right of and dy below the patch's first row, or 0 beyond the strip.
INLINE lanes load(Patch at, int plane, int dx, int dy) {
  return (uint)(at.y + dy) < (uint)at.rows ? LOAD(address(at, plane, dx, dy)) : (lanes)0;
}

// `value` in the lanes whose column, moved by dx, is in the image, and `otherwise` in the others.
INLINE lanes in_image(Patch at, int dx, lanes value, float otherwise) {
  lanes x = counting_from(at.x + dx);
  return x >= 0 && x < (float)at.width ? value : (lanes)otherwise;
}

INLINE void store(Patch at, int plane, int row, lanes value) {
  if (has_row(at, row)) STORE(in_image(at, 0, value, 0), address(at, plane, 0, row));
}

// Reflects a position at both ends of a side, edge pixel included.
INLINE int mirrored(int position, int length) {
  return clamp(max(-1 - position, min(position, 2 * length - 1 - position)), 0, length - 1);
}

// The taps of these blurs run from the centre outward. Every radius must be a constant.

INLINE lanes blur_across(Patch at, int plane, int dy, constant float* taps, int radius) {
  if ((uint)(at.y + dy) >= (uint)at.rows) return 0;
  global const float* centre = address(at, plane, 0, dy);
  lanes sum = taps[0] * LOAD(centre);
  UNROLLED for (int i = 1; i <= radius; i++) sum += taps[i] * (LOAD(centre - i) + LOAD(centre + i));
  return sum;
}

// Adds row dy's share of a blur down the columns to each of the patch's rows.
INLINE void spread_down(lanes* sums, lanes value, int dy, constant float* taps, int radius) {
  FOR_EACH_ROW(row) {
    int distance = abs(dy - row);
    if (distance <= radius) sums[row] += taps[distance] * value;
  }
}

#define FOR_EACH_ROW_WITHIN(dy, radius) UNROLLED for (int dy = -(radius); dy < PATCH_ROWS + (radius); dy++)

// What makes up for the taps that fall outside a side of this length.
INLINE float edge_gain(int position, int length, constant float* taps, int radius) {
  if (position >= radius && position + radius < length) return 1;
  float missing = 0;
  for (int i = 1; i <= radius; i++) missing += taps[i] * ((i > position) + (position + i >= length));
  return 1 / (1 - missing);
}

// Scales a patch that was blurred both ways with zeros beyond the edge, as if by the other taps alone.
INLINE void renormalise(Patch at, lanes* sums, constant float* taps, int radius) {
  if (at.x < radius || at.x + LANES + radius > at.width) {
    float gains[LANES];
    for (int lane = 0; lane < LANES; lane++) gains[lane] = edge_gain(at.x + lane, at.width, taps, radius);
    FOR_EACH_ROW(row) sums[row] *= LOAD(gains);
  }
  if (at.y < radius || at.y + PATCH_ROWS + radius > at.rows) {
    FOR_EACH_ROW(row) sums[row] *= edge_gain(at.y + row, at.rows, taps, radius);
  }
}
