package org.madworkbench.metric;

/**
 * MAD's own grades, one of the three that a {@link Verdict} rests on. The limits come from a
 * straight line through 42 rated pairs of the CSIQ database; docs/metrics.md has the derivation.
 */
public enum MadBand {
  IMPERCEPTIBLE("imperceptible", 5),
  SLIGHT("slight", 30),
  NOTICEABLE("noticeable", 65),
  STRONG("strong", 95),
  SEVERE("severe", Double.POSITIVE_INFINITY);

  private final String word;
  private final double limit;

  MadBand(String word, double limit) {
    this.word = word;
    this.limit = limit;
  }

  public static MadBand of(double mad) {
    for (MadBand band : values()) {
      if (mad < band.limit) {
        return band;
      }
    }
    return SEVERE;
  }

  /** An adjective for the damage, in lower case. */
  public String word() {
    return word;
  }

  /** The score at which the next band starts. */
  public double limit() {
    return limit;
  }
}
