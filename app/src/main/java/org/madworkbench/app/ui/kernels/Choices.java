package org.madworkbench.app.ui.kernels;

import java.time.Duration;
import java.util.List;
import org.madworkbench.app.lab.LabInput;
import org.madworkbench.kernels.runtime.Device;
import org.madworkbench.kernels.variant.Settings;
import org.madworkbench.kernels.variant.Tunings;
import org.madworkbench.kernels.variant.Variant;
import org.madworkbench.mad.CellGrid;

/**
 * What the user had chosen when an experiment started.
 *
 * @param ticked the variants to compare
 * @param selected the variant for experiments on one
 * @param budget how long each measurement is repeated for
 */
record Choices(
    List<Device> devices,
    List<Variant> ticked,
    Variant selected,
    LabInput input,
    boolean wholeGrid,
    Duration budget) {
  /** The device for experiments on one. */
  Device firstDevice() {
    return devices.get(0);
  }

  int threads() {
    return Runtime.getRuntime().availableProcessors();
  }

  /** The selected variant's settings on the first device. */
  Settings tuned(CellGrid grid) {
    return Tunings.standard().choose(firstDevice(), selected, grid).settings();
  }
}
