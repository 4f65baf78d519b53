package org.madworkbench.app.ui.compare.model;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The distorted images of a session: their order, which is selected, and which need work. */
final class EntryList {
  private final List<Entry> entries = new ArrayList<>();
  private final VisualsBudget budget;
  private final Picks picks = new Picks();
  private Comparator<Entry> order = Comparator.comparingInt(unused -> 0);
  private boolean grid;
  private List<Entry> onShow = List.of();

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
    return picks.selected();
  }

  Picks picks() {
    return picks;
  }

  /** As the table shows them. */
  List<Entry> sorted() {
    return entries.stream().sorted(order).toList();
  }

  void sortBy(Comparator<Entry> newOrder) {
    order = newOrder;
  }

  void setGrid(boolean shown) {
    grid = shown;
  }

  /** The entries that the canvas shows beside its left side. */
  List<Entry> compared() {
    return grid ? picks.inGrid(sorted()) : selected().stream().toList();
  }

  /** Queues whatever has come into view without its pictures. */
  void followView() {
    List<Entry> before = onShow;
    onShow =
        Stream.of(selected().stream(), picks.pinned().stream(), compared().stream())
            .flatMap(each -> each)
            .distinct()
            .toList();
    onShow.stream().filter(entry -> !before.contains(entry)).forEach(this::bringIntoView);
  }

  private void bringIntoView(Entry entry) {
    if (entry.needsWork()) {
      entry.wanted = true;
    } else if (entry.visuals().isPresent()) {
      keepVisualsOf(entry);
    }
  }

  /** Starts afresh with these entries, all unscored. The selected one stays so if it is listed. */
  void reset(List<Entry> list) {
    entries.clear();
    entries.addAll(list);
    for (Entry entry : entries) {
      entry.clear();
      entry.wanted = true;
    }
    picks.retain(entries);
    if (selected().isEmpty() && !entries.isEmpty()) {
      picks.select(entries.get(0), List.of());
    }
    onShow = List.of();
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
    picks.retain(entries);
    if (selected().isEmpty() && !entries.isEmpty()) {
      select(entries.get(Math.min(index, entries.size() - 1)));
    }
  }

  void select(Entry entry) {
    select(entry, List.of());
  }

  /** An entry that has lost its maps, or never had them, joins the queue. */
  void select(Entry lead, Collection<Entry> others) {
    picks.select(lead, others);
    followView();
    bringIntoView(lead);
  }

  /** Pins an entry, and moves the selection on so that the two sides differ. */
  void pin(Entry entry) {
    picks.pin(entry);
    List<Entry> rows = sorted();
    if (entry.preview) {
      // The slider's next candidate must not replace it, and will be what it is compared with.
      entry.preview = false;
    } else if (picks.marked().equals(List.of(entry))) {
      select(rows.get((rows.indexOf(entry) + 1) % rows.size()));
    }
  }

  /** Queues, against a scaled reference, all that wait for one and have the size of this entry. */
  void scaleFor(Entry example) {
    for (Entry entry : entries) {
      if (entry.sizes() == Sizes.SCALABLE && entry.size().equals(example.size())) {
        entry.mayScale = true;
        entry.replace(entry.newestSource());
      }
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
      entry.wanted |= entry == selected().orElse(null);
    }
  }

  /** The next to work on: the selected entry, the one under way, one on show, or any that waits. */
  Optional<Entry> mostUrgent(@Nullable Entry running) {
    return Stream.of(
            selected().stream(), Stream.ofNullable(running), onShow.stream(), entries.stream())
        .flatMap(each -> each)
        .filter(entry -> entry.wanted)
        .findFirst();
  }

  /** How many are in the queue, the one under way included. */
  int queued() {
    return (int) entries.stream().filter(entry -> entry.wanted).count();
  }

  /** Makes room for its pictures and maps, at the cost of those seen longest ago. */
  void keepVisualsOf(Entry entry) {
    budget.use(entry, onShow);
  }
}
