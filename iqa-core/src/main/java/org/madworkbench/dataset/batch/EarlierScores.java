package org.madworkbench.dataset.batch;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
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
import org.madworkbench.metric.Selection;
import org.madworkbench.parallel.Workers;
import org.madworkbench.score.ScoreRow;
import org.madworkbench.score.Version;

/** Decides which scores of earlier runs still hold. */
final class EarlierScores {
  /**
   * By the pairs' indices.
   *
   * @param whole rows that need no scoring
   * @param partial rows that lack only metrics which were added since
   */
  record Valid(SortedMap<Integer, Entry> whole, SortedMap<Integer, Entry> partial) {}

  private final List<Pair> pairs;
  private final ImageFinder images;
  private final List<History> histories;
  private final boolean imagesRequired;
  private final Map<String, Fingerprint> references = new ConcurrentHashMap<>();
  private final AtomicInteger outdated = new AtomicInteger();
  private final AtomicInteger unchecked = new AtomicInteger();

  /** With {@code imagesRequired}, a score does not outlive its images. */
  EarlierScores(
      List<History> histories, List<Pair> pairs, ImageFinder images, boolean imagesRequired) {
    this.histories = histories;
    this.pairs = pairs;
    this.images = images;
    this.imagesRequired = imagesRequired;
  }

  /** A row that left out a metric which is now required is not among them. */
  Valid stillValid(Selection selection, int threads) {
    Valid valid = new Valid(new ConcurrentSkipListMap<>(), new ConcurrentSkipListMap<>());
    new Workers(threads).forEach(pairs.size(), index -> sort(index, selection, valid));
    return valid;
  }

  private void sort(int index, Selection selection, Valid valid) {
    Pair pair = pairs.get(index);
    List<Entry> fullestFirst =
        histories.stream()
            .flatMap(history -> history.score(pair).stream())
            .filter(entry -> selection.required().stream().allMatch(entry::fits))
            .sorted(Comparator.comparingInt(entry -> entry.lacking(selection.metrics()).size()))
            .toList();
    if (fullestFirst.isEmpty()) {
      return;
    }
    String now;
    try {
      Fingerprint reference = references.computeIfAbsent(pair.reference(), this::fingerprint);
      now = Fingerprint.ofPair(reference, fingerprint(pair.distorted()));
    } catch (InputException unreadable) {
      // A drive that is not mounted today must not turn yesterday's scores into errors.
      Workers.checkCancelled();
      if (!imagesRequired) {
        unchecked.incrementAndGet();
        valid.whole().put(index, fullestFirst.get(0));
      }
      return;
    }
    fullestFirst.stream()
        .filter(
            entry ->
                now.equals(entry.images()) && entry.cell(ScoreRow.VERSION).equals(Version.NUMBER))
        .findFirst()
        .ifPresentOrElse(
            entry -> {
              List<Metric> lacking = entry.lacking(selection.metrics());
              if (lacking.isEmpty()) {
                valid.whole().put(index, entry);
              } else if (lacking.stream().anyMatch(entry::fits)) {
                valid.partial().put(index, entry);
              }
            },
            outdated::incrementAndGet);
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
