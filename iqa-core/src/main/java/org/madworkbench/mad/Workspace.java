package org.madworkbench.mad;

import java.util.ArrayList;
import java.util.List;
import org.madworkbench.image.Luma;

/** The buffers of one call at one size, kept for the next call. */
final class Workspace {
  final CellGrid grid;
  final Workers workers;
  final FilterBank filters;
  final Fourier fourier;
  final Blocks blocks;

  /** Holds whichever filtered image is on its way back from the frequency domain. */
  final double[][] plane;

  private final List<Subbands> images = new ArrayList<>();

  Workspace(CellGrid grid, FilterBank filters, Workers workers) {
    this.grid = grid;
    this.filters = filters;
    this.workers = workers;
    fourier = new Fourier(grid, workers);
    blocks = new Blocks(grid, workers);
    plane = fourier.newPlane();
  }

  /** Transforms the images. The result is valid until the next call. */
  List<Subbands> analyse(Luma... lumas) {
    images.subList(Math.min(images.size(), lumas.length), images.size()).clear();
    for (int i = 0; i < lumas.length; i++) {
      if (i == images.size()) {
        images.add(new Subbands(this));
      }
      images.get(i).load(lumas[i]);
    }
    return List.copyOf(images);
  }
}
