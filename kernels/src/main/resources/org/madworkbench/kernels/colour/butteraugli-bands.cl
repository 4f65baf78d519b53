// Butteraugli's ten bands and their activity, for each image. The kernels run in this order, with a
// layer for each image or, where they say so, for each channel of each image.
//
//   image -absorb-> WORK -adapt-> REST -low_across-> WORK -low_down-> LOW, and out of REST
//   REST -middle_across-> WORK -middle_down-> MIDDLE, and out of REST
//   REST -high_and_top-> HIGH, TOP, ACTIVITY -activity_across-> WORK -activity_down-> ACTIVITY
//
// The host defines the _TAPS and _RADIUS of ADAPTATION, LOW, MIDDLE, HIGH and ACTIVITY.

// One image's planes. Each name is the first of its channels: X, Y and, for most, B. The top bands
// take the place of WORK's Y and B. The padding of all but WORK is 0.
enum { WORK = 0, TOP = 1, REST = 3, LOW = 6, MIDDLE = 9, HIGH = 12, ACTIVITY = 14, PLANES = 15 };
enum { X, Y, B };

#define OWN (LAYER * PLANES)
#define OWN_CHANNEL (LAYER / 3 * PLANES + LAYER % 3)

constant float adaptation_taps[] = {ADAPTATION_TAPS};
constant float low_taps[] = {LOW_TAPS};
constant float middle_taps[] = {MIDDLE_TAPS};
constant float high_taps[] = {HIGH_TAPS};
constant float activity_taps[] = {ACTIVITY_TAPS};

// For each cone: what it absorbs of red, green and blue, and its response to darkness.
#define WHITE 80
constant float absorbance[3][4] = {
    {WHITE * 0.2995655f, WHITE * 0.6337309f, WHITE * 0.07770562f, 1.7557484f},
    {WHITE * 0.22158691f, WHITE * 0.6939139f, WHITE * 0.09873136f, 1.7557484f},
    {WHITE * 0.02f, WHITE * 0.02f, WHITE * 0.20480129f, 12.226455f}};

INLINE lanes shrink(lanes value, float limit) { return value - clamp(value, -limit, limit); }

INLINE lanes boost(lanes value, float limit) { return value + clamp(value, -limit, limit); }

INLINE lanes soften(lanes value, float limit) {
  return clamp(value, -limit, limit) + 0.72421615f * shrink(value, limit);
}

// The built-in log is a call for each lane on a CPU. Cones.java explains this series.
INLINE lanes cone_response(lanes light) {
  lanes root = sqrt(light + 9.9710636f);
  lanes t = (root - 6) / (root + 6), s = t * t;
  lanes atanh = t * (1 + s * (1.0f / 3 + s * (1.0f / 5 + s * (1.0f / 7 + s * (1.0f / 9)))));
  return 19.245013f * (3.583519f + 4 * atanh) - 23.160462f;
}

INLINE void blur_down(Patch at, int plane, lanes* sums, constant float* taps, int radius) {
  FOR_EACH_ROW(row) sums[row] = 0;
  FOR_EACH_ROW_WITHIN(dy, radius) spread_down(sums, load(at, plane, 0, dy), dy, taps, radius);
  renormalise(at, sums, taps, radius);
}

// The light that each cone absorbs, mirrored into the padding. It clears the other planes' padding.
KERNEL absorb(STRIP, PAIR) {
  local float levels[256];
  copy_levels(levels);
  Image image = LAYER_IMAGE;
  FOR_EACH_PATCH_AND_PAD {
    for (int row = 0; row < PATCH_ROWS && has_row(at, row); row++) {
      lanes rgb[3];
      read_light(image, levels, at.x, top + at.y + row, rgb);
      UNROLLED for (int c = 0; c < 3; c++) {
        constant float* share = absorbance[c];
        STORE(share[0] * rgb[0] + share[1] * rgb[1] + share[2] * rgb[2] + share[3], address(at, OWN + WORK + c, 0, row));
      }
      if (at.x < 0 || at.x >= width) {
        for (int plane = REST; plane < PLANES; plane++) store(at, OWN + plane, row, 0);
      }
    }
  }
}

// Gives each cone the gain of its surround, and forms the channels.
KERNEL adapt(STRIP) {
  FOR_EACH_PATCH {
    lanes cones[3][PATCH_ROWS];
    UNROLLED for (int c = 0; c < 3; c++) {
      FOR_EACH_ROW(row) cones[c][row] = 0;
      FOR_EACH_ROW_WITHIN(dy, ADAPTATION_RADIUS) {
        lanes across = blur_across(at, OWN + WORK + c, mirrored(at.y + dy, rows) - at.y, adaptation_taps, ADAPTATION_RADIUS);
        spread_down(cones[c], across, dy, adaptation_taps, ADAPTATION_RADIUS);
      }
      FOR_EACH_ROW(row) {
        lanes surround = max(cones[c][row], absorbance[c][3]);
        cones[c][row] = max(load(at, OWN + WORK + c, 0, row) * cone_response(surround) / surround, absorbance[c][3]);
      }
    }
    FOR_EACH_ROW(row) {
      store(at, OWN + REST + X, row, cones[0][row] - cones[1][row]);
      store(at, OWN + REST + Y, row, cones[0][row] + cones[1][row]);
      store(at, OWN + REST + B, row, cones[2][row]);
    }
  }
}

INLINE void store_across(Patch at, int from, int to, constant float* taps, int radius) {
  for (int row = 0; row < PATCH_ROWS; row++) store(at, to, row, blur_across(at, from, row, taps, radius));
}

// A layer for each channel.
KERNEL low_across(STRIP) {
  FOR_EACH_PATCH store_across(at, OWN_CHANNEL + REST, OWN_CHANNEL + WORK, low_taps, LOW_RADIUS);
}

// A layer for each channel. The low bands are left unscaled.
KERNEL low_down(STRIP) {
  FOR_EACH_PATCH {
    lanes low[PATCH_ROWS];
    blur_down(at, OWN_CHANNEL + WORK, low, low_taps, LOW_RADIUS);
    FOR_EACH_ROW(row) {
      store(at, OWN_CHANNEL + LOW, row, low[row]);
      store(at, OWN_CHANNEL + REST, row, load(at, OWN_CHANNEL + REST, 0, row) - low[row]);
    }
  }
}

// A layer for each channel.
KERNEL middle_across(STRIP) {
  FOR_EACH_PATCH store_across(at, OWN_CHANNEL + REST, OWN_CHANNEL + WORK, middle_taps, MIDDLE_RADIUS);
}

// It also lets strong detail in Y suppress that in X.
KERNEL middle_down(STRIP) {
  FOR_EACH_PATCH {
    lanes middle[3][PATCH_ROWS];
    UNROLLED for (int c = 0; c < 3; c++) blur_down(at, OWN + WORK + c, middle[c], middle_taps, MIDDLE_RADIUS);
    FOR_EACH_ROW(row) {
      lanes x = load(at, OWN + REST + X, 0, row) - middle[X][row];
      lanes y = load(at, OWN + REST + Y, 0, row) - middle[Y][row];
      store(at, OWN + REST + X, row, x * (0.65302056f + (1 - 0.65302056f) * 46 / (46 + y * y)));
      store(at, OWN + REST + Y, row, y);
      store(at, OWN + MIDDLE + X, row, shrink(middle[X][row], 0.29f));
      store(at, OWN + MIDDLE + Y, row, boost(middle[Y][row], 0.1f));
      store(at, OWN + MIDDLE + B, row, middle[B][row]);
    }
  }
}

// It leaves their strength, not yet blurred, in ACTIVITY.
KERNEL high_and_top(STRIP) {
  FOR_EACH_PATCH {
    lanes blurred[2][PATCH_ROWS];
    UNROLLED for (int c = X; c <= Y; c++) {
      FOR_EACH_ROW(row) blurred[c][row] = 0;
      FOR_EACH_ROW_WITHIN(dy, HIGH_RADIUS) {
        spread_down(blurred[c], blur_across(at, OWN + REST + c, dy, high_taps, HIGH_RADIUS), dy, high_taps, HIGH_RADIUS);
      }
      renormalise(at, blurred[c], high_taps, HIGH_RADIUS);
    }
    FOR_EACH_ROW(row) {
      lanes softened = soften(blurred[Y][row], 28.469181f);
      lanes high_x = shrink(blurred[X][row], 1.5f), high_y = boost(2.155f * softened, 0.132f);
      lanes top_x = shrink(load(at, OWN + REST + X, 0, row) - blurred[X][row], 0.04f);
      lanes top_y = 2.6931376f * soften(load(at, OWN + REST + Y, 0, row) - softened, 5.191753f);
      store(at, OWN + HIGH + X, row, high_x);
      store(at, OWN + HIGH + Y, row, high_y);
      store(at, OWN + TOP + X, row, top_x);
      store(at, OWN + TOP + Y, row, top_y);
      lanes chroma = 2.5f * (top_x + high_x), luma = 0.4f * (top_y + high_y);
      lanes strength = sqrt(sqrt(chroma * chroma + luma * luma) + 12.610506f) - sqrt(12.610506f);
      store(at, OWN + ACTIVITY, row, sqrt(6.194241f) * strength);
    }
  }
}

KERNEL activity_across(STRIP) {
  FOR_EACH_PATCH store_across(at, OWN + ACTIVITY, OWN + WORK, activity_taps, ACTIVITY_RADIUS);
}

KERNEL activity_down(STRIP) {
  FOR_EACH_PATCH {
    lanes activity[PATCH_ROWS];
    blur_down(at, OWN + WORK, activity, activity_taps, ACTIVITY_RADIUS);
    FOR_EACH_ROW(row) store(at, OWN + ACTIVITY, row, activity[row]);
  }
}
