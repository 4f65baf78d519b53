package org.madworkbench.sweep;

import java.util.Comparator;
import java.util.HashMap;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Consumer;
import org.madworkbench.image.Pictures;
import org.madworkbench.score.Reference;
import org.madworkbench.score.Score;

/** The files that one codec has made of a reference, and how they fared against a goal. */
final class CodecAttempts implements TargetSearch.Attempts {
  /** Ends the scoring of a file as soon as one of the cheaper metrics rules it out. */
  private static final class Missed extends RuntimeException {
    private static final long serialVersionUID = 1L;

    final double shortfall;

    Missed(double shortfall) {
      super(null, null, false, false);
      this.shortfall = shortfall;
    }
  }

  /** A file that misses by less is scored in full, since its score steers the next step. */
  private static final double CLEAR_MISS = 0.15;

  final Codec codec;
  private final Encoder encoder;
  private final Reference reference;
  private final Goal goal;
  private final Consumer<Trial> listener;
  private final Map<Integer, Encoded> files = new HashMap<>();
  private final NavigableMap<Integer, Double> shortfalls = new TreeMap<>();
  private int lastChance;

  /** {@code listener} receives each file that is scored in full. */
  CodecAttempts(
      Codec codec, Encoder encoder, Reference reference, Goal goal, Consumer<Trial> listener) {
    this.codec = codec;
    this.encoder = encoder;
    this.reference = reference;
    this.goal = goal;
    this.listener = listener;
  }

  void add(Trial known) {
    files.put(known.quality(), known.file());
    shortfalls.put(known.quality(), goal.shortfall(known.score()));
  }

  /** Says that no higher quality can win, so that any miss of this one will do. */
  void endAt(int quality) {
    lastChance = quality;
  }

  Encoded file(int quality) {
    return files.computeIfAbsent(quality, absent -> encoder.encode(codec, quality));
  }

  /** The smallest file that met the goal. */
  Optional<Encoded> best() {
    return judged().stream()
        .filter(quality -> shortfall(quality) < 0)
        .map(this::file)
        .min(Comparator.comparingLong(Encoded::bytes));
  }

  @Override
  public long bytes(int quality) {
    return file(quality).bytes();
  }

  @Override
  public double shortfall(int quality) {
    return shortfalls.computeIfAbsent(quality, this::judge);
  }

  @Override
  public SortedSet<Integer> judged() {
    return new TreeSet<>(shortfalls.keySet());
  }

  private double judge(int quality) {
    Encoded file = file(quality);
    double clearMiss = quality == lastChance ? 0 : CLEAR_MISS;
    try {
      Score score =
          reference.score(
              Pictures.decode(file.content(), file.label()),
              file.label(),
              soFar -> {
                if (soFar.finding().isEmpty() && goal.shortfall(soFar) > clearMiss) {
                  throw new Missed(goal.shortfall(soFar));
                }
              });
      listener.accept(new Trial(file, score));
      return goal.shortfall(score);
    } catch (Missed missed) {
      return missed.shortfall;
    }
  }
}
