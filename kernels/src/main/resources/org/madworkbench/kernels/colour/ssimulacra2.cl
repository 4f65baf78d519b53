// SSIMULACRA 2.1 (Jon Sneyers, 2023) at one scale. The package org.madworkbench.ssimulacra2 is the
// same in Java, and the host weighs the sums.
//
// Planes 0 to 2 are the reference's X, Y and B, and 3 to 5 the distorted image's.
// The host defines BLUR_TAPS, BLUR_RADIUS and FOLD.

#include "strips.cl"
#include "images.cl"

#define BIAS 0.0037930732552754493f
#define ROOT_OF_BIAS 0.15595420054924863f
#define STABILISER 0.0009f

constant float taps[] = {BLUR_TAPS};

// The built-in cbrt is a call for each lane on a CPU. A third of the exponent is a guess within 4%,
// which two of Halley's steps take to the last bit. 1e-18 stands for 0.
INLINE lanes cone_root(lanes absorbed) {
  lanes value = max(absorbed + BIAS, 1e-18f);
  lanes root = JOIN(as_, VECTOR(float))(JOIN(as_, VECTOR(int))(value) / 3 + 0x2A510000);
  UNROLLED for (int step = 0; step < 2; step++) {
    lanes cube = root * root * root;
    root += root * (value - cube) / (2 * cube + value);
  }
  return root;
}

// One layer for each image. It also clears the padding.
KERNEL to_xyb(STRIP, PAIR) {
  local float levels[256];
  copy_levels(levels);
  Image image = LAYER_IMAGE;
  FOR_EACH_PATCH_AND_PAD {
    for (int row = 0; row < PATCH_ROWS && has_row(at, row); row++) {
      lanes rgb[3] = {0, 0, 0};
      if (at.x >= 0 && at.x < width) read_light(image, levels, at.x, top + at.y + row, rgb);
      lanes l = cone_root(0.30f * rgb[0] + 0.622f * rgb[1] + 0.078f * rgb[2]);
      lanes m = cone_root(0.23f * rgb[0] + 0.692f * rgb[1] + 0.078f * rgb[2]);
      lanes s = cone_root(0.24342269f * rgb[0] + 0.20476745f * rgb[1] + 0.55180985f * rgb[2]);
      store(at, 3 * LAYER, row, 7 * (l - m) + 0.42f);
      store(at, 3 * LAYER + 1, row, 0.5f * (l + m) + (0.01f - ROOT_OF_BIAS));
      store(at, 3 * LAYER + 2, row, s - 0.5f * (l + m) + 0.55f);
    }
  }
}

// Adds the positive part of an error to sums[0], and its fourth power to sums[1].
INLINE void add_error(Patch at, lanes* sums, lanes error) {
  error = in_image(at, 0, max(error, 0.0f), 0);
  sums[0] += error;
  sums[1] += (error * error) * (error * error);
}

// p is the reference's plane and q the distorted image's. Their difference is blurred in place of
// q, so that equal planes give exactly 0 however the compiler fuses the arithmetic.
INLINE void add_errors(Patch at, int p, int q, bool with_structure, lanes* structure, lanes* ringing, lanes* blur) {
  lanes mean[PATCH_ROWS], mean_gap[PATCH_ROWS], squared_gap[PATCH_ROWS], energy[PATCH_ROWS];
  FOR_EACH_ROW(row) mean[row] = mean_gap[row] = squared_gap[row] = energy[row] = 0;
  FOR_EACH_ROW_WITHIN(dy, BLUR_RADIUS) {
    if ((uint)(at.y + dy) >= (uint)at.rows) continue;
    lanes value = 0, gap = 0, gaps = 0, squares = 0;
    UNROLLED for (int dx = -BLUR_RADIUS; dx <= BLUR_RADIUS; dx++) {
      lanes a = LOAD(address(at, p, dx, dy)), b = LOAD(address(at, q, dx, dy));
      float tap = taps[abs(dx)];
      value += tap * a;
      gap += tap * (b - a);
      gaps += tap * (b - a) * (b - a);
      squares += tap * a * b;
    }
    spread_down(mean, value, dy, taps, BLUR_RADIUS);
    spread_down(mean_gap, gap, dy, taps, BLUR_RADIUS);
    if (with_structure) {
      spread_down(squared_gap, gaps, dy, taps, BLUR_RADIUS);
      spread_down(energy, squares, dy, taps, BLUR_RADIUS);
    }
  }
  FOR_EACH_ROW(row) {
    if (!has_row(at, row)) continue;
    if (with_structure) {
      // The two variances add up to that of the gap plus twice the covariance.
      lanes shift = mean_gap[row] * mean_gap[row];
      lanes gap_variance = squared_gap[row] - shift;
      lanes covariance = energy[row] - mean[row] * (mean[row] + mean_gap[row]);
      lanes variance = gap_variance / (gap_variance + 2 * covariance + STABILISER);
      add_error(at, structure, shift + variance - shift * variance);
    }
    lanes before = load(at, p, 0, row) - mean[row];
    lanes after = before + (load(at, q, 0, row) - load(at, p, 0, row) - mean_gap[row]);
    lanes growth = (fabs(after) - fabs(before)) / (1 + fabs(before));
    add_error(at, ringing, growth);
    add_error(at, blur, -growth);
  }
}

// One layer for each channel; `structure_channels` has a bit for those whose structure counts. From
// `first_total` on, it leaves every group's structure, then their ringing, then their blur.
KERNEL sum_errors(STRIP, int structure_channels, global float2* totals, int first_total) {
  local float2 shared[3][THREADS];
  lanes structure[2] = {0, 0}, ringing[2] = {0, 0}, blur[2] = {0, 0};
  FOR_EACH_PATCH {
    if (structure_channels >> LAYER & 1) {
      add_errors(at, LAYER, 3 + LAYER, true, structure, ringing, blur);
    } else {
      add_errors(at, LAYER, 3 + LAYER, false, structure, ringing, blur);
    }
  }
  int groups = get_num_groups(0) * get_num_groups(1);
  leave_totals(structure[0], structure[1], shared[0], totals + first_total);
  leave_totals(ringing[0], ringing[1], shared[1], totals + first_total + groups);
  leave_totals(blur[0], blur[1], shared[2], totals + first_total + 2 * groups);
}

// Each of `count` sums is that of the next FOLD totals.
KERNEL fold_totals(global const float2* totals, int count, global float2* sums) {
  FOR_EACH_ITEM(item, count) {
    float2 sum = 0;
    UNROLLED for (int i = 0; i < FOLD; i++) sum += totals[item * FOLD + i];
    sums[item] = sum;
  }
}
