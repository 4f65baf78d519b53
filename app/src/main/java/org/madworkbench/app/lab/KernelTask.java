package org.madworkbench.app.lab;

import java.time.Duration;
import org.madworkbench.kernels.lab.EditCheck;
import org.madworkbench.kernels.lab.Programs;
import org.madworkbench.kernels.lab.VariantBenchmark;
import org.madworkbench.kernels.runtime.Context;
import org.madworkbench.kernels.runtime.Device;
import org.madworkbench.kernels.variant.Settings;
import org.madworkbench.kernels.variant.Variant;

/**
 * One variant to run in a {@link KernelProcess}.
 *
 * @param budget how long each measurement is repeated for
 */
public record KernelTask(
    Device device,
    Variant variant,
    Settings settings,
    LabInput input,
    int threads,
    Duration budget) {
  /** What the other process does with a task. */
  enum Kind {
    /** Gives an {@link EditCheck}. */
    CHECK,
    /** Gives a {@link VariantResult}. */
    BENCHMARK
  }

  /** Runs it in this process. */
  Object run(Kind kind, Context context) {
    return switch (kind) {
      case CHECK -> EditCheck.run(context, variant, settings, input.load(), budget);
      case BENCHMARK ->
          new VariantBenchmark(input.load(), threads, budget)
              .run(context, variant, settings, Programs.COMPILED);
    };
  }
}
