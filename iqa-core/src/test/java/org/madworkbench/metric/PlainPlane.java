package org.madworkbench.metric;

import java.util.Arrays;
import java.util.List;
import java.util.function.DoubleBinaryOperator;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.IntStream;

/** A whole plane in double precision, for the plain statements of the colour metrics. */
record PlainPlane(int width, int height, double[] values) {
  interface Formula {
    double at(int x, int y);
  }

  static PlainPlane of(int width, int height, Formula formula) {
    double[] values = new double[width * height];
    Arrays.setAll(values, i -> formula.at(i % width, i / width));
    return new PlainPlane(width, height, values);
  }

  /** Linear red, green and blue. */
  static List<PlainPlane> linear(OpaqueImage image) {
    double[][][] rows = new double[image.height()][3][image.width()];
    for (int y = 0; y < rows.length; y++) {
      image.readRow(y, rows[y][0], rows[y][1], rows[y][2]);
    }
    return IntStream.range(0, 3)
        .mapToObj(c -> of(image.width(), image.height(), (x, y) -> rows[y][c][x] / 255))
        .map(plane -> plane.map(v -> v <= 0.04045 ? v / 12.92 : Math.pow((v + 0.055) / 1.055, 2.4)))
        .toList();
  }

  static PlainPlane mix(List<PlainPlane> rgb, double red, double green, double blue) {
    return rgb.get(0)
        .like(
            (x, y) ->
                red * rgb.get(0).at(x, y)
                    + green * rgb.get(1).at(x, y)
                    + blue * rgb.get(2).at(x, y));
  }

  static List<PlainPlane> halved(List<PlainPlane> planes) {
    return planes.stream().map(PlainPlane::halved).toList();
  }

  boolean has(int x, int y) {
    return x >= 0 && y >= 0 && x < width && y < height;
  }

  /** 0 beyond the edge. */
  double at(int x, int y) {
    return has(x, y) ? values[y * width + x] : 0;
  }

  PlainPlane like(Formula formula) {
    return of(width, height, formula);
  }

  PlainPlane map(DoubleUnaryOperator function) {
    return like((x, y) -> function.applyAsDouble(at(x, y)));
  }

  PlainPlane with(PlainPlane other, DoubleBinaryOperator function) {
    return like((x, y) -> function.applyAsDouble(at(x, y), other.at(x, y)));
  }

  PlainPlane plus(PlainPlane other) {
    return with(other, Double::sum);
  }

  PlainPlane minus(PlainPlane other) {
    return with(other, (a, b) -> a - b);
  }

  /** The separable filter with these taps from the centre outward, and zeros beyond the edge. */
  PlainPlane filtered(double... taps) {
    return filtered(taps, 1, 0).filtered(taps, 0, 1);
  }

  private PlainPlane filtered(double[] taps, int dx, int dy) {
    return like(
        (x, y) -> {
          double sum = 0;
          for (int i = 1 - taps.length; i < taps.length; i++) {
            sum += taps[Math.abs(i)] * at(x + i * dx, y + i * dy);
          }
          return sum;
        });
  }

  double powerMean(double order) {
    return Math.pow(
        Arrays.stream(values).map(v -> Math.pow(v, order)).average().orElseThrow(), 1 / order);
  }

  private PlainPlane halved() {
    return of(
        (width + 1) / 2,
        (height + 1) / 2,
        (x, y) -> {
          int right = Math.min(2 * x + 1, width - 1);
          int below = Math.min(2 * y + 1, height - 1);
          return (at(2 * x, 2 * y) + at(right, 2 * y) + at(2 * x, below) + at(right, below)) / 4;
        });
  }
}
