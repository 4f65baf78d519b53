package org.madworkbench.dataset.scorefile;

import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.madworkbench.dataset.pairs.Pair;

/**
 * A job file's entries, by the pairs of today's job. Names are matched as they stand or, since one
 * folder can be named in many ways, by the place that they lead to.
 */
public final class History {
  static final History EMPTY = new History(List.of(), List.of(), "");

  /** All that was recorded of one pair, however often its source lists it. */
  private static final class Past {
    final List<Entry> rows = new ArrayList<>(1);
    final Set<String> sourceChecksums = new HashSet<>();
    @Nullable Entry score;
    @Nullable Entry failure;

    void add(Entry entry) {
      if (rows.stream().noneMatch(entry::hasScoresOf)) {
        rows.add(entry);
      }
      sourceChecksums.addAll(entry.sourceChecksums());
      if (entry.isScored()) {
        score = entry;
      } else {
        failure = entry;
      }
    }
  }

  private final Map<Pair, Past> pasts = new HashMap<>();
  private final Map<Pair, Pair> renamed = new HashMap<>();
  private final List<Entry> scoresOfOtherPairs = new ArrayList<>();

  /** The names of {@code pairs} are relative to {@code folder}. Entries come oldest first. */
  History(List<Entry> entries, List<Pair> pairs, String folder) {
    Set<Pair> names = new HashSet<>();
    Map<Pair, Pair> byPlace = new HashMap<>();
    for (Pair pair : entries.isEmpty() ? List.<Pair>of() : pairs) {
      names.add(pair.names());
      byPlace.putIfAbsent(place(folder, pair), pair.names());
    }
    for (Entry entry : entries) {
      Pair pair = entry.names();
      if (!names.contains(pair)) {
        // Under a gate, an image that has lost its partner is listed with a blank in its place.
        Pair today =
            Stream.of(pair, new Pair(pair.reference(), ""), new Pair("", pair.distorted()))
                .map(listed -> byPlace.get(place(entry.job().folder(), listed)))
                .filter(Objects::nonNull)
                .findFirst()
                .orElse(null);
        if (today != null) {
          renamed.put(pair, today);
        } else if (entry.isScored()) {
          scoresOfOtherPairs.add(entry);
        }
      }
      pasts.computeIfAbsent(today(pair), unused -> new Past()).add(entry);
    }
  }

  /**
   * What another file's runs recorded of {@code pairs}, if they saw them over the same background
   * as {@code job}.
   */
  public static History of(Path scoreFile, Job job, List<Pair> pairs) {
    List<Entry> alike =
        JobFile.read(scoreFile).entries().stream()
            .filter(entry -> entry.job().background().equals(job.background()))
            .toList();
    return new History(alike, pairs, job.folder());
  }

  /** Whether any pair's latest scores are short of one of these columns. */
  boolean lacksAny(List<String> columns) {
    return pasts.values().stream()
        .anyMatch(past -> past.score != null && !past.score.cells().keySet().containsAll(columns));
  }

  private static Pair place(String folder, Pair pair) {
    return new Pair(place(folder, pair.reference()), place(folder, pair.distorted()));
  }

  private static String place(String folder, String name) {
    try {
      return Path.of(folder).resolve(name).normalize().toString();
    } catch (InvalidPathException e) {
      return name;
    }
  }

  /** The pair's latest scores. */
  public Optional<Entry> score(Pair pair) {
    return past(pair).map(past -> past.score);
  }

  Optional<Entry> failure(Pair pair) {
    return past(pair).map(past -> past.failure);
  }

  /** Every row that the pair has had. */
  List<Entry> rows(Pair pair) {
    return past(pair).map(past -> past.rows).orElse(List.of());
  }

  /** Whether a run took this text from this column of the pair's source. */
  boolean hadInSource(Pair pair, String column, String text) {
    return past(pair)
        .filter(past -> past.sourceChecksums.contains(Entry.checksum(column, text)))
        .isPresent();
  }

  /** The names that a recorded pair has in today's job. */
  Pair today(Pair names) {
    return renamed.getOrDefault(names, names);
  }

  /** A distorted image that was scored, but is in none of today's pairs. */
  Optional<String> scoredButGone() {
    return scoresOfOtherPairs.stream().findFirst().map(entry -> entry.names().distorted());
  }

  private Optional<Past> past(Pair pair) {
    return Optional.ofNullable(pasts.get(pair.names()));
  }
}
