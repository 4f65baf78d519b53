package org.madworkbench.kernels.runtime;

import java.util.Comparator;

/**
 * What decides between devices when the user names none.
 *
 * @param version as {@code CL_DEVICE_VERSION} has it: "OpenCL MAJOR.MINOR" and the vendor's text
 * @param vendor the PCI vendor's number
 * @param sharesMemory whether it uses the host's memory, as an integrated GPU does
 */
record Standing(
    Device.Type type,
    String name,
    String version,
    int vendor,
    boolean sharesMemory,
    int computeUnits,
    long megahertz) {

  /** Dependable devices, then by type, then cards before integrated GPUs, then by speed. */
  static final Comparator<Standing> BEST_FIRST =
      Comparator.comparing((Standing device) -> !device.isDependable())
          .thenComparing(Standing::type)
          .thenComparing(Standing::sharesMemory)
          .thenComparingLong(device -> -device.gpuSpeed());

  private static final int INTEL = 0x8086;
  private static final int NVIDIA = 0x10DE;

  /**
   * The kernels need OpenCL 1.2. Mesa's llvmpipe imitates a GPU on the CPU, and may even call
   * itself one.
   */
  boolean isDependable() {
    return !version.matches("OpenCL 1\\.[01]\\b.*") && !name.startsWith("llvmpipe");
  }

  /** Lanes times clock. OpenCL counts compute units, whose width differs from vendor to vendor. */
  private long gpuSpeed() {
    int lanes =
        switch (vendor) {
          case INTEL -> 8;
          case NVIDIA -> 128;
          default -> 64;
        };
    return type == Device.Type.GPU ? megahertz * computeUnits * lanes : 0;
  }
}
