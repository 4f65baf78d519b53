package org.madworkbench.kernels.resident;

import org.madworkbench.kernels.runtime.Context;
import org.madworkbench.kernels.runtime.Device;
import org.madworkbench.kernels.runtime.DeviceException;
import org.madworkbench.kernels.runtime.Queue;
import org.madworkbench.kernels.runtime.Range;
import org.madworkbench.parallel.Workers;

/** A started device and what the engine keeps on it. For one thread at a time. */
final class Session implements AutoCloseable {
  final Context context;
  final Queue queue;
  final DeviceShape shape;
  final Workers workers;
  final Programs programs;
  final Scratch scratch;
  final Plans plans;

  Session(Device device, DeviceShape shape, Workers workers) {
    this.shape = shape;
    this.workers = workers;
    context = device.open();
    try {
      queue = context.queue();
    } catch (DeviceException e) {
      context.close();
      throw e;
    }
    programs = new Programs(context, shape);
    scratch = new Scratch(context, queue, shape);
    plans = new Plans(shape, this::newTables, workers);
  }

  Tables newTables() {
    return new Tables(context, queue, workers);
  }

  /** The groups that a kernel of {@code FOR_EACH_ITEM} needs for each plane. */
  static int groups(int items) {
    return (items + DeviceShape.CHUNK - 1) / DeviceShape.CHUNK;
  }

  /** Launches such a kernel. */
  void launch(Plan plan, String name, int items, int planes, Object... arguments) {
    Programs.Fitted fitted = programs.kernel(plan.precision, name);
    queue.launch(
        fitted.kernel().with(arguments),
        Range.of((long) groups(items) * fitted.threads(), planes).inGroupsOf(fitted.threads(), 1));
  }

  @Override
  public void close() {
    context.close();
  }
}
