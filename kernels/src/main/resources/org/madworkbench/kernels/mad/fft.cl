// A group's mixed-radix FFT of several lines at once, in place in its work area. Lengths are
// arguments, so one compiled program serves every image size.
//
// The host defines LOCAL_WORK: 1 if the work area is local memory, 0 for lines too long for that.

#include "butterflies.cl"

#if LOCAL_WORK
#define WORK local
#define SYNC_WORK() SYNC(CLK_LOCAL_MEM_FENCE)
#else
#define WORK global
#define SYNC_WORK() SYNC(CLK_GLOBAL_MEM_FENCE)
#endif

// Shuffles each run of 16 elements, so that power-of-two strides spread over all memory banks and
// cache sets. A work area is a whole number of runs.
INLINE int banked(int index) { return index ^ (((index >> 4) ^ (index >> 8)) & 15); }

INLINE void twiddle(complex_lanes* v, const int radix, global const real2* twiddles,
                    int stride) {
#pragma unroll
  for (int leg = 1; leg < MAX_RADIX; leg++) {
    if (leg < radix) v[leg] = times(v[leg], twiddles[(leg - 1) * stride]);
  }
}

// All butterflies of one radix, whose legs lie `stride` apart, over `total` elements.
INLINE void pass(WORK complex_lanes* work, int total, int stride, const int radix,
                 global const real2* twiddles, bool twiddle_first) {
  // Threads are few enough for float division to be exact, and a GPU has no integer divider.
  float reciprocal = 1.0f / stride;
  int block = (int)((THREAD + 0.5f) * reciprocal), offset = THREAD - block * stride;
  int block_step = (int)((THREADS + 0.5f) * reciprocal);
  int offset_step = THREADS - block_step * stride;
  int span = stride * radix;
  for (int first = block * span + offset; first < total;) {
    complex_lanes v[MAX_RADIX];
#pragma unroll
    for (int leg = 0; leg < MAX_RADIX; leg++) {
      if (leg < radix) v[leg] = work[banked(first + leg * stride)];
    }
    if (stride > 1 && twiddle_first) twiddle(v, radix, twiddles + offset, stride);
    dft(v, radix);
    if (stride > 1 && !twiddle_first) twiddle(v, radix, twiddles + offset, stride);
#pragma unroll
    for (int leg = 0; leg < MAX_RADIX; leg++) {
      if (leg < radix) work[banked(first + leg * stride)] = v[leg];
    }
    first += block_step * span + offset_step;
    offset += offset_step;
    if (offset >= stride) {
      offset -= stride;
      first += span - stride;
    }
  }
}

// In the order of their strides, largest first, passes take natural order to digit-reversed order.
// In the opposite order and with `twiddle_first`, they take it back.
INLINE void any_pass(WORK complex_lanes* work, int total, int stride, int radix,
                     global const real2* twiddles, bool twiddle_first) {
#define RADIX(known)                                           \
  case known:                                                  \
    pass(work, total, stride, known, twiddles, twiddle_first); \
    break;
  switch (radix) { RADICES }
}
