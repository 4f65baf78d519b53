package org.madworkbench.kernels.lab;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.madworkbench.kernels.runtime.CommandTime;
import org.madworkbench.kernels.runtime.CommandTime.Kind;
import org.madworkbench.kernels.variant.Batch;
import org.madworkbench.kernels.variant.VariantRunner;

/**
 * A variant's milliseconds for one subband: the wall clock, and the device's own account of the
 * median run.
 */
public record SubbandTime(Timing wall, double upload, double kernel, double download) {
  /** Launches, waits and whatever else the device does not account for. */
  public double rest() {
    return Math.max(0, wall.median() - upload - kernel - download);
  }

  static SubbandTime measure(VariantRunner runner, Batch batch, Duration budget) {
    List<SubbandTime> runs = new ArrayList<>();
    runner.takeProfile();
    Timing wall =
        Timing.ofReadings(
            budget,
            () -> {
              SubbandTime run =
                  of(Timing.millis(() -> runner.run(batch)), runner.takeProfile(), batch);
              runs.add(run);
              return run.wall.median();
            });
    SubbandTime median =
        runs.stream()
            .filter(run -> run.wall.median() == wall.median())
            .reduce((a, b) -> b)
            .orElseThrow();
    return new SubbandTime(wall, median.upload, median.kernel, median.download);
  }

  private static SubbandTime of(double millis, List<CommandTime> commands, Batch batch) {
    int subbands = batch.subbands();
    return new SubbandTime(
        new Timing(millis / subbands, 0, 1),
        busyMillis(commands, Kind.UPLOAD) / subbands,
        busyMillis(commands, Kind.KERNEL) / subbands,
        busyMillis(commands, Kind.DOWNLOAD) / subbands);
  }

  /** Counts commands that ran at the same time on several queues once. */
  static double busyMillis(List<CommandTime> commands, Kind kind) {
    long nanos = 0;
    long reached = Long.MIN_VALUE;
    for (CommandTime command :
        commands.stream()
            .filter(command -> command.kind() == kind)
            .sorted(Comparator.comparingLong(CommandTime::start))
            .toList()) {
      nanos += Math.max(0, command.end() - Math.max(command.start(), reached));
      reached = Math.max(reached, command.end());
    }
    return nanos / 1e6;
  }
}
