package org.madworkbench.mad;

import java.util.ArrayList;
import java.util.List;
import org.madworkbench.image.Luma;
import org.madworkbench.parallel.Workers;

/** The buffers of one call at one size, kept for the next call. */
final class Workspace {
  /** More lanes than this run out of memory bandwidth, and each costs 16 bytes a pixel. */
  private static final int MOST_LANES = 2;

  final CellGrid grid;
  final Workers workers;
  final FilterBank filters;

  /** All threads on one plane, for work that comes one transform at a time. */
  final Lane whole;

  /**
   * Threads that share a plane pass it between their caches twice per transform, so the subbands go
   * to separate lanes.
   */
  final int laneCount;

  private final Lane[] lanes;
  private final List<Subbands> images = new ArrayList<>();

  Workspace(CellGrid grid, FilterBank filters, Workers workers) {
    this.grid = grid;
    this.filters = filters;
    this.workers = workers;
    whole = new Lane(grid, filters, workers, Fourier.newPlane(grid));
    laneCount = Math.min(workers.threads(), MOST_LANES);
    lanes = new Lane[laneCount];
  }

  /** Each lane is for one thread at a time, and none may run beside {@link #whole}. */
  Lane lane(int index) {
    if (lanes[index] == null) {
      Workers share = new Workers((workers.threads() + index) / laneCount);
      lanes[index] =
          new Lane(grid, filters, share, index == 0 ? whole.plane : Fourier.newPlane(grid));
    }
    return lanes[index];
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
