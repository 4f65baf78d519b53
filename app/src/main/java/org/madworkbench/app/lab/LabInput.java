package org.madworkbench.app.lab;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.madworkbench.kernels.lab.Workload;
import org.madworkbench.mad.CellGrid;

/**
 * The images of an experiment, described so that another process can have them too.
 *
 * @param size that of a made-up pair, if there are no files
 * @param files the reference and the distorted image, or none
 */
public record LabInput(Optional<CellGrid> size, List<Path> files) {
  public static LabInput madeUp(CellGrid size) {
    return new LabInput(Optional.of(size), List.of());
  }

  public static LabInput of(Path reference, Path distorted) {
    return new LabInput(Optional.empty(), List.of(reference, distorted));
  }

  /** Slow, so not for the event thread. */
  public Workload load() {
    return size.map(Workload::synthetic).orElseGet(() -> Workload.read(files.get(0), files.get(1)));
  }

  @Override
  public String toString() {
    return size.map(CellGrid::toString).orElseGet(() -> String.valueOf(files.get(0).getFileName()));
  }
}
