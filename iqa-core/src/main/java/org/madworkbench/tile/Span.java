package org.madworkbench.tile;

/** The rows or columns from {@code start} up to, but not including, {@code end}. */
public record Span(int start, int end) {
  public int length() {
    return end - start;
  }

  /** Longer by {@code margin} at both ends, but within 0 to {@code limit}. */
  Span grown(int margin, int limit) {
    return new Span(Math.max(0, start - margin), Math.min(limit, end + margin));
  }

  /** The same, counted from {@code origin}. */
  Span from(int origin) {
    return new Span(start - origin, end - origin);
  }
}
