package org.madworkbench.image;

/** A plane of values in row order. */
public record FloatMap(int width, int height, float[] values) {
  /** A map of zeros. */
  public static FloatMap blank(int width, int height) {
    return new FloatMap(width, height, new float[width * height]);
  }

  public float at(int x, int y) {
    return values[y * width + x];
  }

  /** The largest value, or 0 if none is positive. */
  public float max() {
    float max = 0;
    for (float value : values) {
      max = Math.max(max, value);
    }
    return max;
  }
}
