package org.madworkbench.kernels.mad;

import static java.util.stream.Collectors.joining;

import java.util.StringJoiner;
import org.madworkbench.image.LumaWeights;
import org.madworkbench.kernels.device.DeviceShape;
import org.madworkbench.kernels.device.FittedKernels;
import org.madworkbench.kernels.device.Precision;
import org.madworkbench.kernels.runtime.ProgramSource;
import org.madworkbench.mad.Subband;

/**
 * One of MAD's programs. Most jobs need only that in single precision with local work.
 *
 * @param localWork whether lines fit in local memory; if not, the program has only the transform
 */
record MadProgram(DeviceShape shape, Precision precision, boolean localWork)
    implements FittedKernels.Recipe {
  private static final int MAX_RADIX = 16;

  @Override
  public ProgramSource source(int threads) {
    return ProgramSource.resource(MadProgram.class, localWork ? "mad.cl" : "transform.cl")
        .define("REAL", precision.type)
        .define("EPSILON", precision.literal(epsilon(precision)))
        .define("DEEP", shape.finest().type)
        .define("LANES", shape.lanes(precision))
        .define("ROW_ALIGNMENT", shape.floatLanes())
        .define("THREADS", threads)
        .define("CHUNK", DeviceShape.CHUNK)
        .define("LOCAL_WORK", localWork ? 1 : 0)
        .define(
            "RADICES",
            Factoring.RADICES.stream().map(radix -> "RADIX(" + radix + ")").collect(joining(" ")))
        .define(
            "LUMA_WEIGHTS",
            LumaWeights.FIXED.stream().map(weight -> weight + "UL").collect(joining(",")))
        .define("LUMA_FRACTION_BITS", LumaWeights.FRACTION_BITS)
        .define("ROOTS", roots(precision))
        .define(
            "WEIGHTS",
            Subband.ALL.stream()
                .map(band -> Precision.SINGLE.literal(band.weight()))
                .collect(joining(",")))
        // Vector arguments draw notes on the CPU's calling convention, which PoCL prints.
        .option("-w");
  }

  /** The distance from 1 to the next number, to which all rounding is in proportion. */
  static double epsilon(Precision precision) {
    return precision == Precision.SINGLE ? Math.ulp(1f) : Math.ulp(1.0);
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
