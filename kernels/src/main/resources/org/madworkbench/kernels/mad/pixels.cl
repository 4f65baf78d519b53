// Pixels to the planes that the first transform reads. An image holds bytes or, if it is `deep`,
// numbers of the type that the host defines as DEEP.

INLINE lanes pixels_along_row(global const void* image, int deep, size_t first) {
  return deep ? TO_LANES(LOAD((global const DEEP*)image + first))
              : TO_LANES(LOAD((global const uchar*)image + first));
}

// Luma of interleaved 8-bit red, green and blue, to the bit as LumaWeights.java rounds it.
KERNEL to_luma(global const uchar* rgb, int count, global uchar* luma) {
  const ulong weights[3] = {LUMA_WEIGHTS};
  FOR_EACH_ITEM(item, count) {
    ulong sum = 1UL << (LUMA_FRACTION_BITS - 1);
    for (int c = 0; c < 3; c++) sum += weights[c] * rgb[3 * (size_t)item + c];
    luma[item] = sum >> LUMA_FRACTION_BITS;
  }
}

INLINE real pixel(global const void* image, int deep, size_t at) {
  return deep ? (real)((global const DEEP*)image)[at] : ((global const uchar*)image)[at];
}

// Column x of a panel, whose rows lie 4 apart. Rows below the image hold `outside`.
INLINE lanes pixels_of_panel(global const void* image, int deep, int width, int height, int panel,
                             int x, real outside) {
  real column[LANES];
#pragma unroll
  for (int lane = 0; lane < LANES; lane++) {
    int y = panel / 4 * 4 * LANES + 4 * lane + panel % 4;
    column[lane] = y < height ? pixel(image, deep, (size_t)y * width + x) : outside;
  }
  return LOAD(column);
}

// The image less its first pixel, so that a flat image is exactly zero. Totals its squares.
//
//   pitch           elements in a panel of `plane`
//   column_of_line  the image column that each element holds, or -1 for padding
//   plane           gets the pixels, scaled by 1 / (width * height) for the inverse transform
KERNEL load_image(global const void* image, int deep, int width, int height, int pitch,
                  global const int* column_of_line, global complex_lanes* plane,
                  global float2* totals, int first_total) {
  local float2 shared[THREADS];
  real base = pixel(image, deep, 0), scale = 1 / ((real)width * height);
  lanes energy = ZERO;
  FOR_EACH_ITEM(item, padded_tile_rows(height) / LANES * pitch) {
    int line = item % pitch, x = max(column_of_line[line], 0);
    for (int panel = item / pitch * 4; panel < item / pitch * 4 + 4; panel++) {
      lanes value = pixels_of_panel(image, deep, width, height, panel, x, base) - base;
      plane[(size_t)panel * pitch + line] = complex_of(value * scale, ZERO);
      if (column_of_line[line] >= 0) energy += value * value;
    }
  }
  leave_totals(energy, ZERO, shared, totals + first_total);
}

// Lightness is 0.02874 * value^(2.2 / 3). This is mid-gray's, at a value of 128.
#define GRAY_LIGHTNESS ((real)2874 / 100000 * exp2((real)7 * 11 / 15))

// Lightness less mid-gray's. Rounding, here and in the transforms, is in proportion to that
// smaller number.
INLINE lanes lightness(lanes value) {
  return GRAY_LIGHTNESS * (value > ZERO ? expm1(log(value / 128) * ((real)11 / 15)) : (lanes)-1);
}

// One transform carries the reference's lightness as its real part and the error as the other.
// The arguments are as for load_image.
KERNEL load_lightness(global const void* reference, int reference_deep,
                      global const void* distorted, int distorted_deep, int width, int height,
                      int pitch, global const int* column_of_line, global complex_lanes* plane) {
  real scale = 1 / ((real)width * height);
  FOR_EACH_ITEM(item, 4 * padded_tile_rows(height) / LANES * pitch) {
    int panel = item / pitch, x = max(column_of_line[item % pitch], 0);
    lanes seen = lightness(pixels_of_panel(reference, reference_deep, width, height, panel, x, 0));
    lanes other = lightness(pixels_of_panel(distorted, distorted_deep, width, height, panel, x, 0));
    plane[item] = complex_of(seen * scale, (other - seen) * scale);
  }
}
