package org.madworkbench.app.ui.compare.model;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The distorted images of a session: their order, which is selected, and which need work. */
final class EntryList {
  private final List<Entry> entries = new ArrayList<>();
  private final VisualsBudget budget;
  private @Nullable Entry selected;
  private long pixelsEach;

  EntryList(VisualsBudget budget) {
    this.budget = budget;
  }

  /** Adds to {@code list} the sources that it lacks, and returns the entry of each. */
  static List<Entry> addTo(List<Entry> list, List<? extends Source> sources) {
    List<Entry> found = new ArrayList<>();
    for (Source source : sources) {
      Entry entry = list.stream().filter(e -> e.source().equals(source)).findAny().orElse(null);
      if (entry == null) {
        entry = new Entry(source);
        list.add(entry);
      }
      found.add(entry);
    }
    return found;
  }

  List<Entry> all() {
    return List.copyOf(entries);
  }

  Optional<Entry> selected() {
    return Optional.ofNullable(selected);
  }

  /** Starts afresh with these entries, all unscored. The selected one stays so if it is listed. */
  void reset(List<Entry> list, long pixels) {
    pixelsEach = pixels;
    entries.clear();
    entries.addAll(list);
    for (Entry entry : entries) {
      entry.clear();
      entry.wanted = true;
    }
    if (!entries.contains(selected)) {
      selected = entries.isEmpty() ? null : entries.get(0);
    }
    budget.retain(List.of());
  }

  /** Adds those that are not yet listed, and selects the first. */
  void add(List<? extends Source> sources) {
    addTo(entries, sources).stream().findFirst().ifPresent(this::select);
  }

  /** The selection moves to its neighbour. */
  void remove(Entry entry) {
    int index = entries.indexOf(entry);
    entries.remove(entry);
    budget.retain(entries);
    entry.cancel();
    if (entry == selected) {
      selected = null;
      if (!entries.isEmpty()) {
        select(entries.get(Math.min(index, entries.size() - 1)));
      }
    }
  }

  /** An entry that has lost its maps, or never had them, joins the queue. */
  void select(Entry entry) {
    selected = entry;
    if (entry.hasAllMaps()) {
      keepVisualsOf(entry);
    } else if (entry.error().isEmpty()) {
      entry.wanted = true;
    }
  }

  /** Puts a candidate in place of the last one, and returns its entry. */
  Entry preview(Source candidate) {
    Entry entry = entries.stream().filter(Entry::isPreview).findAny().orElse(null);
    if (entry == null) {
      entry = new Entry(candidate);
      entry.preview = true;
      entries.add(entry);
    }
    entry.replace(candidate);
    return entry;
  }

  void keepPreview() {
    entries.forEach(entry -> entry.preview = false);
  }

  void queueSelectedAndFailed() {
    for (Entry entry : entries) {
      if (entry.error().isPresent()) {
        entry.replace(entry.newestSource());
      }
      entry.wanted |= entry == selected;
    }
  }

  /** The next to work on: the selected entry, or the one under way, or the first that waits. */
  Optional<Entry> mostUrgent(@Nullable Entry running) {
    return Stream.concat(Stream.of(selected, running), entries.stream())
        .filter(entry -> entry != null && entry.wanted)
        .findFirst();
  }

  /** How many are in the queue, the one under way included. */
  int queued() {
    return (int) entries.stream().filter(entry -> entry.wanted).count();
  }

  /** Makes room for its pictures and maps, at the cost of those seen longest ago. */
  void keepVisualsOf(Entry entry) {
    budget.use(entry, pixelsEach, selected);
  }
}
