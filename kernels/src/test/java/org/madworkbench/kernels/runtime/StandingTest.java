package org.madworkbench.kernels.runtime;

import static org.assertj.core.api.Assertions.assertThat;
import static org.madworkbench.kernels.runtime.Device.Type.CPU;
import static org.madworkbench.kernels.runtime.Device.Type.GPU;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Test;

final class StandingTest {
  private static final List<Standing> BEST_FIRST =
      List.of(
          new Standing(GPU, "RTX 4090", "OpenCL 3.0 CUDA", 0x10DE, false, 128, 2520),
          new Standing(GPU, "Arc A770", "OpenCL 3.0 NEO", 0x8086, false, 512, 2400),
          new Standing(GPU, "GT 1030", "OpenCL 1.2 CUDA", 0x10DE, false, 3, 1468),
          new Standing(GPU, "Iris Xe", "OpenCL 3.0 NEO", 0x8086, true, 96, 1300),
          new Standing(CPU, "pthread", "OpenCL 1.2 PoCL", 0x1022, true, 64, 3500),
          new Standing(GPU, "Radeon RX 580", "OpenCL 1.1 Mesa 22.3.6", 0x1002, false, 36, 1340),
          new Standing(GPU, "llvmpipe (LLVM 15.0.6, 256 bits)", "OpenCL 3.0", 0, true, 8, 300));

  @Test
  void theStrongestDependableGpuComesFirst() {
    List<Standing> sorted = new ArrayList<>(BEST_FIRST);
    Collections.reverse(sorted);

    sorted.sort(Standing.BEST_FIRST);

    assertThat(sorted).isEqualTo(BEST_FIRST);
  }

  @Test
  void oldDevicesAndLlvmpipeAreNotDependable() {
    assertThat(BEST_FIRST)
        .filteredOn(device -> !device.isDependable())
        .extracting(Standing::name)
        .containsExactly("Radeon RX 580", "llvmpipe (LLVM 15.0.6, 256 bits)");
  }
}
