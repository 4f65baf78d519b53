// The arithmetic and the memory layout that every variant shares.
//
// `pixels` holds subbands one after another, each cut to whole 4x4 tiles. For each subband,
// `statistics` gets a plane of std, one of skewness and one of kurtosis. A launch does the units
// of work from `first` up to `end`; a unit is a block unless the variant says otherwise.
#define ARGUMENTS                                                                        \
  global const float *restrict pixels, global float *restrict statistics, int columns, \
      int rows, int first, int end

#define BLOCK 16
#define STEP 4
#define PITCH (STEP * (columns + 3))
#define PLANE ((size_t)PITCH * STEP * (rows + 3))

#define PASTE_(a, b) a##b
#define PASTE(a, b) PASTE_(a, b)
#define PRAGMA(text) _Pragma(#text)
#define UNROLL_BY(factor) PRAGMA(unroll factor)

// A `real` holds VECTOR independent values.
#ifndef VECTOR
#define VECTOR 1
#endif
#if VECTOR == 1
typedef float real;
#define LOAD(from) (*(from))
#define STORE(value, to) (*(to) = (value))
#else
typedef PASTE(float, VECTOR) real;
#define LOAD(from) PASTE(vload, VECTOR)(0, from)
#define STORE(value, to) PASTE(vstore, VECTOR)(value, 0, to)
#endif

// What may go down a channel is padded: Intel's pipes corrupt memory with packets of 12 bytes.
#define PACKET struct __attribute__((aligned(16)))

typedef PACKET {
  int subband, row, column;
} Cell;

// Intel's FPGA emulator gets vectorised 32-bit division wrong on a CPU that it does not know.
#ifdef cl_intel_channels
typedef long Count;
#else
typedef uint Count;
#endif

// Counts in row order through subbands of `across` by `down` units.
static inline Cell locate(Count unit, Count across, Count down) {
  Count line = unit / across;
  Cell cell = {line / down, line % down, unit % across};
  return cell;
}

static inline global const float *corner_of(Cell cell, global const float *pixels, int columns,
                                            int rows) {
  return pixels + cell.subband * PLANE + (size_t)STEP * cell.row * PITCH + STEP * cell.column;
}

// The central moments of a group of pixels. Its mean is anchor + offset, the anchor being one of
// the pixels: a float could not hold a mean that dwarfs the spread closely enough.
typedef struct {
  real anchor, offset, second, third, fourth;
} Moments;

static inline Moments start_moments(real anchor, real offset) {
  Moments sums = {anchor, offset, (real)0, (real)0, (real)0};
  return sums;
}

static inline void add_pixel(Moments *sums, real pixel) {
  real deviation = pixel - sums->anchor - sums->offset;
  real square = deviation * deviation;
  sums->second += square;
  sums->third += square * deviation;
  sums->fourth += square * square;
}

static inline Moments average(Moments sums, float count) {
  sums.second *= 1 / count;
  sums.third *= 1 / count;
  sums.fourth *= 1 / count;
  return sums;
}

typedef PACKET {
  real std, skewness, kurtosis;
} Result;

// Where rounding the pixels to floats has cost too many digits of the spread, or its fourth power
// underflows, std is -1 and the host measures that block in double precision.
static inline Result describe(Moments block) {
  real mean = block.anchor + block.offset;
  real spread = sqrt(block.second);
  real inverse = 1 / block.second;
  real least = fmax(mean * LEAST_RELATIVE_SPREAD, (real)LEAST_SPREAD);
  Result result;
  result.std = spread >= least ? spread * 1.0019589f // sqrt(256 / 255)
                               : (mean + spread == 0 ? (real)0 : (real)-1);
  result.skewness = spread >= least ? block.third * inverse * (spread * inverse) : (real)0;
  result.kurtosis = spread >= least ? block.fourth * inverse * inverse : (real)0;
  return result;
}

static inline global float *place_of(Cell cell, global float *statistics, int columns, int rows) {
  return statistics + ((size_t)3 * cell.subband * rows + cell.row) * columns + cell.column;
}

static inline void store_lanes(real values, global float *to, int count) {
  if (count >= VECTOR) {
    STORE(values, to);
  } else {
    float lanes[VECTOR];
    STORE(values, lanes);
    for (int lane = 0; lane < count; lane++) to[lane] = lanes[lane];
  }
}

// Stores the first `count` lanes in neighbouring cells.
static inline void store_result(Result result, Cell cell, int count, global float *statistics,
                                int columns, int rows) {
  global float *to = place_of(cell, statistics, columns, rows);
  size_t cells = (size_t)columns * rows;
  store_lanes(result.std, to, count);
  store_lanes(result.skewness, to + cells, count);
  store_lanes(result.kurtosis, to + 2 * cells, count);
}
