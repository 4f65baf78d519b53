package org.madworkbench.kernels.mad;

import java.util.Optional;
import org.madworkbench.image.Luma;
import org.madworkbench.kernels.device.DeviceSession;
import org.madworkbench.kernels.device.DeviceShape;
import org.madworkbench.kernels.device.Pixels;
import org.madworkbench.kernels.device.Scratch;
import org.madworkbench.kernels.device.Totals;
import org.madworkbench.kernels.runtime.Buffer;
import org.madworkbench.kernels.runtime.Queue;
import org.madworkbench.mad.Subband;

/** A started device, and what MAD keeps on it. For one thread at a time. */
final class MadSession {
  final DeviceSession device;
  final Queue queue;
  final DeviceShape shape;
  final Scratch scratch;
  final Plans plans;

  MadSession(DeviceSession device) {
    this.device = device;
    queue = device.queue;
    shape = device.shape;
    scratch = device.scratch;
    plans = new Plans(shape, device::newTables, device.workers);
  }

  /** Room for the sums of one pair's stages under this plan. */
  Totals totals(Plan plan) {
    int cellGroups = DeviceSession.groups(plan.cellItems());
    return new Totals(
        device,
        3 * DeviceSession.groups(plan.pixelItems()) + (2 * Subband.ALL.size() + 1) * cellGroups);
  }

  /** An image's luma: made on the device if a colour metric has left its source there. */
  Pixels pixels(Plan plan, Luma image, Scratch.Use use) {
    Optional<Buffer> colours = device.colours.sourceOf(image);
    if (colours.isEmpty()) {
      return Pixels.upload(device, image, use);
    }
    int count = image.width() * image.height();
    Buffer luma = scratch.buffer(use, count);
    launch(plan, "to_luma", count, 1, colours.get(), count, luma);
    return new Pixels(luma, 0);
  }

  /** Launches a kernel of {@code FOR_EACH_ITEM} in the plan's precision. */
  void launch(Plan plan, String name, int items, int planes, Object... arguments) {
    device.launch(
        device.kernels.get(new MadProgram(shape, plan.precision, true), name),
        items,
        planes,
        arguments);
  }
}
