package org.madworkbench.mad;

import static java.lang.Math.PI;
import static java.lang.Math.log;
import static java.lang.Math.pow;

import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import org.jtransforms.fft.DoubleFFT_2D;
import org.madworkbench.image.Luma;

/** MAD written straight from its definition, with none of the engines' short cuts. */
final class PlainMad {
  private final int width;
  private final int height;

  private interface Plane {
    double at(int x, int y);
  }

  private PlainMad(int width, int height) {
    this.width = width;
    this.height = height;
  }

  static MadScores of(Luma reference, Luma distorted) {
    PlainMad mad = new PlainMad(reference.width(), reference.height());
    return new MadScores(mad.detection(reference, distorted), mad.appearance(reference, distorted));
  }

  private double detection(Luma reference, Luma distorted) {
    Plane seen = perceived(reference);
    Plane seenDistorted = perceived(distorted);
    Plane squaredError =
        (x, y) -> x < 0 || y < 0 ? 0 : pow(reference.at(x, y) - distorted.at(x, y), 2);
    return 200
        * pool(
            (x, y) -> {
              int left = x / 4 * 4;
              int top = y / 4 * 4;
              double mean = mean(seen, left, top, 16);
              double error =
                  deviation((u, v) -> seenDistorted.at(u, v) - seen.at(u, v), left, top, 16);
              double texture = Double.POSITIVE_INFINITY;
              for (int down = 0; down <= (top + 20 < height ? 4 : 0); down += 4) {
                for (int across = 0; across <= (left + 20 < width ? 4 : 0); across += 4) {
                  texture = Math.min(texture, deviation(seen, left + across, top + down, 8));
                }
              }
              double visibility =
                  mean < 0.5
                      ? 0
                      : Math.max(0, log(error / mean) - Math.max(log(texture / mean), -5));
              return visibility * mean(squaredError, x - 7, y - 7, 16);
            });
  }

  private Plane perceived(Luma image) {
    double[][] filtered =
        filter(
            (x, y) -> 0.02874 * pow(image.at(x, y), 2.2 / 3),
            (kx, ky) -> {
              double u = (kx + width / 2) % width - (width - 1) / 2.0;
              double v = (ky + height / 2) % height - (height - 1) / 2.0;
              double f =
                  Math.hypot(u, v) * 64 / width / (0.15 * Math.cos(4 * Math.atan2(v, u)) + 0.85);
              return f < 7.8909
                  ? 0.9809
                  : 2.6 * (0.0192 + 0.114 * f) * Math.exp(-pow(0.114 * f, 1.1));
            });
    return (x, y) -> filtered[y][2 * x];
  }

  private double appearance(Luma reference, Luma distorted) {
    double[] weights = {0.5, 0.75, 1, 5, 6};
    int columns = (width - 16) / 4 + 1;
    double[] cells = new double[columns * ((height - 16) / 4 + 1)];
    for (int scale = 0; scale < 5; scale++) {
      for (int orientation = 0; orientation < 4; orientation++) {
        CellStatistics a = statistics(reference, scale, orientation);
        CellStatistics b = statistics(distorted, scale, orientation);
        for (int i = 0; i < cells.length; i++) {
          cells[i] +=
              weights[scale]
                  / 13.25
                  * (Math.abs(a.std()[i] - b.std()[i])
                      + 2 * Math.abs(a.skewness()[i] - b.skewness()[i])
                      + Math.abs(a.kurtosis()[i] - b.kurtosis()[i]));
        }
      }
    }
    return pool((x, y) -> cells[y / 4 * columns + x / 4]);
  }

  private CellStatistics statistics(Luma image, int scale, int orientation) {
    double[][] response =
        filter(
            (x, y) -> image.at(x, y) - image.at(0, 0),
            (kx, ky) -> {
              double x = ((kx + (width + 1) / 2) % width - width / 2.0) / (width / 2.0);
              double y = ((ky + (height + 1) / 2) % height - height / 2.0) / (height / 2.0);
              double radial =
                  Math.exp(
                      -pow(log(Math.hypot(x, y) * pow(3, scale + 1) / 2), 2)
                          / (2 * pow(log(0.55), 2)));
              double d = Math.IEEEremainder(Math.atan2(-y, x) - orientation * PI / 4, 2 * PI);
              return kx == 0 && ky == 0 ? 0 : radial * Math.exp(-d * d / (2 * pow(PI / 6, 2)));
            });
    double[][] magnitude = new double[height][width];
    for (int y = 0; y < height; y++) {
      for (int x = 0; x < width; x++) {
        magnitude[y][x] = Math.hypot(response[y][2 * x], response[y][2 * x + 1]);
      }
    }
    CellStatistics cells = PlainBlockStatistics.of(magnitude);
    double rms =
        Math.sqrt(
            average(width * height, i -> pow(image.at(i % width, i / width) - image.at(0, 0), 2)));
    return cells.flatten(1e-13 * rms);
  }

  private double[][] filter(Plane image, Plane gain) {
    double[][] data = new double[height][2 * width];
    for (int y = 0; y < height; y++) {
      for (int x = 0; x < width; x++) {
        data[y][2 * x] = image.at(x, y);
      }
    }
    DoubleFFT_2D transform = new DoubleFFT_2D(height, width);
    transform.complexForward(data);
    for (int y = 0; y < height; y++) {
      for (int x = 0; x < width; x++) {
        double factor = gain.at(x, y);
        data[y][2 * x] *= factor;
        data[y][2 * x + 1] *= factor;
      }
    }
    transform.complexInverse(data, true);
    return data;
  }

  private double pool(Plane map) {
    int across = width - 33;
    return Math.sqrt(
        average(across * (height - 33), i -> pow(map.at(16 + i % across, 16 + i / across), 2)));
  }

  private static double mean(Plane plane, int left, int top, int side) {
    return average(side * side, i -> plane.at(left + i % side, top + i / side));
  }

  private static double deviation(Plane plane, int left, int top, int side) {
    double mean = mean(plane, left, top, side);
    double variance = mean((x, y) -> pow(plane.at(x, y) - mean, 2), left, top, side);
    return Math.sqrt(variance * side * side / (side * side - 1));
  }

  private static double average(int count, IntToDoubleFunction term) {
    return IntStream.range(0, count).mapToDouble(term).average().orElseThrow();
  }
}
