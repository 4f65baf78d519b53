package org.madworkbench.kernels.mad;

import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Supplier;
import org.madworkbench.kernels.device.DeviceShape;
import org.madworkbench.kernels.device.Precision;
import org.madworkbench.kernels.device.Tables;
import org.madworkbench.mad.CellGrid;
import org.madworkbench.parallel.Workers;

/** Keeps the plans of recent sizes on the device. */
final class Plans {
  private static final int KEPT_PLANS = 64;

  private record Key(CellGrid grid, Precision precision) {}

  private final Map<Key, Plan> plans = new LinkedHashMap<>(16, 0.75f, true);
  private final DeviceShape shape;
  private final Supplier<Tables> newTables;
  private final Workers workers;

  Plans(DeviceShape shape, Supplier<Tables> newTables, Workers workers) {
    this.shape = shape;
    this.newTables = newTables;
    this.workers = workers;
  }

  /** The plan stays valid until one for another size is asked for. */
  Plan get(CellGrid grid, Precision precision) {
    Key key = new Key(grid, precision);
    Plan plan = plans.get(key);
    if (plan == null) {
      makeRoom(grid);
      Tables tables = newTables.get();
      try {
        plan = new Plan(grid, precision, shape, tables, workers);
      } finally {
        if (plan == null) {
          tables.close();
        }
      }
      plans.put(key, plan);
    }
    return plan;
  }

  private void makeRoom(CellGrid wanted) {
    long budget = Math.min(shape.memoryBytes() / 16, shape.isVectorised() ? 128 << 20 : 1 << 30);
    long bytes = plans.values().stream().mapToLong(Plan::tableBytes).sum();
    for (Iterator<Plan> oldest = plans.values().iterator();
        oldest.hasNext() && (bytes > budget || plans.size() >= KEPT_PLANS); ) {
      Plan plan = oldest.next();
      if (!plan.grid.equals(wanted)) {
        bytes -= plan.tableBytes();
        plan.close();
        oldest.remove();
      }
    }
  }
}
