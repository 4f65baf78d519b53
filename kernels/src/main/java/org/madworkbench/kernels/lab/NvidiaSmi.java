package org.madworkbench.kernels.lab;

import java.time.Duration;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import org.madworkbench.io.OutsideProgram;
import org.madworkbench.io.ScratchFolder;
import org.madworkbench.table.Numbers;

/** The power of all NVIDIA cards together, sampled through {@code nvidia-smi}. */
final class NvidiaSmi implements PowerSensor {
  private static final OutsideProgram PROGRAM = new OutsideProgram("nvidia-smi", "nvidia-smi");
  private static final long PAUSE_MILLIS = 200;

  static Optional<NvidiaSmi> find() {
    return PROGRAM.isInstalled() && !Double.isNaN(sample())
        ? Optional.of(new NvidiaSmi())
        : Optional.empty();
  }

  @Override
  public String name() {
    return "GPU (nvidia-smi)";
  }

  @Override
  public Meter start() {
    DoubleSummaryStatistics samples = new DoubleSummaryStatistics();
    ScheduledExecutorService sampler = Executors.newSingleThreadScheduledExecutor();
    var unused =
        sampler.scheduleWithFixedDelay(
            () -> {
              double watts = sample();
              synchronized (samples) {
                samples.accept(watts);
              }
            },
            0,
            PAUSE_MILLIS,
            TimeUnit.MILLISECONDS);
    return new Meter() {
      @Override
      public double watts() {
        synchronized (samples) {
          return samples.getSum() / samples.getCount();
        }
      }

      @Override
      public void close() {
        sampler.shutdown();
      }
    };
  }

  private static double sample() {
    List<String> query = List.of("--query-gpu=power.draw", "--format=csv,noheader,nounits");
    try (ScratchFolder folder = ScratchFolder.create()) {
      return totalWatts(PROGRAM.run(folder, Duration.ofSeconds(10), query));
    } catch (OutsideProgram.Failure e) {
      return Double.NaN;
    }
  }

  /** Adds up a line for each card. One with no sensor prints {@code [N/A]}. */
  static double totalWatts(String printed) {
    return printed
        .lines()
        .flatMapToDouble(line -> Numbers.parse(line.strip()).stream())
        .reduce(Double::sum)
        .orElse(Double.NaN);
  }
}
