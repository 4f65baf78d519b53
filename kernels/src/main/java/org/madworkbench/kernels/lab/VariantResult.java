package org.madworkbench.kernels.lab;

import java.util.Optional;
import org.madworkbench.kernels.runtime.Device;
import org.madworkbench.kernels.variant.BlockWork;
import org.madworkbench.kernels.variant.Transport;
import org.madworkbench.kernels.variant.Variant;
import org.madworkbench.mad.CellGrid;
import org.madworkbench.table.Row;

/**
 * One variant's line in the benchmark. Times are in milliseconds.
 *
 * @param javaMillis one subband on one Java thread
 * @param javaPairMillis the whole pair on the {@code java} engine
 */
public record VariantResult(
    Device device,
    Variant variant,
    CellGrid grid,
    Trial trial,
    Optional<PairTime> pair,
    double javaMillis,
    double javaPairMillis) {

  /** The columns of {@link #row} that people want to read. */
  public static final String BRIEF_COLUMNS =
      "variant verified median_ms spread_ms upload_ms kernel_ms download_ms rest_ms speedup"
          + " pair_ms pair_basis build_ms transport";

  /** The whole pair on {@code hybrid}: estimated only where measuring would take too long. */
  public record PairTime(double millis, boolean measured) {}

  /** A timed variant's counted work, and the rates that its kernel time makes of that. */
  public record Throughput(BlockWork work, double gbPerSecond, double gflops) {}

  public Optional<BlockWork> work() {
    return variant.work(device, trial.settings(), grid);
  }

  public Optional<Throughput> throughput() {
    return trial
        .time()
        .filter(time -> time.kernel() > 0)
        .map(time -> grid.cells() / time.kernel() / 1e6)
        .flatMap(
            blocksPerNano ->
                work()
                    .map(
                        work ->
                            new Throughput(
                                work,
                                work.bytes() * blocksPerNano,
                                work.operations() * blocksPerNano)));
  }

  public Row row() {
    Optional<SubbandTime> time = trial.time();
    Row row =
        Rows.of("subband", "hybrid", device.name(), variant.name(), grid)
            .put("transport", variant.transport(device).map(Transport::label).orElse(""))
            .putAll(Rows.timing(time.map(SubbandTime::wall)))
            .putAll(Rows.parts(time))
            .put("speedup", time.map(t -> javaMillis / t.wall().median()).orElse(Double.NaN))
            .put("java_ms", javaMillis)
            .put("pair_ms", pair.map(PairTime::millis).orElse(Double.NaN))
            .put("pair_basis", pair.map(p -> p.measured() ? "measured" : "estimated").orElse(""))
            .put("java_pair_ms", javaPairMillis)
            .put(
                "build_ms",
                trial
                    .build()
                    .filter(b -> !b.time().isZero())
                    .map(b -> b.time().toNanos() / 1e6)
                    .orElse(Double.NaN))
            .put("build_cached", trial.build().map(Trial.Build::cached).orElse(false))
            .put("settings", trial.settings().toString());
    return row.put("error", trial.failure().orElse(""));
  }
}
