package org.madworkbench.kernels.resident;

import org.madworkbench.kernels.device.TestShapes;
import org.madworkbench.kernels.runtime.Device;
import org.madworkbench.kernels.runtime.TestDevices;
import org.madworkbench.mad.MadEngine;
import org.madworkbench.metric.ColourMetricsContract;

/** The code that a GPU runs, on whatever device there is. */
final class GpuShapedColourMetricsTest extends ColourMetricsContract {
  @Override
  protected MadEngine open() {
    Device device = TestDevices.get();
    return new OpenClEngine(device, TestShapes.smallGpu(device), 2);
  }

  @Override
  protected String engineName() {
    return OpenClEngine.NAME;
  }
}
