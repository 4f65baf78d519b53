package org.madworkbench.kernels.hybrid;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.Function;
import org.madworkbench.image.Luma;
import org.madworkbench.kernels.runtime.CallGate;
import org.madworkbench.kernels.runtime.Context;
import org.madworkbench.kernels.runtime.Device;
import org.madworkbench.kernels.runtime.Devices;
import org.madworkbench.kernels.variant.Settings;
import org.madworkbench.kernels.variant.Tunings;
import org.madworkbench.kernels.variant.Variant;
import org.madworkbench.kernels.variant.VariantRunner;
import org.madworkbench.kernels.variant.Variants;
import org.madworkbench.mad.CellGrid;
import org.madworkbench.mad.Detail;
import org.madworkbench.mad.HostEngine;
import org.madworkbench.mad.MadEngine;
import org.madworkbench.mad.MadResult;
import org.madworkbench.mad.PreparedReference;

/**
 * MAD with detection and filtering in Java, and block statistics by an OpenCL variant, which runs
 * while Java filters the next subband. The {@code java} engine scores a pair again if its
 * appearance is so near 0 that the blend would magnify the variant's rounding.
 */
public final class HybridEngine implements MadEngine {
  public static final String NAME = "hybrid";

  private final HostEngine host;

  private final DeviceStatistics statistics;
  private final Runnable release;

  /** Java writes straight into the device's pinned memory, so closing under a call would crash. */
  private final CallGate gate = new CallGate("the engine");

  private HybridEngine(int threads, DeviceStatistics statistics, Runnable release) {
    host = new HostEngine(NAME, threads, statistics, VariantError::of);
    this.statistics = statistics;
    this.release = release;
  }

  /** As a user asks for it: by default the first device, and {@code tiled}. */
  public static HybridEngine open(OptionalInt device, Optional<String> variant, int threads) {
    Variant chosen = variant.map(Variants::named).orElseGet(Variants::standard);
    return open(Devices.select(device), chosen, threads, Tunings.standard());
  }

  /** Starts the device. The variant is compiled at its first use, with its tuned settings. */
  public static HybridEngine open(Device device, Variant variant, int threads, Tunings tunings) {
    Context context = device.open();
    return new HybridEngine(
        threads,
        new DeviceStatistics(
            context,
            variant,
            grid -> tunings.choose(device, variant, grid),
            settings -> new VariantRunner(context, variant, settings)),
        context::close);
  }

  /** Borrows a runner and its context, which stay open when the engine is closed. */
  public static HybridEngine borrowing(
      Context context, Variant variant, VariantRunner runner, int threads) {
    Tunings.Choice fixed = new Tunings.Choice(runner.settings(), false, Optional.empty());
    Function<Settings, VariantRunner> always = settings -> runner;
    return new HybridEngine(
        threads, new DeviceStatistics(context, variant, grid -> fixed, always), () -> {});
  }

  @Override
  public MadResult score(Luma reference, Luma distorted, Detail detail) {
    return gate.call(() -> withNotes(host.score(reference, distorted, detail), reference));
  }

  @Override
  public PreparedReference prepare(Luma reference) {
    PreparedReference prepared = gate.call(() -> host.prepare(reference));
    return new PreparedReference() {
      @Override
      public MadResult score(Luma distorted, Detail detail) {
        return gate.call(() -> withNotes(prepared.score(distorted, detail), reference));
      }

      @Override
      public void close() {
        prepared.close();
      }
    };
  }

  /** The names of the kernels that have run. */
  Set<String> kernelNames() {
    return statistics.kernelNames();
  }

  private MadResult withNotes(MadResult result, Luma reference) {
    List<String> notes = new ArrayList<>(result.notes());
    notes.addAll(statistics.notes(CellGrid.of(reference)));
    return new MadResult(
        result.scores(), result.maps(), result.timings(), result.engine(), List.copyOf(notes));
  }

  @Override
  public void close() {
    gate.close(
        () -> {
          host.close();

          release.run();
        });
  }
}
