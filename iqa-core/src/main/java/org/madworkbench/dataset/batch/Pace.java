package org.madworkbench.dataset.batch;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Locale;
import java.util.function.LongSupplier;
import org.madworkbench.table.Numbers;

/** A run's speed and time left, from its last seconds, so that a device joining in soon shows. */
public final class Pace {
  private static final long SAMPLE_NANOS = 1_000_000_000;
  private static final int SAMPLES = 20;

  private record Sample(long nanos, int done) {}

  private final LongSupplier clock;
  private final int total;
  private final Deque<Sample> samples = new ArrayDeque<>();
  private int done;

  /** Starts the clock with {@code done} of {@code total} pairs already there. */
  public Pace(int done, int total) {
    this(done, total, System::nanoTime);
  }

  Pace(int done, int total, LongSupplier clock) {
    this.clock = clock;
    this.total = total;
    this.done = done;
    samples.add(new Sample(clock.getAsLong(), done));
  }

  /** One more pair is done. */
  public void step() {
    done++;
    long now = clock.getAsLong();
    if (now - samples.getLast().nanos() >= SAMPLE_NANOS) {
      samples.add(new Sample(now, done));
      if (samples.size() > SAMPLES) {
        samples.remove();
      }
    }
  }

  public int done() {
    return done;
  }

  public int total() {
    return total;
  }

  /** Such as {@code 120 of 866, 14.2 pairs/s, 0:53 left}. */
  public String describe() {
    String count = done + " of " + total;
    if (samples.size() < 2) {
      return count;
    }
    Sample first = samples.getFirst();
    double rate = (done - first.done()) * 1e9 / (clock.getAsLong() - first.nanos());
    return count + ", " + speed(rate) + ", " + duration((total - done) / rate) + " left";
  }

  public static String speed(double pairsPerSecond) {
    int decimals = pairsPerSecond < 1 ? 2 : pairsPerSecond < 100 ? 1 : 0;
    return Numbers.fixed(pairsPerSecond, decimals) + " pairs/s";
  }

  /** As a stopwatch shows it, rounded up. */
  public static String duration(double seconds) {
    long whole = (long) Math.ceil(seconds);
    return whole < 3600
        ? String.format(Locale.ROOT, "%d:%02d", whole / 60, whole % 60)
        : String.format(Locale.ROOT, "%d:%02d:%02d", whole / 3600, whole / 60 % 60, whole % 60);
  }
}
