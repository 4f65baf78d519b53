package org.madworkbench.mad;

import java.lang.ref.SoftReference;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.madworkbench.parallel.Workers;

/** Lends analysers, and keeps those of recent sizes so that a size is planned once. */
final class Analysers {
  /** Older sizes go once the kept ones have this many pixels between them. */
  private static final long KEPT_PIXELS = 4_000_000;

  private static final int KEPT_SIZES = 16;

  private final Analyser.Maker maker;
  private final Workers workers;

  /** Soft, so that idle buffers never cost a large image its memory. */
  private final Map<CellGrid, SoftReference<Plan>> plans = new LinkedHashMap<>(16, 0.75f, true);

  Analysers(Analyser.Maker maker, Workers workers) {
    this.maker = maker;
    this.workers = workers;
  }

  /** An analyser is dropped after a failure, since cancelled work may have left it half written. */
  <T> T use(CellGrid grid, Function<Analyser, T> work) {
    Plan plan = plan(grid);
    Analyser analyser = plan.borrow();
    T result = work.apply(analyser);
    plan.giveBack(analyser);
    return result;
  }

  synchronized void close() {
    plans.clear();
    maker.close();
  }

  private synchronized Plan plan(CellGrid grid) {
    SoftReference<Plan> kept = plans.get(grid);
    Plan plan = kept == null ? null : kept.get();
    if (plan == null) {
      plan = new Plan(grid);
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

  private final class Plan {
    private final CellGrid grid;
    private final Deque<Analyser> idle = new ArrayDeque<>();
    private @Nullable Supplier<Analyser> source;

    Plan(CellGrid grid) {
      this.grid = grid;
    }

    synchronized Analyser borrow() {
      if (source == null) {
        source = maker.plan(grid, workers);
      }
      return idle.isEmpty() ? source.get() : idle.pop();
    }

    synchronized void giveBack(Analyser analyser) {
      idle.push(analyser);
    }
  }
}
