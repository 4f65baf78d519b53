package org.madworkbench.app.ui.kernels;

import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import org.madworkbench.kernels.lab.Workload;
import org.madworkbench.kernels.runtime.Device;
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
    Input input,
    boolean wholeGrid,
    Duration budget) {

  /** The images to work on. */
  sealed interface Input {
    /** Slow, so not for the event thread. */
    Workload load();
  }

  /** A made-up pair. */
  record Size(CellGrid grid) implements Input {
    @Override
    public Workload load() {
      return Workload.synthetic(grid);
    }

    @Override
    public String toString() {
      return grid.toString();
    }
  }

  /** The user's own pair, or one image against itself. */
  record Images(Path reference, Path distorted) implements Input {
    @Override
    public Workload load() {
      return Workload.read(reference, distorted);
    }

    @Override
    public String toString() {
      return String.valueOf(reference.getFileName());
    }
  }

  /** The device for experiments on one. */
  Device firstDevice() {
    return devices.get(0);
  }
}
