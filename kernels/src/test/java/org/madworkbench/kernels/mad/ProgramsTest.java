package org.madworkbench.kernels.mad;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.madworkbench.kernels.device.DeviceShape;
import org.madworkbench.kernels.device.FittedKernels;
import org.madworkbench.kernels.device.Precision;
import org.madworkbench.kernels.device.TestShapes;
import org.madworkbench.kernels.runtime.Context;
import org.madworkbench.kernels.runtime.Device;
import org.madworkbench.kernels.runtime.Devices;
import org.madworkbench.testing.Prerequisites;

final class ProgramsTest {
  /** PoCL compiles a kernel for any size of group, and only then says what it can launch. */
  @Test
  void kernelsThatAllowSmallerGroupsThanPlannedAreCompiledAgain() {
    Optional<Device> pocl =
        Devices.all().stream()
            .filter(device -> device.platform().startsWith("Portable"))
            .findFirst();
    Prerequisites.require(pocl.isPresent(), "PoCL");
    TestShapes.requireSharedLines(pocl.orElseThrow());
    int tooMany = 2 * pocl.orElseThrow().maxWorkGroupSize();
    DeviceShape shape =
        new DeviceShape(1, tooMany, 1, 32 << 10, 256 << 20, 1L << 30, 4L << 30, false);
    try (Context context = pocl.orElseThrow().open()) {
      FittedKernels.Fitted fitted =
          new FittedKernels(context, shape)
              .get(new MadProgram(shape, Precision.SINGLE, false), "transform");

      assertThat(fitted.threads())
          .isLessThan(tooMany)
          .isLessThanOrEqualTo(fitted.kernel().maxWorkGroupSize());
    }
  }
}
