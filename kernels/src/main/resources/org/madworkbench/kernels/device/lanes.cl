// One source for two kinds of device. On a GPU, LANES is 1 and the THREADS of a group share a line
// of the image. On a CPU, a group is one thread, and its vector lanes hold neighbouring lines.
//
// The host defines REAL (float or double), LANES (1, 4, 8 or 16) and THREADS (a power of two, and
// 1 if LANES is not).

#ifdef cl_khr_fp64
#pragma OPENCL EXTENSION cl_khr_fp64 : enable
#endif

#define INLINE static inline __attribute__((always_inline))
#define KERNEL kernel __attribute__((reqd_work_group_size(THREADS, 1, 1))) void
#define PASTE(a, b) a##b
#define JOIN(a, b) PASTE(a, b)

typedef REAL real;
typedef JOIN(REAL, 2) real2;

#if LANES == 1
#define VECTOR(type) type
#define LOAD(pointer) (*(pointer))
#define STORE(value, pointer) (*(pointer) = (value))
typedef real lanes;
typedef real2 complex_lanes;
#else
#define VECTOR(type) JOIN(type, LANES)
#define LOAD(pointer) JOIN(vload, LANES)(0, pointer)
#define STORE(value, pointer) JOIN(vstore, LANES)(value, 0, pointer)
typedef VECTOR(REAL) lanes;
typedef struct {
  lanes x, y;
} complex_lanes;
#endif

typedef VECTOR(float) float_lanes;
#define TO_LANES JOIN(convert_, VECTOR(REAL))
#define TO_FLOATS JOIN(convert_, VECTOR(float))
#define ZERO ((lanes)0)

#if THREADS == 1
#define THREAD 0
#define SYNC(fence)
#else
#define THREAD ((int)get_local_id(0))
#define SYNC(fence) barrier(fence)
#endif

constant real LANE_NUMBERS[16] = {0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15};

// first, first + 1, ... across the lanes
INLINE lanes counting_from(int first) { return (real)first + LOAD(LANE_NUMBERS); }

INLINE complex_lanes complex_of(lanes x, lanes y) {
  complex_lanes z;
  z.x = x;
  z.y = y;
  return z;
}

INLINE complex_lanes plus(complex_lanes a, complex_lanes b) {
  return complex_of(a.x + b.x, a.y + b.y);
}

INLINE complex_lanes minus(complex_lanes a, complex_lanes b) {
  return complex_of(a.x - b.x, a.y - b.y);
}

INLINE complex_lanes times(complex_lanes a, real2 w) {
  return complex_of(a.x * w.x - a.y * w.y, a.x * w.y + a.y * w.x);
}

INLINE complex_lanes times_minus_i(complex_lanes a) { return complex_of(a.y, -a.x); }

INLINE complex_lanes conjugate(complex_lanes a) { return complex_of(a.x, -a.y); }

// Swaps lanes and positions. Parting even from odd elements log2(LANES) times does that.
INLINE void transpose(lanes v[LANES]) {
#if LANES > 1
#pragma unroll
  for (int round = 1; round < LANES; round *= 2) {
    lanes parted[LANES];
#pragma unroll
    for (int i = 0; i < LANES / 2; i++) {
      parted[i] = (lanes)(v[2 * i].even, v[2 * i + 1].even);
      parted[LANES / 2 + i] = (lanes)(v[2 * i].odd, v[2 * i + 1].odd);
    }
#pragma unroll
    for (int i = 0; i < LANES; i++) v[i] = parted[i];
  }
#endif
}
