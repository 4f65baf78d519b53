package org.madworkbench.app.ui.compare.model;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Which entries the user has picked out to look at: the selected ones, and a pinned one. */
final class Picks {
  static final int GRID_CELLS = 4;

  /** The rows that are selected, in the order in which they joined. */
  private final List<Entry> marked = new ArrayList<>();

  /** The marked entry whose scores are explained. */
  private @Nullable Entry selected;

  private @Nullable Entry pinned;

  Optional<Entry> selected() {
    return Optional.ofNullable(selected);
  }

  List<Entry> marked() {
    return List.copyOf(marked);
  }

  Optional<Entry> pinned() {
    return Optional.ofNullable(pinned);
  }

  /** Marks {@code lead} and as many of the others as a grid holds. The oldest marks give way. */
  void select(Entry lead, Collection<Entry> others) {
    selected = lead;
    marked.removeIf(entry -> entry != lead && !others.contains(entry));
    Stream.concat(others.stream(), Stream.of(lead))
        .filter(entry -> !marked.contains(entry))
        .forEach(marked::add);
    while (marked.size() > GRID_CELLS) {
      marked.remove(marked.get(0) == lead ? 1 : 0);
    }
  }

  void pin(@Nullable Entry entry) {
    pinned = entry;
  }

  /** Forgets the entries that have left the list. */
  void retain(List<Entry> listed) {
    marked.retainAll(listed);
    if (!marked.contains(selected)) {
      selected = marked.isEmpty() ? null : marked.get(0);
    }
    if (!listed.contains(pinned)) {
      pinned = null;
    }
  }

  /**
   * The entries that follow the left side in a grid: the marked ones, which take its cell too if
   * they are four, or else the selected one and its neighbours.
   *
   * @param rows the list as it is sorted
   */
  List<Entry> inGrid(List<Entry> rows) {
    if (marked.size() > 1) {
      return marked.stream().filter(entry -> entry != pinned).toList();
    }
    List<Entry> others = rows.stream().filter(entry -> entry != pinned).toList();
    int room = Math.min(GRID_CELLS - 1, others.size());
    // It turns a page at a time, so that the images keep their cells while the selection moves.
    int page = Math.max(0, others.indexOf(selected)) / (GRID_CELLS - 1);
    int first = Math.min(page * room, others.size() - room);
    return others.subList(first, first + room);
  }
}
