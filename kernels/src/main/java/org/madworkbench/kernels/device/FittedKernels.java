package org.madworkbench.kernels.device;

import java.util.HashMap;
import java.util.Map;
import org.madworkbench.kernels.runtime.Context;
import org.madworkbench.kernels.runtime.Kernel;
import org.madworkbench.kernels.runtime.Program;
import org.madworkbench.kernels.runtime.ProgramSource;

/** Builds each program on first use, for groups as large as its kernels allow. */
public final class FittedKernels {
  /** One of a metric's programs. Equal recipes share a build, so implement it as a record. */
  public interface Recipe {
    /** The source for groups of this many work-items. */
    ProgramSource source(int threads);
  }

  /** A kernel, and the size of the groups that it was compiled for. */
  public record Fitted(Kernel kernel, int threads) {}

  private record Build(Recipe recipe, int threads) {}

  private record Name(Recipe recipe, String kernel) {}

  private final Context context;
  private final DeviceShape shape;
  private final Map<Build, Program> programs = new HashMap<>();
  private final Map<Name, Fitted> kernels = new HashMap<>();

  public FittedKernels(Context context, DeviceShape shape) {
    this.context = context;
    this.shape = shape;
  }

  public Fitted get(Recipe recipe, String kernel) {
    return kernels.computeIfAbsent(new Name(recipe, kernel), name -> fit(name, shape.threads()));
  }

  /** A kernel that needs many registers may allow smaller groups than its device does. */
  private Fitted fit(Name name, int threads) {
    Kernel kernel =
        programs
            .computeIfAbsent(
                new Build(name.recipe, threads),
                absent -> context.build(name.recipe.source(threads)))
            .kernel(name.kernel);
    int allowed = Integer.highestOneBit(Math.max(1, kernel.maxWorkGroupSize()));
    if (threads <= allowed) {
      return new Fitted(kernel, threads);
    }
    kernel.close();
    return fit(name, allowed);
  }
}
