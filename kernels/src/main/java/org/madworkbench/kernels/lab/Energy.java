package org.madworkbench.kernels.lab;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;
import org.madworkbench.kernels.runtime.DeviceException;
import org.madworkbench.mad.MadEngine;
import org.madworkbench.table.Row;

/**
 * Joules per pair, from the mean power over a loop of pairs: gross, and net of the idle machine.
 */
public final class Energy {
  public static final String NO_SENSOR =
      "this machine has no energy sensor: neither nvidia-smi nor readable RAPL counters";

  /** How long each loop is metered for, unless the user says otherwise. */
  public static final Duration LOOP = Duration.ofSeconds(3);

  private record Load(Timing pair, double meanSeconds, List<Double> watts) {}

  private Energy() {}

  /** A row for each engine and sensor. */
  public static List<Row> measure(
      List<PowerSensor> sensors,
      List<Contender> engines,
      Workload workload,
      Duration loop,
      Consumer<String> progress) {
    progress.accept("idle power");
    List<Double> idle = meter(sensors, loop, () -> LockSupport.parkNanos(10_000_000)).watts;
    Pairs pairs = new Pairs(workload);
    List<Row> rows = new ArrayList<>();
    for (Contender contender : engines) {
      progress.accept("power of " + contender.label());
      Optional<String> failure;
      try (MadEngine engine = contender.open()) {
        failure = pairs.firstDifference(engine);
        if (failure.isEmpty()) {
          Load load = meter(sensors, loop, () -> pairs.score(engine));
          for (int i = 0; i < sensors.size(); i++) {
            double watts = load.watts.get(i);
            rows.add(
                contender
                    .row("energy", workload.grid())
                    .putAll(Rows.timing(Optional.of(load.pair)))
                    .put("sensor", sensors.get(i).name())
                    .put("watts", watts)
                    .put("idle_watts", idle.get(i))
                    .put("joules", watts * load.meanSeconds)
                    .put("net_joules", (watts - idle.get(i)) * load.meanSeconds));
          }
        }
      } catch (DeviceException e) {
        failure = Optional.ofNullable(e.getMessage());
      }
      failure.ifPresent(
          why ->
              rows.add(
                  contender
                      .row("energy", workload.grid())
                      .putAll(Rows.timing(Optional.empty()))
                      .put("error", why)));
    }
    return rows;
  }

  private static Load meter(List<PowerSensor> sensors, Duration loop, Runnable work) {
    // nvidia-smi averages over the last second, so the load must already have run for a while.
    repeat(loop.dividedBy(2), work);
    List<PowerSensor.Meter> meters = sensors.stream().map(PowerSensor::start).toList();
    try {
      List<Double> millis = repeat(loop, work);
      double mean = millis.stream().mapToDouble(Double::doubleValue).average().orElseThrow();
      return new Load(
          Timing.summarise(millis),
          mean / 1e3,
          meters.stream().map(PowerSensor.Meter::watts).toList());
    } finally {
      meters.forEach(PowerSensor.Meter::close);
    }
  }

  private static List<Double> repeat(Duration time, Runnable work) {
    return Timing.repeat(time, () -> Timing.millis(work));
  }
}
