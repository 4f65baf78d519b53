// One direction of a 2-D DFT, with the filter fused into its load and the magnitude into its store.
// Every transform is a forward one: an inverse is the conjugate of the transform of the conjugate.
//
// A plane is a list of panels. A panel is LANES lines side by side, with an element for each line
// that crosses them. Lines are not in natural order, and some are padding: see LineOrder.java.

#include "/org/madworkbench/kernels/device/lanes.cl"
#include "fft.cl"

// These follow Transforms.Source and Transforms.Sink.
enum { FROM_PLANE, FROM_LOG_GABOR, FROM_GAIN };
enum { TO_TRANSPOSE, TO_SPECTRUM, TO_MAGNITUDES, TO_PARTS };

// One axis of the image, as Axis.java lays it out.
typedef struct {
  int length;  // of the DFT
  int pitch;   // elements in a panel
  global const int* index_of_line;
  global const int* slot_of_line;  // where the passes leave each output
  global const int* slot_of_index;
} Axis;

// A thread's part of the line that starts at work[base]: elements first, first + step and so on.
typedef struct {
  WORK complex_lanes* work;
  int base, first, step;
} Slice;

// A GPU thread asks memory for AHEAD elements before it uses any, to overlap the waits.
#define AHEAD (LANES == 1 ? 4 : 1)
#define FOR_EACH_RUN(slice, count) \
  for (int run = slice.first; run < (count); run += AHEAD * slice.step)
#define FOR_EACH_IN_RUN(i, slice) \
  _Pragma("unroll") for (int u = 0, i = run; u < AHEAD; u++, i += slice.step)

INLINE WORK complex_lanes* element(Slice slice, int slot) {
  return slice.work + banked(slice.base + slot);
}

INLINE complex_lanes filtered_conjugate(complex_lanes value, lanes gain) {
  return complex_of(value.x * gain, -value.y * gain);
}

// A group that transposes few long lines has too little for each panel to fill a piece of memory.
// So 2^log_weave panels may be woven together. With two, the elements of a and b lie as
//
//   a0 b0 a1 b1 a2 b2 ...
INLINE size_t woven_start(int panel, int pitch, int log_weave) {
  int strand = panel & ((1 << log_weave) - 1);
  return (size_t)(panel - strand) * pitch + strand;
}

INLINE void load_plane(Slice slice, Axis axis, global const complex_lanes* line, int log_weave) {
  FOR_EACH_RUN(slice, axis.pitch) {
    complex_lanes values[AHEAD];
    int indices[AHEAD];
    FOR_EACH_IN_RUN(i, slice) {
      indices[u] = axis.index_of_line[min(i, axis.pitch - 1)];
      values[u] = line[min(i, axis.pitch - 1) << log_weave];
    }
    FOR_EACH_IN_RUN(i, slice) {
      if (i < axis.pitch && indices[u] >= 0) *element(slice, indices[u]) = values[u];
    }
  }
}

INLINE void load_with_gain(Slice slice, Axis axis, global const complex_lanes* line,
                           global const lanes* gains) {
  for (int k = slice.first; k < axis.length; k += slice.step) {
    *element(slice, k) = filtered_conjugate(line[k], gains[k]);
  }
}

// Filters are stored for one quadrant: see LogGabor.java. The first half of the panels are the
// columns right of zero frequency, and the second half their mirror images. Each panel has the rows
// of its 5 scales in `radial`, and those of its 8 directions in `angular`.
INLINE void load_log_gabor(Slice slice, Axis axis, global const complex_lanes* line, int panel,
                           int panels, int subband, global const lanes* radial,
                           global const lanes* angular) {
  int side = panels / 2, rows = axis.length / 2 + 1, turn = subband % 4;
  bool left = panel >= side;
  int column = left ? panel - side : panel;
  int scale = (5 * column + subband / 4) * rows;
  int below = (8 * column + ((left ? 4 + turn : -turn) & 7)) * rows;
  int above = (8 * column + (left ? 4 - turn : turn)) * rows;
  FOR_EACH_RUN(slice, axis.length) {
    complex_lanes values[AHEAD];
    FOR_EACH_IN_RUN(i, slice) {
      int k = min(i, axis.length - 1);
      bool negative = k >= axis.length / 2;
      int row = negative ? (axis.length & ~1) - k : k;
      lanes gain = radial[scale + row] * angular[(negative ? above : below) + row];
      values[u] = filtered_conjugate(line[k], gain);
    }
    FOR_EACH_IN_RUN(k, slice) {
      if (k < axis.length) *element(slice, k) = values[u];
    }
  }
  if (panel == 0 && slice.first == 0) {
    // The filters are 0 at zero frequency, which the quadrant cannot say on odd sides.
    *element(slice, 0) = filtered_conjugate(conjugate(*element(slice, 0)), sign(counting_from(0)));
  }
}

// One of the three products of Bluestein's convolution, which also pads the line with zeros.
INLINE void multiply(Slice slice, global const real2* factors, int count, int size,
                     bool conjugate_result) {
#pragma unroll 4
  for (int k = slice.first; k < size; k += slice.step) {
    complex_lanes product = times(*element(slice, k), factors[min(k, count - 1)]);
    *element(slice, k) = k >= count         ? complex_of(ZERO, ZERO)
                         : conjugate_result ? conjugate(product)
                                            : product;
  }
}

// Writes the panel as one element of each panel that runs the other way.
INLINE void store_transposed(Slice slice, Axis axis, global complex_lanes* out, int out_pitch,
                             int log_weave) {
  int panels = axis.pitch / LANES;
  FOR_EACH_RUN(slice, panels) {
    lanes x[AHEAD][LANES], y[AHEAD][LANES];
    FOR_EACH_IN_RUN(panel, slice) {
#pragma unroll
      for (int lane = 0; lane < LANES; lane++) {
        int slot = axis.slot_of_line[min(panel, panels - 1) * LANES + lane];
        complex_lanes value = *element(slice, max(slot, 0));
        x[u][lane] = slot < 0 ? ZERO : value.x;
        y[u][lane] = slot < 0 ? ZERO : value.y;
      }
    }
    FOR_EACH_IN_RUN(panel, slice) {
      transpose(x[u]);
      transpose(y[u]);
#pragma unroll
      for (int lane = 0; lane < LANES; lane++) {
        size_t at = woven_start(panel, out_pitch, log_weave) + (lane << log_weave);
        if (panel < panels) out[at] = complex_of(x[u][lane], y[u][lane]);
      }
    }
  }
}

INLINE void store_in_order(Slice slice, Axis axis, int sink, global complex_lanes* line) {
  global lanes* parts = (global lanes*)line;
  FOR_EACH_RUN(slice, axis.length) {
    complex_lanes values[AHEAD];
    FOR_EACH_IN_RUN(k, slice) {
      values[u] = *element(slice, axis.slot_of_index[min(k, axis.length - 1)]);
    }
    FOR_EACH_IN_RUN(k, slice) {
      if (k >= axis.length) continue;
      if (sink == TO_MAGNITUDES) {
        parts[k] = sqrt(values[u].x * values[u].x + values[u].y * values[u].y);
      } else if (sink == TO_SPECTRUM) {
        line[k] = values[u];
      } else {
        parts[k] = values[u].x;
        parts[axis.pitch + k] = values[u].y;
      }
    }
  }
}

// Transforms every line of some planes along one axis. A group's job is 2^log_batch panels of one
// plane, and element i of panel p of plane n is at (n * panels + p) * pitch + i.
//
//   in, out        the planes. A filter reads only the first plane of `in`, for all its outputs.
//                  `out` may be `in`, unless it is woven or the sink is TO_TRANSPOSE
//   work           room for size << log_batch elements, rounded up to 16; in global memory, that
//                  much for each group
//   source, sink   what is done on loading and on storing: the enums above
//   planes         how many planes are written
//   panels         panels in a plane
//   log_batch      log2 of the panels in a job, which are at most THREADS
//   log_weave      of `out` for TO_TRANSPOSE, and of `in` for FROM_PLANE: see woven_start
//   length         of the DFT
//   size           of the FFT: `length`, or longer for Bluestein's convolution
//   pitch          elements in a panel, padding included
//   step_count     how many steps `indices` ends with
//   indices        Axis's three tables, then four ints for each step: see Axis.java
//   factors        the twiddles, and the chirps of Bluestein's convolution
//   first_subband  for FROM_LOG_GABOR, the subband of plane 0
//   gains          the radial quadrants for FROM_LOG_GABOR, or the whole filter for FROM_GAIN
//   angular        the angular quadrants, for FROM_LOG_GABOR
KERNEL transform(global const complex_lanes* in, global complex_lanes* out,
                 WORK complex_lanes* work, int source, int sink, int planes, int panels,
                 int log_batch, int log_weave, int length, int size, int pitch, int step_count,
                 global const int* restrict indices, global const real2* restrict factors,
                 int first_subband, global const lanes* restrict gains,
                 global const lanes* restrict angular) {
  Axis axis = {length, pitch, indices, indices + pitch, indices + 2 * pitch};
  global const int* steps = indices + 2 * pitch + length;
  int batch = 1 << log_batch, total = size * batch;
  int jobs = planes * ((panels + batch - 1) >> log_batch);
#if !LOCAL_WORK
  work += get_group_id(0) * (size_t)((total + 15) & ~15);
#endif

  // Neighbouring threads run along a line, except to transpose: then they take neighbouring lines.
  int step = THREADS >> log_batch;
  int along_line = THREAD >> (31 - clz(step)), across_line = THREAD & (batch - 1);
  Slice along = {work, along_line * size, THREAD & (step - 1), step};
  Slice across = {work, across_line * size, THREAD >> log_batch, step};

  // With local memory there is a group for each job; otherwise only as many as have a work area.
  int job = get_group_id(0);
  do {
    int plane = job % planes, first_panel = job / planes * batch;
    // Spare lines of the last job redo its last panel.
    int panel = min(first_panel + along_line, panels - 1);
    size_t plane_start = (size_t)plane * panels * pitch, line_start = (size_t)panel * pitch;

    if (source == FROM_PLANE) {
      load_plane(along, axis, in + plane_start + woven_start(panel, pitch, log_weave), log_weave);
    } else if (source == FROM_LOG_GABOR) {
      load_log_gabor(along, axis, in + line_start, panel, panels, first_subband + plane, gains,
                     angular);
    } else {
      load_with_gain(along, axis, in + line_start, gains + (size_t)panel * length);
    }
    // Global too, because other threads may store over what this one has just loaded.
    SYNC(CLK_LOCAL_MEM_FENCE | CLK_GLOBAL_MEM_FENCE);

    // One loop over Axis.java's steps, so that there is one copy of the butterflies.
    int done = 0;
    do {
      global const int* entry = steps + 4 * done;
      if (entry[0] == 1) {
        multiply(along, factors + entry[2], entry[1], entry[3] ? entry[1] : size, entry[3]);
      } else {
        any_pass(work, total, entry[1], entry[0], factors + entry[2], entry[3]);
      }
      SYNC_WORK();
    } while (++done < step_count);

    if (sink == TO_TRANSPOSE) {
      if (first_panel + across_line < panels) {
        int first_element = (first_panel + across_line) * LANES << log_weave;
        store_transposed(across, axis, out + plane_start + first_element, panels * LANES, log_weave);
      }
    } else if (first_panel + along_line < panels) {
      store_in_order(along, axis, sink, out + plane_start + line_start);
    }
    SYNC_WORK();
    job += get_num_groups(0);
  } while (!LOCAL_WORK && job < jobs);
}
