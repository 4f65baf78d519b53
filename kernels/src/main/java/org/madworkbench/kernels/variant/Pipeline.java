package org.madworkbench.kernels.variant;

import java.util.List;
import org.madworkbench.kernels.runtime.Device;
import org.madworkbench.kernels.runtime.ProgramSource;
import org.madworkbench.mad.CellGrid;

/** Single work-items in a line, each on its own queue, joined by channels. */
record Pipeline(int subbandsTogether, List<Stage> stages) implements Structure {
  /** A kernel and the channels to the next one, in the order of its parameters. */
  record Stage(String name, List<Channel> outputs) {}

  /** A channel's traffic. The sizes are those of the types in the kernels' source. */
  record Channel(int packetBytes, int packetsPerUnit) {}

  private static final Channel STOPS = new Channel(Integer.BYTES, 1);
  private static final Channel CELLS = new Channel(4 * Integer.BYTES, 1);

  static final Pipeline COORDINATES =
      new Pipeline(1, List.of(stage("control", CELLS, STOPS), stage("statistics")));
  static final Pipeline PIXELS_AND_STOPS =
      new Pipeline(
          1,
          List.of(
              stage("reader", rows(1), STOPS),
              stage("statistics", results(1), STOPS),
              stage("writer")));
  static final Pipeline PIXELS = dataDriven(1);
  static final Pipeline PIXEL_PAIRS = dataDriven(2);

  private static Pipeline dataDriven(int lanes) {
    return new Pipeline(
        lanes,
        List.of(
            stage("reader", rows(lanes)), stage("statistics", results(lanes)), stage("writer")));
  }

  private static Stage stage(String name, Channel... outputs) {
    return new Stage(name, List.of(outputs));
  }

  private static Channel rows(int lanes) {
    return new Channel(CellGrid.BLOCK * lanes * Float.BYTES, CellGrid.BLOCK);
  }

  private static Channel results(int lanes) {
    return new Channel(4 * lanes * Float.BYTES, 1);
  }

  @Override
  public Launcher open(Rig rig, Settings settings) {
    return new PipelineLauncher(rig, stages);
  }

  @Override
  public BlockWork work(Device device, Settings settings, CellGrid grid) {
    int packetBytes =
        stages.stream()
            .flatMap(stage -> stage.outputs().stream())
            .mapToInt(channel -> channel.packetBytes() * channel.packetsPerUnit())
            .sum();
    // Only Intel's channels are wires. Pipes and buffers are written to memory and read back.
    double passed =
        Transport.of(device) == Transport.INTEL_CHANNELS
            ? 0
            : (double) packetBytes / subbandsTogether;
    // A reader fetches each block once, and both passes work on the copy that it sends.
    int passes = equals(COORDINATES) ? 2 : 1;
    return new BlockWork(
        passes * BlockWork.BLOCK_BYTES + passed,
        BlockWork.RESULT_BYTES + passed,
        BlockWork.TWO_PASSES.operations());
  }

  @Override
  public int firstSlice() {
    return 64;
  }

  @Override
  public ProgramSource configure(ProgramSource source, Device device, Settings settings) {
    Transport transport = Transport.of(device);
    ProgramSource configured = source.define(transport.name(), 1);
    return transport == Transport.PIPES ? configured.option("-cl-std=CL2.0") : configured;
  }
}
