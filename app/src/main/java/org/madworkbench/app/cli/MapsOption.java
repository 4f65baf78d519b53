package org.madworkbench.app.cli;

import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.madworkbench.metric.Metrics;
import org.madworkbench.metric.Selection;
import picocli.CommandLine.Option;

/** The mixin for {@code --maps}. */
final class MapsOption {
  @Option(
      names = "--maps",
      paramLabel = "DIR",
      order = 21,
      description =
          "Save where MAD's stages and Butteraugli found damage, as PNG and as raw floats (PFM).")
  @Nullable Path folder;

  Optional<Path> folder() {
    return Optional.ofNullable(folder);
  }

  /** The selection, with MAD if maps are wanted. */
  Selection addedTo(Selection chosen) {
    return folder == null || chosen.metrics().contains(Metrics.MAD)
        ? chosen
        : chosen.and(Metrics.MAD);
  }
}
