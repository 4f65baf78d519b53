package org.madworkbench.mad;

import java.lang.ref.SoftReference;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.madworkbench.parallel.Workers;

/** Lends workspaces, and keeps those of recent sizes so that a size is planned once. */
final class Workspaces {
  /** Older sizes go once the kept ones have this many pixels between them. */
  private static final long KEPT_PIXELS = 4_000_000;

  private static final int KEPT_SIZES = 16;

  private final Workers workers;

  /** Soft, so that idle buffers never cost a large image its memory. */
  private final Map<CellGrid, SoftReference<Plan>> plans = new LinkedHashMap<>(16, 0.75f, true);

  Workspaces(Workers workers) {
    this.workers = workers;
  }

  /** A workspace is dropped after a failure, since cancelled work may have left it half written. */
  <T> T use(CellGrid grid, Function<Workspace, T> work) {
    Plan plan = plan(grid);
    Workspace space = plan.borrow();
    T result = work.apply(space);
    plan.giveBack(space);
    return result;
  }

  synchronized void clear() {
    plans.clear();
  }

  private synchronized Plan plan(CellGrid grid) {
    SoftReference<Plan> kept = plans.get(grid);
    Plan plan = kept == null ? null : kept.get();
    if (plan == null) {
      plan = new Plan(grid, workers);
      plans.put(grid, new SoftReference<>(plan));
      long pixels = plans.keySet().stream().mapToLong(CellGrid::pixels).sum();
      Iterator<CellGrid> oldest = plans.keySet().iterator();
      while (plans.size() > 1 && (pixels > KEPT_PIXELS || plans.size() > KEPT_SIZES)) {
        pixels -= oldest.next().pixels();
        oldest.remove();
      }
    }
    return plan;
  }

  private static final class Plan {
    private final CellGrid grid;
    private final Workers workers;
    private final Deque<Workspace> idle = new ArrayDeque<>();
    private @Nullable FilterBank filters;

    Plan(CellGrid grid, Workers workers) {
      this.grid = grid;
      this.workers = workers;
    }

    synchronized Workspace borrow() {
      if (filters == null) {
        filters = new FilterBank(grid, workers);
      }
      return idle.isEmpty() ? new Workspace(grid, filters, workers) : idle.pop();
    }

    synchronized void giveBack(Workspace space) {
      idle.push(space);
    }
  }
}
