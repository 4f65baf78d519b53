package org.madworkbench.kernels.variant;

import java.util.ArrayList;
import java.util.List;
import org.madworkbench.kernels.runtime.Buffer;
import org.madworkbench.kernels.runtime.CommandTime;
import org.madworkbench.kernels.runtime.Context;
import org.madworkbench.kernels.runtime.Device;
import org.madworkbench.kernels.runtime.Kernel;
import org.madworkbench.kernels.runtime.Program;
import org.madworkbench.kernels.runtime.Queue;
import org.madworkbench.kernels.runtime.Resource;

/** Owns what one runner has on the device. */
final class Rig implements AutoCloseable {
  private final Context context;
  private final Program program;
  private final String kernelName;
  private final boolean profiling;
  private final List<Queue> queues = new ArrayList<>();
  private final List<String> kernelNames = new ArrayList<>();
  private final List<Resource> others = new ArrayList<>();

  Rig(Context context, Program program, String kernelName, boolean profiling) {
    this.context = context;
    this.program = own(program);
    this.kernelName = kernelName;
    this.profiling = profiling;
  }

  Device device() {
    return context.device();
  }

  /** Queue 0 also carries the transfers. */
  Queue queue(int index) {
    while (queues.size() <= index) {
      queues.add(profiling ? context.profilingQueue() : context.queue());
    }
    return queues.get(index);
  }

  boolean hasOneQueue() {
    return queues.size() == 1;
  }

  Kernel kernel() {
    return named(kernelName);
  }

  Kernel kernel(String stage) {
    return named(kernelName + "_" + stage);
  }

  List<String> kernelNames() {
    return List.copyOf(kernelNames);
  }

  private Kernel named(String name) {
    kernelNames.add(name);
    return own(program.kernel(name));
  }

  Buffer buffer(long bytes) {
    return own(context.buffer(bytes));
  }

  Buffer pipe(int packetBytes, int packets) {
    return own(context.pipe(packetBytes, packets));
  }

  /** Starts every queue before it waits for any, since their kernels may wait for each other. */
  void finish() {
    queues.forEach(Queue::flush);
    queues.forEach(Queue::finish);
  }

  List<CommandTime> takeProfile() {
    return queues.stream().flatMap(queue -> queue.takeProfile().stream()).toList();
  }

  private <T extends Resource> T own(T resource) {
    others.add(resource);
    return resource;
  }

  @Override
  public void close() {
    queues.forEach(Resource::close);
    others.forEach(Resource::close);
  }
}
