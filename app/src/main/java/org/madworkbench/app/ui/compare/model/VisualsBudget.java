package org.madworkbench.app.ui.compare.model;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/**
 * Bounds the memory of a long list. Entries that were not looked at lately keep their scores but
 * lose their pictures and maps, which are made again on demand.
 */
final class VisualsBudget {
  /** A pyramid has four bytes for each pixel, and a third as much again for its smaller levels. */
  private static final int PYRAMID_BYTES = 6;

  /** A pyramid for each kind of map, the plain picture included, and as much for its pixels. */
  static final int BYTES_PER_PIXEL = PYRAMID_BYTES * MapKind.ALL.size();

  private final long bytes;
  private final Set<Entry> oldestFirst = new LinkedHashSet<>();

  VisualsBudget(long bytes) {
    this.bytes = bytes;
  }

  static VisualsBudget ofThisHeap() {
    return new VisualsBudget(Math.min(1L << 30, Runtime.getRuntime().maxMemory() / 8));
  }

  /** Notes that {@code entry} was used, and frees others. Those on show are never freed. */
  void use(Entry entry, List<Entry> onShow) {
    oldestFirst.remove(entry);
    oldestFirst.add(entry);
    long held = oldestFirst.stream().mapToLong(VisualsBudget::bytesOf).sum();
    for (Entry old : List.copyOf(oldestFirst)) {
      if (held > bytes && !onShow.contains(old)) {
        held -= bytesOf(old);
        old.dropVisuals();
        oldestFirst.remove(old);
      }
    }
  }

  private static long bytesOf(Entry entry) {
    return (long) entry.size().width * entry.size().height * BYTES_PER_PIXEL;
  }

  /** Lets go of entries that have left the list. */
  void retain(List<Entry> listed) {
    oldestFirst.retainAll(listed);
  }
}
