package org.madworkbench.metric;

import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;

/** How bad the damage is, in a word. Each covers one unit of {@link Metrics#DAMAGE}, from 0. */
public enum Verdict {
  IMPERCEPTIBLE,
  SLIGHT,
  NOTICEABLE,
  STRONG,
  SEVERE;

  /** The column that {@link Metrics#DAMAGE} brings. */
  public static final String COLUMN = "verdict";

  public static Verdict of(double damage) {
    return values()[(int) Math.max(0, Math.min(SEVERE.ordinal(), damage))];
  }

  /** The verdict with this word, in any letter case. */
  public static Optional<Verdict> named(String word) {
    return Stream.of(values())
        .filter(verdict -> verdict.word().equalsIgnoreCase(word.strip()))
        .findFirst();
  }

  /** An adjective for the damage, in lower case. */
  public String word() {
    return name().toLowerCase(Locale.ROOT);
  }

  /** The least damage that gets this verdict. */
  public double least() {
    return ordinal();
  }

  /** The most damage that gets this verdict. */
  public double most() {
    return this == SEVERE ? Double.POSITIVE_INFINITY : Math.nextDown(ordinal() + 1.0);
  }

  @Override
  public String toString() {
    return word();
  }
}
