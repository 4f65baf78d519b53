package org.madworkbench.mad;

import java.util.Collections;
import org.apache.commons.math3.primes.Primes;

/** What makes a DFT's length quick or slow. */
public final class Lengths {
  private Lengths() {}

  /** For a length of at least 2. */
  public static int largestPrimeFactor(int length) {
    return Collections.max(Primes.primeFactors(length));
  }
}
