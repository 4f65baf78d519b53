package org.madworkbench.kernels.variant;

import java.util.ArrayList;
import java.util.List;
import org.madworkbench.kernels.runtime.Buffer;
import org.madworkbench.kernels.runtime.Event;
import org.madworkbench.kernels.runtime.Kernel;
import org.madworkbench.kernels.runtime.Queue;
import org.madworkbench.kernels.runtime.Range;
import org.madworkbench.kernels.variant.Pipeline.Stage;

/**
 * Runs a pipeline's stages. Intel's channels block, so their stages simply start together. Pipes
 * and buffers come in two sets that take turns, a chunk at a time: one stage fills a set while the
 * next empties the other, and events keep them in step.
 */
final class PipelineLauncher implements Structure.Launcher {
  private static final int CHUNK = 512;
  private static final int SETS = 2;

  private final Rig rig;
  private final Transport transport;
  private final int stages;

  /** By set and stage, with their channels bound. */
  private final Kernel[][] kernels;

  PipelineLauncher(Rig rig, List<Stage> stages) {
    this.rig = rig;
    this.stages = stages.size();
    transport = Transport.of(rig.device());
    rig.queue(stages.size() - 1);
    kernels = new Kernel[transport == Transport.INTEL_CHANNELS ? 1 : SETS][];
    for (int set = 0; set < kernels.length; set++) {
      kernels[set] = connect(stages);
    }
  }

  private Kernel[] connect(List<Stage> line) {
    List<Kernel> connected = new ArrayList<>();
    List<Buffer> inputs = List.of();
    for (Stage stage : line) {
      Kernel kernel = rig.kernel(stage.name());
      List<Buffer> outputs =
          transport == Transport.INTEL_CHANNELS
              ? List.of()
              : stage.outputs().stream().map(this::allocate).toList();
      int argument = Batch.ARGUMENTS;
      for (List<Buffer> channels : List.of(inputs, outputs)) {
        for (Buffer channel : channels) {
          kernel.set(argument++, channel);
        }
      }
      connected.add(kernel);
      inputs = outputs;
    }
    return connected.toArray(Kernel[]::new);
  }

  private Buffer allocate(Pipeline.Channel channel) {
    int packets = CHUNK * channel.packetsPerUnit();
    return transport == Transport.PIPES
        ? rig.pipe(channel.packetBytes(), packets)
        : rig.buffer((long) channel.packetBytes() * packets);
  }

  @Override
  public void enqueue(Batch batch, int first, int end) {
    if (transport == Transport.INTEL_CHANNELS) {
      for (int stage = 0; stage < stages; stage++) {
        rig.queue(stage).launch(batch.bind(kernels[0][stage], first, end), Range.TASK);
      }
    } else {
      enqueueChunks(batch, first, end);
    }
  }

  private void enqueueChunks(Batch batch, int first, int end) {
    List<Event> done = new ArrayList<>();
    try {
      for (int chunk = 0, from = first; from < end; chunk++, from += CHUNK) {
        for (int stage = 0; stage < stages; stage++) {
          Queue queue = rig.queue(stage);
          if (stage > 0) {
            Event inputFilled = done.get(chunk * stages + stage - 1);
            queue.after(inputFilled);
          }
          if (stage < stages - 1 && chunk >= SETS) {
            Event outputEmptied = done.get((chunk - SETS) * stages + stage + 1);
            queue.after(outputEmptied);
          }
          Kernel kernel = kernels[chunk % SETS][stage];
          queue.launch(batch.bind(kernel, from, Math.min(end, from + CHUNK)), Range.TASK);
          done.add(queue.mark());
        }
      }
    } finally {
      done.forEach(Event::close);
    }
  }
}
