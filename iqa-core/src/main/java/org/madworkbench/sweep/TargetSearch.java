package org.madworkbench.sweep;

import java.util.Collections;
import java.util.Comparator;
import java.util.Optional;
import java.util.SortedSet;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;

/**
 * Looks for the lowest quality of one codec that meets a goal, in a file smaller than the best so
 * far. Scoring takes longer than encoding, so a file that is too large to win is never scored.
 */
final class TargetSearch {
  /** What is known of one codec, and the means to learn more. Each quality is worked out once. */
  interface Attempts {
    long bytes(int quality);

    /** As {@link Goal#shortfall}. */
    double shortfall(int quality);

    /** The qualities whose shortfall is known. */
    SortedSet<Integer> judged();
  }

  /** A hit that is within this of the smallest file that might still hit is as good as found. */
  private static final double CLOSE_ENOUGH = 1.015;

  /** Where photographs usually stop showing damage. */
  static final int FIRST_QUALITY = 85;

  private final Attempts attempts;
  private final long bytesToBeat;

  /** {@code bytesToBeat} is the size of the best file from any codec so far. */
  TargetSearch(Attempts attempts, long bytesToBeat) {
    this.attempts = attempts;
    this.bytesToBeat = bytesToBeat;
  }

  /** The highest quality that is small enough to win, or 0. It only encodes. */
  int ceiling(int guess) {
    Bracket sizes = new Bracket(Codec.LOWEST_QUALITY - 1, Codec.HIGHEST_QUALITY + 1);
    IntConsumer weigh =
        quality -> sizes.add(quality, Math.log((double) bytesToBeat / attempts.bytes(quality)));
    attempts.judged().forEach(weigh::accept);
    while (sizes.isOpen()) {
      weigh.accept(sizes.next(guess));
    }
    return sizes.low();
  }

  /** Interpolates on the score, which it takes to improve with quality. */
  void run() {
    run(FIRST_QUALITY);
  }

  /** The same from a quality of the caller's. From the {@link #ceiling}, one miss ends it. */
  void run(int first) {
    Bracket scores = new Bracket(Codec.LOWEST_QUALITY - 1, Codec.HIGHEST_QUALITY + 1);
    attempts.judged().forEach(quality -> scores.add(quality, attempts.shortfall(quality)));
    while (scores.isOpen() && !isCloseEnough(scores)) {
      int quality = scores.next(first);
      if (attempts.bytes(quality) >= bytesToBeat) {
        scores.endAt(Math.min(quality, ceiling(quality) + 1));
      } else {
        scores.add(quality, attempts.shortfall(quality));
      }
    }
  }

  private boolean isCloseEnough(Bracket scores) {
    return attempts.judged().contains(scores.high())
        && scores.low() >= Codec.LOWEST_QUALITY
        && attempts.bytes(scores.high()) <= CLOSE_ENOUGH * attempts.bytes(scores.low() + 1);
  }

  /**
   * Scores do not always improve with quality. This walks down from the lowest hit until so many in
   * a row miss or, with no hit, looks as far around the nearest miss.
   */
  void lookAround(int misses) {
    if (lowestHit().isEmpty() && !attempts.judged().isEmpty()) {
      int nearest =
          Collections.min(attempts.judged(), Comparator.comparingDouble(attempts::shortfall));
      IntStream.rangeClosed(
              Math.max(Codec.LOWEST_QUALITY, nearest - misses),
              Math.min(Codec.HIGHEST_QUALITY, nearest + misses))
          .forEach(attempts::shortfall);
    }
    int inARow = 0;
    for (int quality = lowestHit().orElse(0) - 1;
        quality >= Codec.LOWEST_QUALITY && inARow < misses;
        quality--) {
      inARow = attempts.shortfall(quality) > 0 ? inARow + 1 : 0;
    }
  }

  private Optional<Integer> lowestHit() {
    return attempts.judged().stream()
        .filter(quality -> attempts.shortfall(quality) < 0)
        .findFirst();
  }
}
