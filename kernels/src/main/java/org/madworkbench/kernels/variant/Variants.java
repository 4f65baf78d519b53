package org.madworkbench.kernels.variant;

import java.util.List;
import java.util.Optional;

/** Every variant. A new one is a {@code .cl} file of its name and a line here. */
public final class Variants {
  private static final List<Variant> ALL =
      List.of(
          new Variant("multi-threaded", BlockRange.PLAIN, 42.33),
          new Variant("simd", BlockRange.VECTORISED, 42.95),
          new Variant("compute-units", BlockRange.REPLICATED, 46.25),
          new Variant("unrolled-4", BlockRange.PLAIN, 11.78),
          new Variant("unrolled-8", BlockRange.PLAIN, 6.7),
          new Variant("unrolled", BlockRange.PLAIN, 4.41),
          new Variant("single-task", new SingleTask(), 19.42),
          new Variant("single-task-unrolled", new SingleTask(), 25.04),
          new Variant("channel-1", Pipeline.COORDINATES, 1.33),
          new Variant("channel-2", Pipeline.PIXELS_AND_STOPS, 3.53),
          new Variant("channel-3", Pipeline.PIXELS, 3.14),
          new Variant("channel-4", Pipeline.PIXEL_PAIRS, 1.83),
          new Variant("tiled", new Patches()));

  private Variants() {}

  public static List<Variant> all() {
    return ALL;
  }

  public static List<String> names() {
    return ALL.stream().map(Variant::name).toList();
  }

  /** The one that {@code hybrid} uses unless told otherwise. */
  public static Variant standard() {
    return named("tiled");
  }

  public static Optional<Variant> find(String name) {
    return ALL.stream().filter(variant -> variant.name().equalsIgnoreCase(name)).findFirst();
  }

  /** The variant of this name; the exception for any other name lists those that exist. */
  public static Variant named(String name) {
    return find(name)
        .orElseThrow(
            () ->
                new IllegalArgumentException(
                    "there is no variant '"
                        + name
                        + "'; choose from "
                        + String.join(", ", names())));
  }
}
