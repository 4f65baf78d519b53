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
 *
 * @param timeline that run's first {@value #MOST_COMMANDS} commands, in the order they started
 */
public record SubbandTime(
    Timing wall, double upload, double kernel, double download, List<CommandTime> timeline) {
  /**
   * A pipeline over buffers makes thousands of launches for a large image, which all look alike.
   */
  public static final int MOST_COMMANDS = 150;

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
              SubbandTime run = once(runner, batch);
              runs.add(run);
              return run.wall.median();
            });
    SubbandTime median =
        runs.stream()
            .filter(run -> run.wall.median() == wall.median())
            .reduce((a, b) -> b)
            .orElseThrow();
    return new SubbandTime(wall, median.upload, median.kernel, median.download, median.timeline);
  }

  /** One run, of a runner whose earlier commands have been taken from its profile. */
  static SubbandTime once(VariantRunner runner, Batch batch) {
    double millis = Timing.millis(() -> runner.run(batch));
    List<CommandTime> commands = runner.takeProfile();
    int subbands = batch.subbands();
    return new SubbandTime(
        new Timing(millis / subbands, 0, 1),
        busyMillis(commands, Kind.UPLOAD) / subbands,
        busyMillis(commands, Kind.KERNEL) / subbands,
        busyMillis(commands, Kind.DOWNLOAD) / subbands,
        commands.stream()
            .sorted(Comparator.comparingLong(CommandTime::start))
            .limit(MOST_COMMANDS)
            .toList());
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
