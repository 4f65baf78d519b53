package org.madworkbench.kernels.resident;

import static java.util.stream.Collectors.joining;

import java.util.HashMap;
import java.util.Map;
import java.util.StringJoiner;
import org.madworkbench.kernels.runtime.Context;
import org.madworkbench.kernels.runtime.Kernel;
import org.madworkbench.kernels.runtime.Program;
import org.madworkbench.kernels.runtime.ProgramSource;
import org.madworkbench.mad.Subband;

/** The engine's kernels. Most jobs need one program; the other three are built on first use. */
final class Programs {
  private static final int MAX_RADIX = 16;

  /** Lines too long for local memory have a program of their own, with only the transform. */
  private record Edition(Precision precision, boolean localWork, int threads) {}

  private record Name(Edition edition, String kernel) {}

  /** A kernel, and the size of the groups that it was compiled for. */
  record Fitted(Kernel kernel, int threads) {}

  private final Context context;
  private final DeviceShape shape;
  private final Map<Edition, Program> programs = new HashMap<>();
  private final Map<Name, Fitted> kernels = new HashMap<>();

  Programs(Context context, DeviceShape shape) {
    this.context = context;
    this.shape = shape;
  }

  Fitted kernel(Precision precision, String name) {
    return kernels.computeIfAbsent(
        new Name(new Edition(precision, true, shape.threads()), name), this::fit);
  }

  Fitted transform(Precision precision, boolean localWork) {
    return kernels.computeIfAbsent(
        new Name(new Edition(precision, localWork, shape.threads()), "transform"), this::fit);
  }

  /** The program that most jobs need. */
  static ProgramSource source(DeviceShape shape, Precision precision) {
    return source(shape, new Edition(precision, true, shape.threads()));
  }

  private static ProgramSource source(DeviceShape shape, Edition edition) {
    Precision precision = edition.precision;
    boolean localWork = edition.localWork;
    return ProgramSource.resource(Programs.class, localWork ? "mad.cl" : "transform.cl")
        .define("REAL", precision.type)
        .define("DEEP", shape.finest().type)
        .define("LANES", shape.lanes(precision))
        .define("ROW_ALIGNMENT", shape.floatLanes())
        .define("THREADS", edition.threads)
        .define("CHUNK", DeviceShape.CHUNK)
        .define("LOCAL_WORK", localWork ? 1 : 0)
        .define(
            "RADICES",
            Factoring.RADICES.stream().map(radix -> "RADIX(" + radix + ")").collect(joining(" ")))
        .define("ROOTS", roots(precision))
        .define(
            "WEIGHTS",
            Subband.ALL.stream()
                .map(band -> Precision.SINGLE.literal(band.weight()))
                .collect(joining(",")))
        // Vector arguments draw notes on the CPU's calling convention, which PoCL prints.
        .option("-w");
  }

  /** A kernel that needs many registers may allow smaller groups than its device does. */
  private Fitted fit(Name name) {
    Edition edition = name.edition;
    Kernel kernel =
        programs
            .computeIfAbsent(edition, absent -> context.build(source(shape, edition)))
            .kernel(name.kernel);
    int allowed = Integer.highestOneBit(Math.max(1, kernel.maxWorkGroupSize()));
    if (edition.threads <= allowed) {
      return new Fitted(kernel, edition.threads);
    }
    kernel.close();
    return fit(new Name(new Edition(edition.precision, edition.localWork, allowed), name.kernel));
  }

  private static String roots(Precision precision) {
    StringJoiner roots = new StringJoiner(",");
    for (int n = 0; n <= MAX_RADIX; n++) {
      for (int k = 0; k < MAX_RADIX; k++) {
        double angle = k < n ? -2 * Math.PI * k / n : 0;
        roots.add(
            "(real2)("
                + precision.literal(StrictMath.cos(angle))
                + ","
                + precision.literal(StrictMath.sin(angle))
                + ")");
      }
    }
    return roots.toString();
  }
}
