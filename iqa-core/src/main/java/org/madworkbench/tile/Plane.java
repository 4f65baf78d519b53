package org.madworkbench.tile;

import java.util.Arrays;

/**
 * Some rows of one quantity over a tile, in plane coordinates. Each is at least the tile's width.
 */
public final class Plane {
  private Span span;
  private float[][] rows;

  Plane(Span span, float[][] rows) {
    this.span = span;
    this.rows = rows;
  }

  /** The rows that it has. */
  public Span span() {
    return span;
  }

  public float[] row(int y) {
    return rows[y - span.start()];
  }

  /** Keeps only these of its rows, and returns the others. */
  float[][] trim(Span kept) {
    Span indices = kept.from(span.start());
    float[][] dropped = Arrays.copyOf(rows, rows.length - kept.length());
    System.arraycopy(rows, indices.end(), dropped, indices.start(), rows.length - indices.end());
    rows = Arrays.copyOfRange(rows, indices.start(), indices.end());
    span = kept;
    return dropped;
  }

  /** A copy that belongs to no {@link TileMemory}. */
  Plane copy(int width) {
    float[][] copies = new float[rows.length][];
    Arrays.setAll(copies, i -> Arrays.copyOf(rows[i], width));
    return new Plane(span, copies);
  }
}
