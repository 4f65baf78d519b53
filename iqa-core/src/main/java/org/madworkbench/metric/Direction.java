package org.madworkbench.metric;

/** Which way a score moves as an image gets better. */
public enum Direction {
  LOWER_IS_BETTER("lower is better"),
  HIGHER_IS_BETTER("higher is better");

  private final String words;

  Direction(String words) {
    this.words = words;
  }

  /** Whether {@code score} means a worse image than {@code other} does. */
  public boolean isWorse(double score, double other) {
    return this == LOWER_IS_BETTER ? score > other : score < other;
  }

  /** Such as "lower is better". */
  public String words() {
    return words;
  }
}
