package org.madworkbench.kernels.lab;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.madworkbench.kernels.hybrid.DeviceThread;
import org.madworkbench.kernels.runtime.Context;
import org.madworkbench.kernels.runtime.Device;
import org.madworkbench.kernels.runtime.DeviceException;
import org.madworkbench.kernels.variant.Batch;
import org.madworkbench.kernels.variant.Knob;
import org.madworkbench.kernels.variant.Settings;
import org.madworkbench.kernels.variant.Variant;
import org.madworkbench.kernels.variant.VariantRunner;
import org.madworkbench.mad.CellGrid;
import org.madworkbench.mad.Subband;
import org.madworkbench.table.Row;

/**
 * The block statistics of one pair, shared between Java and a device that work at the same time.
 */
public record Split(
    Device device, Variant variant, CellGrid grid, Model model, List<Point> points) {
  private static final int SUBBANDS = Subband.ALL.size();
  private static final int SUBBANDS_PER_STEP = 2;

  /** How many shares a sweep measures. */
  public static final int POINTS = SUBBANDS / SUBBANDS_PER_STEP + 1;

  /** The columns of {@link #rows} that people want to read. */
  public static final String BRIEF_COLUMNS = "device_share median_ms spread_ms model_ms";

  /** Each side's milliseconds for all of a pair's subbands, measured with the other side idle. */
  public record Model(double cpu, double device, double transfer) {
    /** The expected time when the device takes this share. */
    public double at(double share) {
      return Math.max((1 - share) * cpu, share * device) + share * transfer;
    }
  }

  /** The measured time when the device takes this share, from 0 to 1. */
  public record Point(double share, Timing time) {}

  /** Sweeps the device's share in tenths. A wrong variant throws {@link DeviceException}. */
  public static Split run(
      Context context,
      Variant variant,
      Settings settings,
      Workload workload,
      int threads,
      Duration budget,
      Consumer<String> progress) {
    Samples samples = new Samples(workload);
    // One launch takes a subband of both images.
    Settings paired = settings.with(Knob.SUBBANDS_PER_LAUNCH, 2);
    Trial alone = new TestBench(context, Programs.COMPILED, samples, budget).run(variant, paired);
    SubbandTime time =
        alone
            .time()
            .orElseThrow(() -> new DeviceException(variant + ": " + alone.failure().orElseThrow()));
    int count = VariantBenchmark.SUBBANDS_OF_A_PAIR;
    Model model =
        new Model(
            count * samples.timeInJava(threads, budget.multipliedBy(3)).median(),
            count * time.kernel(),
            count * Math.max(0, time.wall().median() - time.kernel()));

    List<Point> points = new ArrayList<>();
    Runnable java = samples.inJava(threads);
    try (VariantRunner runner = new VariantRunner(context, variant, paired);
        Batch batch = samples.batch(context, 2);
        DeviceThread device = new DeviceThread()) {
      for (int onDevice = 0; onDevice <= SUBBANDS; onDevice += SUBBANDS_PER_STEP) {
        progress.accept(onDevice + " of " + SUBBANDS + " subbands on the device");
        Runnable devicePart = repeated(onDevice, () -> runner.run(batch));
        Runnable javaPart = repeated(2 * (SUBBANDS - onDevice), java);
        Timing both = Timing.of(budget, () -> together(device, devicePart, javaPart));
        points.add(new Point((double) onDevice / SUBBANDS, both));
      }
    }
    return new Split(context.device(), variant, workload.grid(), model, List.copyOf(points));
  }

  private static Runnable repeated(int times, Runnable work) {
    return () -> {
      for (int i = 0; i < times; i++) {
        work.run();
      }
    };
  }

  private static void together(DeviceThread device, Runnable devicePart, Runnable javaPart) {
    try (DeviceThread.Tasks tasks = device.tasks()) {
      tasks.send(devicePart);
      javaPart.run();
      tasks.awaitOldest();
    }
  }

  public List<Row> rows() {
    return points.stream()
        .map(
            point ->
                Rows.of("split", "hybrid", device.name(), variant.name(), grid)
                    .put("device_share", point.share)
                    .putAll(Rows.timing(Optional.of(point.time)))
                    .put("model_ms", model.at(point.share)))
        .toList();
  }

  /** A sentence on the best share, and the model's terms. */
  public String verdict() {
    Point best = Collections.min(points, Comparator.comparingDouble(point -> point.time.median()));
    return "Fastest with "
        + Math.round(100 * best.share)
        + "% on the device. Alone, Java takes "
        + Timing.text(model.cpu)
        + ", the kernels "
        + Timing.text(model.device)
        + " and the transfers "
        + Timing.text(model.transfer)
        + ".";
  }
}
