package org.madworkbench.ssimulacra2;

import java.util.ArrayList;
import java.util.List;

/**
 * One of the 108 numbers that the score weighs: a norm of an error map, of a channel at a scale.
 */
public record Term(int channel, int scale, Norm norm, Fault fault) {
  /** X, Y and B. */
  public static final int CHANNELS = 3;

  static final int SCALES = 6;

  /** How a map is pooled. */
  public enum Norm {
    MEAN,
    /** The fourth root of the mean fourth power. */
    FOURTH
  }

  /** The three error maps. */
  public enum Fault {
    /** One minus a form of SSIM. */
    STRUCTURE,
    /** An edge where the reference is smooth. */
    RINGING,
    /** Smoothness where the reference has an edge. */
    BLUR
  }

  /**
   * The terms of a channel and scale that have any weight in an image of this many scales. Half of
   * the weights are 0, which spares a third of the filtering at full size.
   */
  public static List<Term> counting(int channel, int scale, int scales) {
    List<Term> terms = new ArrayList<>();
    for (Norm norm : Norm.values()) {
      for (Fault fault : Fault.values()) {
        terms.add(new Term(channel, scale, norm, fault));
      }
    }
    terms.removeIf(term -> Weights.of(term, scales) == 0 && Weights.of(term, SCALES) == 0);
    return terms;
  }
}
