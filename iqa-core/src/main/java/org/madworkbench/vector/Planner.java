package org.madworkbench.vector;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntToDoubleFunction;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.madworkbench.mad.Lengths;

/**
 * Lists the steps of a forward DFT. No step moves data: where an algorithm permutes its points, the
 * planner permutes the numbers of their slots. It goes depth first, so that the later steps of a
 * part find its elements in the cache.
 */
final class Planner {
  /** Above this, Rader's convolution is quicker than a prime's own sums. */
  private static final int LARGEST_DIRECT_PRIME = 31;

  private static final int TERMS_PER_STEP = 3;

  final List<Step> steps = new ArrayList<>();

  private final Deque<Integer> free = new ArrayDeque<>();
  private final Map<Integer, double[][]> kernels = new HashMap<>();
  private int slots;

  /** The slot of each output. */
  final int[] outputs;

  Planner(int length) {
    slots = LaneTransform.input(length);
    outputs = transform(IntStream.range(0, length).map(LaneTransform::input).toArray());
  }

  /** How many slots the steps use. */
  int slots() {
    return slots;
  }

  /** Transforms the points in these slots, and returns the slots of the result. */
  private int[] transform(int[] points) {
    int length = points.length;
    if (length == 1) {
      return points;
    }
    int radix = Lengths.largestPrimeFactor(length);
    int rest = length / radix;
    // Good and Thomas need no twiddle factors where the two lengths share no factor. Otherwise this
    // is Cooley and Tukey's decimation in frequency; a butterfly includes its twiddle factor.
    boolean coprime = rest % radix != 0;
    int[][] parts = new int[radix][rest];
    for (int j = 0; j < rest; j++) {
      int[] group = new int[radix];
      for (int i = 0; i < radix; i++) {
        group[i] = points[(i * rest + (coprime ? j * radix : j)) % length];
      }
      int[] results = twiddled(group, coprime ? 0 : j, length);
      for (int k = 0; k < radix; k++) {
        parts[k][j] = results[k];
      }
    }
    Arrays.setAll(parts, k -> transform(parts[k]));
    return IntStream.range(0, length)
        .map(k -> parts[k % radix][coprime ? k % rest : k / radix])
        .toArray();
  }

  /** A transform of prime length, whose output k is then turned by k {@code turn / length}. */
  private int[] twiddled(int[] points, int turn, int length) {
    if (points.length == 2) {
      steps.add(rotation(Step.Kind.BUTTERFLY, points[0], points[1], turn, length));
      return points;
    }
    int[] results =
        points.length == 3
            ? three(points)
            : points.length <= LARGEST_DIRECT_PRIME ? direct(points) : rader(points);
    for (int k = 1; k < results.length && turn > 0; k++) {
      steps.add(rotation(Step.Kind.MULTIPLY, results[k], 0, k * turn, length));
    }
    return results;
  }

  private int[] three(int[] points) {
    steps.add(Step.of(Step.Kind.THIRDS, points[0], points[1], points[2]));
    steps.add(Step.of(Step.Kind.QUARTER_TURNS, points[1], points[2], 0));
    return points;
  }

  /** Outputs k and -k share a sum of cosines over x[j] + x[-j], and of sines over x[j] - x[-j]. */
  private int[] direct(int[] points) {
    int prime = points.length;
    int half = prime / 2;
    int[] sums = Arrays.copyOfRange(points, 1, half + 1);
    int[] differences = IntStream.rangeClosed(1, half).map(j -> points[prime - j]).toArray();
    for (int j = 0; j < half; j++) {
      steps.add(rotation(Step.Kind.BUTTERFLY, sums[j], differences[j], 0, 1));
    }
    int[] results = new int[prime];
    for (int k = 1; k <= half; k++) {
      int frequency = k;
      results[k] =
          combine(newSlot(), points[0], sums, j -> Math.cos(angle((j + 1L) * frequency, prime)));
      results[prime - k] =
          combine(
              newSlot(),
              Step.ZEROS,
              differences,
              j -> Math.sin(angle((j + 1L) * frequency, prime)));
      steps.add(Step.of(Step.Kind.QUARTER_TURNS, results[k], results[prime - k], 0));
    }
    results[0] = combine(points[0], points[0], sums, j -> 1);
    IntStream.range(1, prime).forEach(j -> free.push(points[j]));
    return results;
  }

  /**
   * Rader (1968): in the order of the powers of a generator, all outputs but the first are a cyclic
   * convolution of length prime - 1. If that length is awkward too, a longer one is padded with
   * zeros.
   */
  private int[] rader(int[] points) {
    int prime = points.length;
    int cycle = prime - 1;
    int[] powers = powersOfAGenerator(prime);
    int size =
        Lengths.largestPrimeFactor(cycle) <= LARGEST_DIRECT_PRIME
            ? cycle
            : easyLengthFrom(2 * cycle - 1);
    int[] padded = new int[size];
    Arrays.setAll(
        padded,
        q ->
            q < cycle
                ? points[powers[q]]
                : combine(newSlot(), Step.ZEROS, new int[] {Step.ZEROS}, j -> 0));
    int[] spectrum = transform(padded);

    int[] results = new int[prime];
    results[0] = combine(newSlot(), points[0], new int[] {spectrum[0]}, j -> 1);
    double[][] kernel = kernels.computeIfAbsent(prime, absent -> kernelSpectrum(powers, size));
    for (int k = 0; k < size; k++) {
      steps.add(
          Step.withFactor(Step.Kind.MULTIPLY, spectrum[k], 0, kernel[k][0], kernel[k][Lanes.MOST]));
    }
    // What is added to the first bin is added to every output.
    combine(spectrum[0], spectrum[0], new int[] {points[0]}, j -> 1);
    free.push(points[0]);

    // A second forward transform is the inverse, read backwards.
    int[] convolved = transform(spectrum);
    for (int m = 0; m < size; m++) {
      int slot = convolved[(size - m) % size];
      if (m < cycle) {
        results[powers[(cycle - m) % cycle]] = slot;
      } else {
        free.push(slot);
      }
    }
    return results;
  }

  /** The transform, divided by its size, of the roots of unity in the order of falling powers. */
  private static double[][] kernelSpectrum(int[] powers, int size) {
    int cycle = powers.length;
    LaneTransform transform = new LaneTransform(size);
    double[][] slots = Lanes.elements(transform.slots());
    for (int lag = 1 - cycle; lag < cycle; lag++) {
      double angle = angle(powers[Math.floorMod(-lag, cycle)], cycle + 1);
      double[] point = slots[LaneTransform.input(Math.floorMod(lag, size))];
      point[0] = Math.cos(angle) / size;
      point[Lanes.MOST] = -Math.sin(angle) / size;
    }
    // One lane would do, but Java would take its loops for short ones, and not vectorise them.
    transform.run(slots, Lanes.MOST);
    return IntStream.range(0, size)
        .mapToObj(k -> slots[transform.forwardOutput(k)])
        .toArray(double[][]::new);
  }

  private static int[] powersOfAGenerator(int prime) {
    for (long base = 2; ; base++) {
      long generator = base;
      int[] powers =
          IntStream.iterate(1, power -> (int) (power * generator % prime))
              .limit(prime - 1L)
              .toArray();
      if (IntStream.of(powers).skip(1).noneMatch(power -> power == 1)) {
        return powers;
      }
    }
  }

  private static int easyLengthFrom(int least) {
    return IntStream.iterate(least, length -> length + 1)
        .filter(length -> length % 16 == 0 && Lengths.largestPrimeFactor(length) <= 7)
        .findFirst()
        .orElseThrow();
  }

  /** Puts {@code base} plus the weighted terms into the slot {@code sum}, which it returns. */
  private int combine(int sum, int base, int[] terms, IntToDoubleFunction weights) {
    IntUnaryOperator term = j -> j < terms.length ? terms[j] : Step.ZEROS;
    for (int j = 0; j < terms.length; j += TERMS_PER_STEP) {
      steps.add(
          new Step(
              Step.Kind.COMBINE,
              sum,
              j == 0 ? base : sum,
              term.applyAsInt(j),
              term.applyAsInt(j + 1),
              term.applyAsInt(j + 2),
              weights.applyAsDouble(j),
              weights.applyAsDouble(j + 1),
              weights.applyAsDouble(j + 2)));
    }
    return sum;
  }

  private int newSlot() {
    return free.isEmpty() ? slots++ : free.pop();
  }

  /** A step whose factor is exp(-2 pi i turn / length). */
  private static Step rotation(Step.Kind kind, int a, int b, int turn, int length) {
    double angle = angle(turn, length);
    return Step.withFactor(kind, a, b, Math.cos(angle), -Math.sin(angle));
  }

  private static double angle(long turn, int length) {
    return 2 * Math.PI * (turn % length) / length;
  }
}
