package org.madworkbench.metric;

import static java.lang.Math.cos;
import static java.lang.Math.pow;
import static java.lang.Math.sin;
import static java.lang.Math.sqrt;
import static java.lang.Math.toRadians;

import java.util.Arrays;
import org.madworkbench.image.Luma;

/** The published formulas, slowly and in double precision, to check the fast code against. */
final class PlainMetrics {
  private PlainMetrics() {}

  /** The means of SSIM and of its contrast-structure term. */
  static double[] ssim(Luma a, Luma b) {
    double[] window = new double[121];
    Arrays.setAll(
        window, i -> Math.exp(-(pow(i % 11 - 5, 2) + pow(Math.floorDiv(i, 11) - 5, 2)) / 4.5));
    double total = Arrays.stream(window).sum();
    double windows = (a.width() - 10.0) * (a.height() - 10);
    double[] means = new double[2];
    for (int y = 0; y + 11 <= a.height(); y++) {
      for (int x = 0; x + 11 <= a.width(); x++) {
        double meanA = 0;
        double meanB = 0;
        double squares = 0;
        double product = 0;
        for (int i = 0; i < window.length; i++) {
          double weight = window[i] / total;
          double p = a.at(x + i % 11, y + i / 11);
          double q = b.at(x + i % 11, y + i / 11);
          meanA += weight * p;
          meanB += weight * q;
          squares += weight * (p * p + q * q);
          product += weight * p * q;
        }
        double energy = meanA * meanA + meanB * meanB;
        double structure = (2 * (product - meanA * meanB) + 58.5225) / (squares - energy + 58.5225);
        means[0] += structure * (2 * meanA * meanB + 6.5025) / (energy + 6.5025) / windows;
        means[1] += structure / windows;
      }
    }
    return means;
  }

  static double msSsim(Luma reference, Luma distorted) {
    Luma a = reference;
    Luma b = distorted;
    double product = 1;
    for (double exponent : new double[] {0.0448, 0.2856, 0.3001, 0.2363}) {
      product *= pow(ssim(a, b)[1], exponent);
      a = halved(a, true);
      b = halved(b, true);
    }
    return product * pow(ssim(a, b)[0], 0.1333);
  }

  static double gmsd(Luma reference, Luma distorted) {
    Luma a = halved(reference, false);
    Luma b = halved(distorted, false);
    double[] similarity = new double[a.width() * a.height()];
    for (int i = 0; i < similarity.length; i++) {
      double p = gradient(a, i % a.width(), i / a.width());
      double q = gradient(b, i % a.width(), i / a.width());
      similarity[i] = (2 * p * q + 170) / (p * p + q * q + 170);
    }
    double mean = Arrays.stream(similarity).average().orElseThrow();
    return sqrt(
        Arrays.stream(similarity).map(s -> pow(s - mean, 2)).sum() / (similarity.length - 1));
  }

  private static double gradient(Luma image, int x, int y) {
    double across = 0;
    double down = 0;
    for (int i = -1; i <= 1; i++) {
      across += at(image, x + 1, y + i, false) - at(image, x - 1, y + i, false);
      down += at(image, x + i, y + 1, false) - at(image, x + i, y - 1, false);
    }
    return Math.hypot(across, down) / 3;
  }

  private static Luma halved(Luma image, boolean repeatEdge) {
    int width = (image.width() + 1) / 2;
    double[] means = new double[width * ((image.height() + 1) / 2)];
    for (int i = 0; i < 4 * means.length; i++) {
      int cell = i / 4;
      means[cell] +=
          at(image, cell % width * 2 + i % 2, cell / width * 2 + i % 4 / 2, repeatEdge) / 4;
    }
    return Luma.of(width, means.length / width, means);
  }

  private static double at(Luma image, int x, int y, boolean repeatEdge) {
    if (repeatEdge) {
      return image.at(Math.min(x, image.width() - 1), Math.min(y, image.height() - 1));
    }
    return x < 0 || y < 0 || x >= image.width() || y >= image.height() ? 0 : image.at(x, y);
  }

  static double ciede2000(Lab p, Lab q) {
    double g = 0.5 * (1 - saturation((Math.hypot(p.a(), p.b()) + Math.hypot(q.a(), q.b())) / 2));
    double c1 = Math.hypot(p.a() * (1 + g), p.b());
    double c2 = Math.hypot(q.a() * (1 + g), q.b());
    double h1 = (Math.toDegrees(Math.atan2(p.b(), p.a() * (1 + g))) + 360) % 360;
    double h2 = (Math.toDegrees(Math.atan2(q.b(), q.a() * (1 + g))) + 360) % 360;
    double turn = Math.IEEEremainder(h2 - h1, 360);
    double h = (h1 + turn / 2 + 360) % 360;
    double c = (c1 + c2) / 2;
    double l = pow((p.lightness() + q.lightness()) / 2 - 50, 2);
    double t =
        1
            - 0.17 * cos(toRadians(h - 30))
            + 0.24 * cos(toRadians(2 * h))
            + 0.32 * cos(toRadians(3 * h + 6))
            - 0.20 * cos(toRadians(4 * h - 63));
    double lightness = (q.lightness() - p.lightness()) / (1 + 0.015 * l / sqrt(20 + l));
    double chroma = (c2 - c1) / (1 + 0.045 * c);
    double hue = 2 * sqrt(c1 * c2) * sin(toRadians(turn / 2)) / (1 + 0.015 * c * t);
    double rotation = -2 * saturation(c) * sin(toRadians(60 * Math.exp(-pow((h - 275) / 25, 2))));
    return sqrt(lightness * lightness + chroma * chroma + hue * hue + rotation * chroma * hue);
  }

  private static double saturation(double chroma) {
    return sqrt(pow(chroma, 7) / (pow(chroma, 7) + pow(25, 7)));
  }
}
