package org.madworkbench.tile;

import java.util.ArrayList;
import java.util.List;

/** The rows or columns from {@code start} up to, but not including, {@code end}. */
public record Span(int start, int end) {
  public int length() {
    return end - start;
  }

  /** Longer by {@code margin} at both ends, but within 0 to {@code limit}. */
  public Span grown(int margin, int limit) {
    return new Span(Math.max(0, start - margin), Math.min(limit, end + margin));
  }

  /** The same, counted from {@code origin}. */
  public Span from(int origin) {
    return new Span(start - origin, end - origin);
  }

  /** Cuts 0 to {@code length} into nearly equal spans that start at multiples of {@code unit}. */
  public static List<Span> dividing(int length, int mostLength, int unit) {
    int units = (length - 1) / unit + 1;
    int parts = (units - 1) / (mostLength / unit) + 1;
    List<Span> spans = new ArrayList<>();
    for (long part = 0; part < parts; part++) {
      int start = (int) (units * part / parts) * unit;
      int end = (int) (units * (part + 1) / parts) * unit;
      spans.add(new Span(start, Math.min(length, end)));
    }
    return spans;
  }
}
