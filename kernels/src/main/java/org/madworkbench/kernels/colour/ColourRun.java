package org.madworkbench.kernels.colour;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.madworkbench.kernels.device.ColourUploads.Image;
import org.madworkbench.kernels.device.DeviceSession;
import org.madworkbench.kernels.device.DeviceShape;
import org.madworkbench.kernels.device.Scratch;
import org.madworkbench.kernels.runtime.Buffer;
import org.madworkbench.metric.Metric;

/** One metric's work on one pair: its launches, and the memory that they share. */
final class ColourRun {
  /** A GPU wants large launches, and a CPU wants its planes in the cache. */
  private static final long GPU_STRIP_BYTES = 1L << 30;

  private static final long CPU_STRIP_BYTES = 32 << 20;

  // Metrics take turns on a device, so these use the memory that MAD has other uses for.
  static final Scratch.Use MAP = Scratch.Use.SPECTRUM;
  static final Scratch.Use HALF_MAP = Scratch.Use.TILES;
  private static final Scratch.Use REFERENCE_HALVINGS = Scratch.Use.REFERENCE_STATISTICS;
  private static final Scratch.Use DISTORTED_HALVINGS = Scratch.Use.DISTORTED_STATISTICS;

  final DeviceSession session;
  private final ColourProgram program;

  ColourRun(DeviceSession session, Metric metric) {
    this.session = session;
    program = new ColourProgram(session.shape, metric);
  }

  /** The pair, then each of its halvings, {@code count} in all. */
  List<DevicePair> scales(DevicePair full, int count) {
    // Each halving has a quarter of the pixels, but for the rounding up of its sides.
    long bytes = Float.BYTES * (full.width() + 2L * count) * (full.height() + 2L * count);
    Image reference = new Image(session.scratch.buffer(REFERENCE_HALVINGS, bytes), 0);
    Image distorted = new Image(session.scratch.buffer(DISTORTED_HALVINGS, bytes), 0);
    List<DevicePair> scales = new ArrayList<>(List.of(full));
    for (int start = 0; scales.size() < count; ) {
      DevicePair larger = scales.get(scales.size() - 1);
      DevicePair half =
          new DevicePair(
              (larger.width() + 1) / 2, (larger.height() + 1) / 2, reference, distorted, start);
      int pixels = half.width() * half.height();
      launch(
          "halve",
          pixels,
          2,
          larger.arguments(),
          larger.width(),
          larger.height(),
          reference.buffer(),
          distorted.buffer(),
          start);
      scales.add(half);
      start += 3 * pixels;
    }
    return scales;
  }

  List<Strip> strips(DevicePair pair, int margin, int planes) {
    DeviceShape shape = session.shape;
    long bytes =
        shape.isVectorised()
            ? CPU_STRIP_BYTES
            : Math.min(GPU_STRIP_BYTES, shape.largestAllocation() / 2);
    return Strip.covering(pair.width(), pair.height(), margin, planes, bytes);
  }

  /** Room for this many planes of any of the strips. */
  Buffer planes(List<Strip> strips, int count) {
    return session.scratch.buffer(
        Scratch.Use.PLANES,
        count * strips.stream().mapToLong(Strip::planeBytes).max().orElseThrow());
  }

  int groups(Strip strip, int margin) {
    return strip.groups(margin, session.shape.floatLanes());
  }

  /**
   * Launches a kernel whose first arguments are {@code STRIP}, over the rows within {@code margin}
   * of the core, once for each of {@code layers}.
   */
  void launch(
      String kernel, Buffer planes, Strip strip, int margin, int layers, List<Object> further) {
    launch(
        kernel,
        groups(strip, margin) * DeviceShape.CHUNK,
        layers,
        strip.arguments(planes, margin),
        further.toArray());
  }

  void launch(String kernel, int items, int layers, List<Object> first, Object... further) {
    List<Object> arguments = new ArrayList<>(first);
    Collections.addAll(arguments, further);
    session.launch(session.kernels.get(program, kernel), items, layers, arguments.toArray());
  }
}
