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
  private record Edition(Precision precision, boolean localWork) {}

  private record Name(Edition edition, String kernel) {}

  private final Context context;
  private final DeviceShape shape;
  private final Map<Edition, Program> programs = new HashMap<>();
  private final Map<Name, Kernel> kernels = new HashMap<>();

  Programs(Context context, DeviceShape shape) {
    this.context = context;
    this.shape = shape;
  }

  Kernel kernel(Precision precision, String name) {
    return kernel(new Name(new Edition(precision, true), name));
  }

  Kernel transform(Precision precision, boolean localWork) {
    return kernel(new Name(new Edition(precision, localWork), "transform"));
  }

  static ProgramSource source(DeviceShape shape, Precision precision, boolean localWork) {
    return ProgramSource.resource(Programs.class, localWork ? "mad.cl" : "transform.cl")
        .define("REAL", precision.type)
        .define("DEEP", shape.finest().type)
        .define("LANES", shape.lanes(precision))
        .define("ROW_ALIGNMENT", shape.floatLanes())
        .define("THREADS", shape.threads())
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

  private Kernel kernel(Name name) {
    return kernels.computeIfAbsent(
        name,
        absent ->
            programs
                .computeIfAbsent(
                    name.edition,
                    edition -> context.build(source(shape, edition.precision, edition.localWork)))
                .kernel(name.kernel));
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
