// The two images of a pair, as linear light. DevicePair.java is the host's view.
//
//   channels 1 or 3:  bytes[(y * width + x) * channels + channel]         8-bit sRGB
//   channels 0:       floats[start + (3 * y + channel) * width + x]       linear
//
// The host defines SRGB_LEVELS, the linear light of each 8-bit level.

#define PAIR                                                                         \
  global const uchar* reference, int reference_channels, global const uchar* distorted, \
      int distorted_channels, int start

// The reference in layer 0 of a launch, and the distorted image in layer 1.
#define LAYER_IMAGE \
  { LAYER ? distorted : reference, LAYER ? distorted_channels : reference_channels, start, width }

typedef struct {
  global const uchar* data;
  int channels, start, width;
} Image;

constant float srgb_levels[256] = {SRGB_LEVELS};

// Threads that read different constants take turns on a GPU, so a group keeps its own copy.
INLINE void copy_levels(local float* levels) {
  for (int level = THREAD; level < 256; level += THREADS) levels[level] = srgb_levels[level];
  SYNC(CLK_LOCAL_MEM_FENCE);
}

INLINE float light_at(Image image, local const float* levels, int x, int y, int channel) {
  if (image.channels == 0) {
    return ((global const float*)image.data)[image.start + (3 * y + channel) * image.width + x];
  }
  return levels[image.data[(y * image.width + x) * image.channels + channel * (image.channels / 3)]];
}

// Red, green and blue of LANES pixels from (x, y) on. Columns beyond the edge are mirrored.
INLINE void read_light(Image image, local const float* levels, int x, int y, lanes* rgb) {
  bool whole = x >= 0 && x + LANES <= image.width;
  UNROLLED for (int channel = 0; channel < 3; channel++) {
    float values[LANES];
    if (whole && image.channels == 3) {
      global const uchar* bytes = image.data + ((y * image.width + x) * 3 + channel);
      UNROLLED for (int lane = 0; lane < LANES; lane++) values[lane] = levels[bytes[3 * lane]];
    } else if (whole && image.channels == 0) {
      STORE(LOAD((global const float*)image.data + (image.start + (3 * y + channel) * image.width + x)), values);
    } else {
      for (int lane = 0; lane < LANES; lane++) {
        values[lane] = light_at(image, levels, mirrored(x + lane, image.width), y, channel);
      }
    }
    rgb[channel] = LOAD(values);
  }
}

// The mean of each 2x2 square, with the last row or column of an odd side repeated.
KERNEL halve(PAIR, int width, int height, global float* half_reference, global float* half_distorted, int half_start) {
  local float levels[256];
  copy_levels(levels);
  Image image = LAYER_IMAGE;
  global float* means = (LAYER ? half_distorted : half_reference) + half_start;
  int half_width = (width + 1) / 2;
  FOR_EACH_ITEM(item, half_width * ((height + 1) / 2)) {
    int x = item % half_width, y = item / half_width;
    int right = min(2 * x + 1, width - 1), below = min(2 * y + 1, height - 1);
    UNROLLED for (int channel = 0; channel < 3; channel++) {
      float upper = light_at(image, levels, 2 * x, 2 * y, channel) + light_at(image, levels, right, 2 * y, channel);
      float lower = light_at(image, levels, 2 * x, below, channel) + light_at(image, levels, right, below, channel);
      means[(3 * y + channel) * half_width + x] = 0.25f * (upper + lower);
    }
  }
}
