package org.madworkbench.dataset.batch;

import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import org.madworkbench.dataset.pairs.ImageFinder;
import org.madworkbench.dataset.pairs.Pair;
import org.madworkbench.dataset.scorefile.Journal.Entry;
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
  private final Map<Integer, Entry> latest = new HashMap<>();
  private final List<Entry> strangers = new ArrayList<>();
  private final Map<String, Fingerprint> references = new ConcurrentHashMap<>();
  private final AtomicInteger outdated = new AtomicInteger();
  private final AtomicInteger unchecked = new AtomicInteger();

  /**
   * Matches entries to pairs by name or, since one folder can be named in many ways, by place.
   *
   * @param folder what the names of {@code pairs} are relative to
   */
  EarlierScores(List<Entry> entries, List<Pair> pairs, ImageFinder images, String folder) {
    this.pairs = pairs;
    this.images = images;
    Map<List<String>, List<Integer>> indices = new HashMap<>();
    for (int i = 0; i < pairs.size() && !entries.isEmpty(); i++) {
      Pair pair = pairs.get(i);
      for (List<String> key : keys(folder, pair.reference(), pair.distorted())) {
        indices.computeIfAbsent(key, unused -> new ArrayList<>(1)).add(i);
      }
    }
    for (Entry entry : entries) {
      keys(entry.job().folder(), entry.cell(ScoreRow.REFERENCE), entry.cell(ScoreRow.DISTORTED))
          .stream()
          .filter(indices::containsKey)
          .findFirst()
          .map(indices::get)
          .ifPresentOrElse(
              found -> found.forEach(index -> latest.put(index, entry)),
              () -> strangers.add(entry));
    }
  }

  private static List<List<String>> keys(String folder, String reference, String distorted) {
    return List.of(
        List.of("name", reference, distorted),
        List.of("place", place(folder, reference), place(folder, distorted)));
  }

  private static String place(String folder, String name) {
    try {
      return Path.of(folder).resolve(name).normalize().toString();
    } catch (InvalidPathException e) {
      return name;
    }
  }

  /** A distorted image that was scored before but is not in this job. */
  Optional<String> stranger() {
    return strangers.stream().findFirst().map(entry -> entry.cell(ScoreRow.DISTORTED));
  }

  /**
   * The cells under {@code columns} of each pair that needs no scoring, by its index. A row that
   * left out a metric which is now {@code required} is not among them.
   */
  Map<Integer, List<String>> stillValid(List<String> columns, Set<Metric> required, int threads) {
    Map<Integer, List<String>> valid = new ConcurrentHashMap<>();
    new Workers(threads)
        .forEach(
            latest.isEmpty() ? 0 : pairs.size(),
            index -> {
              Entry entry = latest.get(index);
              Pair pair = pairs.get(index);
              if (entry != null
                  && required.stream().noneMatch(metric -> entry.cell(metric.name()).isEmpty())
                  && holds(entry, pair)) {
                Map<String, String> cells = new HashMap<>(entry.cells());
                cells.put(ScoreRow.REFERENCE, pair.reference());
                cells.put(ScoreRow.DISTORTED, pair.distorted());
                valid.put(index, columns.stream().map(c -> cells.getOrDefault(c, "")).toList());
              }
            });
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
