package org.madworkbench.tile;

import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;

/** The planes that a metric derives from a reference, kept by tile. Threads may share it. */
public final class TileCache {
  /** Keeps nothing: the planes are derived for each pair. */
  public static final TileCache NONE = new TileCache(false);

  private final boolean keeps;
  private final Map<Tile, List<Plane>> kept = new ConcurrentHashMap<>();

  public TileCache() {
    this(true);
  }

  private TileCache(boolean keeps) {
    this.keeps = keeps;
  }

  /** The planes of the memory's tile, which the caller must neither change nor recycle. */
  public List<Plane> planes(TileMemory memory, Supplier<List<Plane>> derive) {
    List<Plane> planes = kept.get(memory.tile());
    if (planes == null) {
      planes = derive.get();
      if (keeps) {
        kept.put(memory.tile(), planes.stream().map(p -> p.copy(memory.width())).toList());
      }
    }
    return planes;
  }
}
