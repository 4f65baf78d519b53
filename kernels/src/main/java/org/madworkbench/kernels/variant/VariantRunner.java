package org.madworkbench.kernels.variant;

import java.time.Duration;
import java.util.List;
import org.madworkbench.kernels.runtime.CommandTime;
import org.madworkbench.kernels.runtime.Context;
import org.madworkbench.kernels.runtime.DeviceException;
import org.madworkbench.kernels.runtime.DriverWaits;
import org.madworkbench.kernels.runtime.Program;
import org.madworkbench.kernels.runtime.Queue;

/** A variant, compiled for a device. For one thread at a time. */
public final class VariantRunner implements AutoCloseable {
  /** What a guarded run saw besides the statistics. */
  public record Guards(boolean pixelsIntact, boolean stayedInBounds) {}

  private final Variant variant;
  private final Settings settings;
  private final Program program;
  private final Rig rig;
  private final Queue transfers;
  private final Structure.Launcher launcher;
  private final Slicer slicer;
  private final DriverWaits waits;

  /** Compiles the variant, without profiling. */
  public VariantRunner(Context context, Variant variant, Settings settings) {
    this(
        context,
        variant,
        settings,
        context.build(variant.source(context.device(), settings)),
        false);
  }

  /**
   * Takes over a program made from {@link Variant#source} with the same settings.
   *
   * @param profiling whether to record times for {@link #takeProfile}
   */
  public VariantRunner(
      Context context, Variant variant, Settings settings, Program program, boolean profiling) {
    this.variant = variant;
    this.settings = settings;
    this.program = program;
    waits = context.waits();
    rig = new Rig(context, program, variant.kernelName(), profiling);
    try {
      transfers = rig.queue(0);
      launcher = variant.structure.open(rig, settings);
    } catch (DeviceException e) {
      rig.close();
      throw e;
    }
    slicer = new Slicer(variant.structure.firstSlice(), System::nanoTime);
  }

  /**
   * Uploads the batch, measures it and downloads its statistics.
   *
   * @throws java.util.concurrent.CancellationException soon after the thread is interrupted
   */
  public void run(Batch batch) {
    if (batch.subbands() % variant.structure.subbandsTogether() != 0) {
      throw new IllegalArgumentException(
          variant + " cannot take " + batch.subbands() + " subbands");
    }
    batch.upload(transfers);
    if (!rig.hasOneQueue()) {
      // A blocking write frees the host's memory, but need not have reached the device.
      transfers.finish();
    }
    int units = variant.structure.units(batch, settings);
    slicer.run(
        units,
        (first, end) ->
            waits.run(DriverWaits.For.KERNEL, () -> runSlice(batch, first, end, units)));
  }

  private void runSlice(Batch batch, int first, int end, int units) {
    launcher.enqueue(batch, first, end);
    if (end < units || !rig.hasOneQueue()) {
      rig.finish();
    }
    if (end == units) {
      batch.download(transfers);
    }
  }

  /** Runs with the output poisoned beforehand and the buffers inspected afterwards. */
  public Guards runGuarded(Batch batch) {
    batch.poison(transfers);
    run(batch);
    return new Guards(batch.deviceHoldsThePixels(transfers), batch.canaryIsIntact(transfers));
  }

  /** The device's commands since the last call, from all of its queues. */
  public List<CommandTime> takeProfile() {
    return rig.takeProfile();
  }

  public Settings settings() {
    return settings;
  }

  /** The kernels that it launches, as its program names them. */
  public List<String> kernelNames() {
    return rig.kernelNames();
  }

  public String buildLog() {
    return program.log();
  }

  public Duration buildTime() {
    return program.buildTime();
  }

  public boolean wasCached() {
    return program.fromCache();
  }

  @Override
  public void close() {
    // After a failed launch, the stages that did start may wait for ever.
    waits.run(DriverWaits.For.KERNEL, rig::close);
  }
}
