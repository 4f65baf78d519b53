package org.madworkbench.dataset.batch;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.concurrent.atomic.AtomicInteger;
import org.madworkbench.dataset.pairs.ImageFinder;
import org.madworkbench.dataset.pairs.Pair;
import org.madworkbench.dataset.scorefile.Entry;
import org.madworkbench.dataset.scorefile.History;
import org.madworkbench.dataset.sheet.Names;
import org.madworkbench.io.InputException;
import org.madworkbench.metric.Metric;
import org.madworkbench.parallel.Workers;
import org.madworkbench.score.ScoreRow;
import org.madworkbench.score.Version;

/** Decides which scores of earlier runs still hold. */
final class EarlierScores {
  private final List<Pair> pairs;
  private final ImageFinder images;
  private final History history;
  private final Map<String, Fingerprint> references = new ConcurrentHashMap<>();
  private final AtomicInteger outdated = new AtomicInteger();
  private final AtomicInteger unchecked = new AtomicInteger();

  EarlierScores(History history, List<Pair> pairs, ImageFinder images) {
    this.history = history;
    this.pairs = pairs;
    this.images = images;
  }

  /**
   * The scores of each pair that needs no scoring, by its index. A row that left out a metric which
   * is now {@code required} is not among them.
   */
  SortedMap<Integer, Entry> stillValid(Set<Metric> required, int threads) {
    SortedMap<Integer, Entry> valid = new ConcurrentSkipListMap<>();
    new Workers(threads)
        .forEach(
            pairs.size(),
            index ->
                history
                    .score(pairs.get(index))
                    .filter(
                        entry -> required.stream().noneMatch(m -> entry.cell(m.name()).isEmpty()))
                    .filter(entry -> holds(entry, pairs.get(index)))
                    .ifPresent(entry -> valid.put(index, entry)));
    return valid;
  }

  private boolean holds(Entry entry, Pair pair) {
    try {
      Fingerprint reference = references.computeIfAbsent(pair.reference(), this::fingerprint);
      String now = Fingerprint.ofPair(reference, fingerprint(pair.distorted()));
      if (now.equals(entry.images()) && entry.cell(ScoreRow.VERSION).equals(Version.NUMBER)) {
        return true;
      }
      outdated.incrementAndGet();
      return false;
    } catch (InputException unreadable) {
      // A drive that is not mounted today must not turn yesterday's scores into errors.
      Workers.checkCancelled();
      unchecked.incrementAndGet();
      return true;
    }
  }

  private Fingerprint fingerprint(String name) {
    return Fingerprint.of(images.find(name));
  }

  /** What {@link #stillValid} found that a user should know. */
  List<String> notes() {
    List<String> notes = new ArrayList<>();
    if (outdated.get() > 0) {
      notes.add(
          "scoring "
              + Names.counted(outdated.get(), "pair")
              + " again, because an image or this program's version has changed");
    }
    if (unchecked.get() > 0) {
      notes.add(
          "keeping the scores of "
              + Names.counted(unchecked.get(), "pair")
              + " whose images can no longer be read");
    }
    return notes;
  }
}
