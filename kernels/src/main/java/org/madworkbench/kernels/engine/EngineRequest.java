package org.madworkbench.kernels.engine;

import java.util.Optional;
import java.util.OptionalInt;

/**
 * A user's choice of engine. With {@code auto}, naming a variant means {@code hybrid}, and naming
 * only a device means {@code opencl}.
 *
 * @param device an index as {@code iqa devices} lists it; the first device if absent
 * @param variant the block-statistics kernel of {@code hybrid}
 * @param threads the most Java threads that one pair may use
 */
public record EngineRequest(
    EngineKind kind, OptionalInt device, Optional<String> variant, int threads) {
  /** That engine with its defaults. */
  public static EngineRequest of(EngineKind kind) {
    return new EngineRequest(
        kind, OptionalInt.empty(), Optional.empty(), Runtime.getRuntime().availableProcessors());
  }

  /** The engine that this request means. */
  public EngineKind effectiveKind() {
    if (kind != EngineKind.AUTO) {
      return kind;
    }
    if (variant.isPresent()) {
      return EngineKind.HYBRID;
    }
    return device.isPresent() ? EngineKind.OPENCL : EngineKind.AUTO;
  }
}
