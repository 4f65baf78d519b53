package org.madworkbench.ssimulacra2;

import java.util.ArrayList;
import java.util.List;

/**
 * One of the 108 numbers that the score weighs: a norm of an error map, of a channel at a scale.
 */
record Term(int channel, int scale, Norm norm, Fault fault) {
  /** X, Y and B. */
  static final int CHANNELS = 3;

  static final int SCALES = 6;

  enum Norm {
    MEAN,
    /** The fourth root of the mean fourth power. */
    FOURTH
  }

  /** The three error maps. */
  enum Fault {
    /** One minus a form of SSIM. */
    STRUCTURE,
    /** An edge where the reference is smooth. */
    RINGING,
    /** Smoothness where the reference has an edge. */
    BLUR
  }

  static List<Term> of(int channel, int scale) {
    List<Term> terms = new ArrayList<>();
    for (Norm norm : Norm.values()) {
      for (Fault fault : Fault.values()) {
        terms.add(new Term(channel, scale, norm, fault));
      }
    }
    return terms;
  }
}
