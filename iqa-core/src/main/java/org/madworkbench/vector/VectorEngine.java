package org.madworkbench.vector;

import java.util.function.Supplier;
import org.madworkbench.mad.Analyser;
import org.madworkbench.mad.CellGrid;
import org.madworkbench.mad.HostEngine;
import org.madworkbench.parallel.Workers;

/** MAD in plain Java and double precision, with many lines side by side in vector registers. */
public final class VectorEngine extends HostEngine {
  public static final String NAME = "vector";

  /** Far more than two transforms in double differ by, so that this engine stays within 1e-6. */
  private static final double APPEARANCE_ERROR = 1e-6;

  /** A ribbon is narrower than this, and at least {@link #RIBBON_RATIO} times as long. */
  private static final int RIBBON_WIDTH = 200;

  private static final int RIBBON_RATIO = 5;

  /** Uses every core. */
  public VectorEngine() {
    this(Runtime.getRuntime().availableProcessors());
  }

  /** Uses at most this many threads for each call. The scores do not depend on it. */
  public VectorEngine(int threads) {
    super(NAME, threads, VectorEngine::plan, (reference, distorted) -> APPEARANCE_ERROR);
  }

  /** A ribbon has too few long lines to fill the lanes, and is quicker one line at a time. */
  private static Supplier<Analyser> plan(CellGrid grid, Workers workers) {
    int narrow = Math.min(grid.width(), grid.height());
    boolean ribbon =
        narrow < RIBBON_WIDTH && Math.max(grid.width(), grid.height()) >= RIBBON_RATIO * narrow;
    if (ribbon) {
      return Analyser.Maker.lineByLine().plan(grid, workers);
    }
    PlaneLayout layout = new PlaneLayout(grid, workers.threads());
    PanelFilters filters = new PanelFilters(layout, workers);
    return () -> new VectorAnalyser(layout, filters, workers);
  }
}
