package org.madworkbench.kernels.mad;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.madworkbench.mad.Lengths;

/**
 * The passes of the FFT that computes a DFT of some length.
 *
 * @param size the FFT's length: the DFT's own or, if that has a large prime factor, one long enough
 *     for Bluestein's convolution
 */
record Factoring(int size, List<Integer> radices) {
  /** The butterflies that the kernels contain. */
  static final List<Integer> RADICES = List.of(2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 15, 16);

  static Factoring of(int length) {
    Map<Integer, Optional<Factoring>> known = new HashMap<>();
    return exact(length, known).orElseGet(() -> atLeast(2 * length - 1, known));
  }

  /** Where output {@code index} lies after the passes. */
  int slotOf(int index) {
    int slot = 0;
    int stride = size;
    int rest = index;
    for (int radix : radices) {
      stride /= radix;
      slot += rest % radix * stride;
      rest /= radix;
    }
    return slot;
  }

  private static Factoring atLeast(int least, Map<Integer, Optional<Factoring>> known) {
    List<Factoring> candidates = new ArrayList<>();
    for (int size = least; size <= least + least / 4 || candidates.isEmpty(); size++) {
      if (RADICES.contains(Lengths.largestPrimeFactor(size))) {
        exact(size, known).ifPresent(candidates::add);
      }
    }
    return candidates.stream().min(Comparator.comparingDouble(Factoring::cost)).orElseThrow();
  }

  private static Optional<Factoring> exact(int size, Map<Integer, Optional<Factoring>> known) {
    if (size == 1) {
      return Optional.of(new Factoring(1, List.of()));
    }
    Optional<Factoring> best = known.get(size);
    if (best == null) {
      best =
          RADICES.stream()
              .filter(radix -> size % radix == 0)
              .flatMap(radix -> exact(size / radix, known).map(rest -> rest.with(radix)).stream())
              .min(Comparator.comparingDouble(Factoring::cost));
      known.put(size, best);
    }
    return best;
  }

  /** The largest radix goes last, where it needs no twiddles. */
  private Factoring with(int radix) {
    List<Integer> more = new ArrayList<>(radices);
    more.add(radix);
    more.sort(null);
    return new Factoring(size * radix, List.copyOf(more));
  }

  /** Each pass moves every element, and a larger butterfly costs a little more for each. */
  private double cost() {
    double perElement = 1;
    for (int radix : radices) {
      perElement += 1 + radix / (radix == 7 || radix == 11 || radix == 13 ? 12.0 : 24.0);
    }
    return size * perElement;
  }
}
