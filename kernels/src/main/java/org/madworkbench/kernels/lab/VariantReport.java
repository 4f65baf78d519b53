package org.madworkbench.kernels.lab;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.madworkbench.kernels.variant.BlockWork;
import org.madworkbench.kernels.variant.Transport;
import org.madworkbench.mad.CellGrid;
import org.madworkbench.table.Cell;
import org.madworkbench.table.Row;

/**
 * Variants' results for one workload, and the limits of the devices that they ran on.
 *
 * @param results at least one
 */
public record VariantReport(List<VariantResult> results, List<Roofline> rooflines) {
  /** The columns of {@link #rows} that say why a variant is as fast as it is. */
  public static final String WHY_COLUMNS =
      "variant kernel_ms bytes_read bytes_written operations gb_per_s copy_share gflops peak_share";

  public CellGrid grid() {
    return results.get(0).grid();
  }

  public boolean hasSeveralDevices() {
    return results.stream().map(VariantResult::device).distinct().count() > 1;
  }

  public List<Row> rows() {
    return results.stream().map(this::row).toList();
  }

  private Row row(VariantResult result) {
    Optional<BlockWork> work = result.work();
    Optional<Roofline> roof =
        rooflines.stream().filter(r -> r.device().equals(result.device())).findFirst();
    double bandwidth =
        result.throughput().map(VariantResult.Throughput::gbPerSecond).orElse(Double.NaN);
    double gflops = result.throughput().map(VariantResult.Throughput::gflops).orElse(Double.NaN);
    double copyRate = roof.map(Roofline::copyRate).orElse(Double.NaN);
    double peak = roof.map(Roofline::peak).orElse(Double.NaN);
    return result
        .row()
        .put("bytes_read", rounded(work.map(BlockWork::bytesRead)))
        .put("bytes_written", rounded(work.map(BlockWork::bytesWritten)))
        .put("operations", rounded(work.map(BlockWork::operations)))
        .put("gb_per_s", bandwidth)
        .put("copy_gb_per_s", copyRate)
        .put("copy_share", bandwidth / copyRate)
        .put("gflops", gflops)
        .put("peak_gflops", peak)
        .put("peak_share", gflops / peak);
  }

  private static Cell rounded(Optional<Double> count) {
    return count.<Cell>map(value -> new Cell.Whole(Math.round(value))).orElse(Cell.EMPTY);
  }

  private Stream<VariantResult> timed() {
    return results.stream().filter(result -> result.trial().verified());
  }

  /** Names the fastest, and what Java takes. */
  public String summary() {
    VariantResult any = results.get(0);
    String fastest =
        timed()
            .min(
                Comparator.comparingDouble(
                    result -> result.trial().time().orElseThrow().wall().median()))
            .map(result -> "Fastest: " + result.variant() + ". ")
            .orElse("");
    String transports =
        timed()
            .flatMap(result -> result.variant().transport(result.device()).stream())
            .distinct()
            .map(Transport::label)
            .collect(Collectors.joining(" and "));
    return fastest
        + "One Java thread takes "
        + Timing.text(any.javaMillis())
        + " a subband, and the java engine "
        + Timing.text(any.javaPairMillis())
        + " a pair."
        + (transports.isEmpty()
            ? ""
            : " Channels ran over " + transports + ", with unrolled's arithmetic.");
  }

  /** Each device's limits, and how to read a rate beyond them. */
  public String limits() {
    if (rooflines.isEmpty()) {
      return "The device's limits could not be measured.";
    }
    return rooflines.stream()
            .map(
                roof ->
                    (hasSeveralDevices() ? "Device " + roof.device().index() : "The device")
                        + " copies at "
                        + Timing.digits(roof.copyRate())
                        + " GB/s and computes at "
                        + Timing.digits(roof.peak())
                        + " GFLOP/s. ")
            .collect(Collectors.joining())
        + "A kernel that beats the copy rate is being served by caches.";
  }
}
