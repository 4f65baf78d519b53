package org.madworkbench.app.lab;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.madworkbench.kernels.lab.Programs;
import org.madworkbench.kernels.lab.Roofline;
import org.madworkbench.kernels.lab.Trial;
import org.madworkbench.kernels.lab.VariantBenchmark;
import org.madworkbench.kernels.lab.VariantReport;
import org.madworkbench.kernels.lab.VariantResult;
import org.madworkbench.kernels.lab.Workload;
import org.madworkbench.kernels.runtime.Context;
import org.madworkbench.kernels.runtime.Device;
import org.madworkbench.kernels.variant.Settings;
import org.madworkbench.kernels.variant.Tunings;
import org.madworkbench.kernels.variant.Variant;
import org.madworkbench.mad.CellGrid;

/**
 * The benchmark of variants on devices: the built-in ones in this process, and a user's apart.
 *
 * @param precompiled the program of the only variant, which then has its default settings
 */
public record VariantRun(
    List<Device> devices,
    List<Variant> variants,
    LabInput input,
    int threads,
    Duration budget,
    Optional<Programs> precompiled) {

  /** Hears how the run goes. */
  public interface Listener {
    void starting(String step, int done, int steps);

    default void note(String line) {}

    default void soFar(VariantReport report) {}
  }

  public VariantReport run(Listener listener) {
    int steps = 1 + devices.size() * variants.size();
    listener.starting("Timing Java", 0, steps);
    Workload workload = input.load();
    VariantBenchmark benchmark = new VariantBenchmark(workload, threads, budget);
    List<VariantResult> results = new ArrayList<>();
    List<Roofline> rooflines = new ArrayList<>();
    for (Device device : devices) {
      try (Context context = device.open()) {
        if (precompiled.isEmpty()) {
          listener.starting("Measuring the device's limits", 1 + results.size(), steps);
          Roofline.measure(context, budget).ifPresent(rooflines::add);
        }
        for (Variant variant : variants) {
          listener.starting("Timing " + variant, 1 + results.size(), steps);
          Settings settings = settings(device, variant, workload.grid(), listener);
          results.add(
              variant.isOwn()
                  ? apart(
                      new KernelTask(device, variant, settings, input, threads, budget),
                      benchmark,
                      listener)
                  : benchmark.run(
                      context, variant, settings, precompiled.orElse(Programs.COMPILED)));
          listener.soFar(new VariantReport(List.copyOf(results), List.copyOf(rooflines)));
        }
      }
    }
    return new VariantReport(List.copyOf(results), List.copyOf(rooflines));
  }

  private Settings settings(Device device, Variant variant, CellGrid grid, Listener listener) {
    if (precompiled.isPresent()) {
      return variant.defaults(device);
    }
    Tunings.Choice choice = Tunings.standard().choose(device, variant, grid);
    choice.problem().ifPresent(listener::note);
    return choice.settings();
  }

  private static VariantResult apart(
      KernelTask task, VariantBenchmark benchmark, Listener listener) {
    KernelProcess.Outcome<VariantResult> outcome = KernelProcess.STANDARD.benchmark(task);
    outcome.printed().lines().forEach(listener::note);
    return benchmark.result(
        task.device(),
        task.variant(),
        outcome
            .result()
            .map(VariantResult::trial)
            .orElseGet(() -> Trial.of(task.settings()).failed(outcome.failure())),
        outcome.result().flatMap(VariantResult::pair));
  }
}
