package org.madworkbench.app.lab;

import org.madworkbench.kernels.runtime.Device;
import org.madworkbench.kernels.runtime.Devices;
import org.madworkbench.kernels.variant.Variants;
import org.madworkbench.testing.Prerequisites;

/** Edits of a sound variant. Run those that hang or crash only on a CPU device. */
public final class FaultyKernels {
  public static final String HANGS = "while (*(volatile global float *)pixels >= 0) {}";
  public static final String CRASHES = "statistics[(long)end << 36] = 1;";
  public static final String SKIPS_A_COLUMN = "if (block % columns == 3) return;";
  public static final String DOES_NOT_BUILD = "int broken = nothing;";

  private static final String PLACE = "  if (block >= end) return;\n";

  private FaultyKernels() {}

  /** The source of {@code unrolled}, with this line in its kernel. */
  public static String with(String line) {
    return Variants.named("unrolled").text().replace(PLACE, PLACE + line + "\n");
  }

  /** Where {@link #with} puts its line, counting from 1. */
  public static int line() {
    return with("here").lines().toList().indexOf("here") + 1;
  }

  /** A hung GPU would take the desktop of whoever runs the tests with it. */
  public static Device requireCpu() {
    Prerequisites.require(
        !Devices.all().isEmpty() && Devices.get(0).type() == Device.Type.CPU,
        "a CPU as the first OpenCL device");
    return Devices.get(0);
  }
}
