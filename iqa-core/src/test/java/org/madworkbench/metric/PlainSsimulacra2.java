package org.madworkbench.metric;

import java.util.ArrayList;
import java.util.List;
import java.util.function.DoubleUnaryOperator;
import org.madworkbench.testing.Fixtures;

/** SSIMULACRA2 as it is defined: whole planes, double precision, five blurs and all 108 terms. */
final class PlainSsimulacra2 {
  private static final double BIAS = 0.0037930732552754493;
  private static final double[] TAPS = {
    0.26462110548819867,
    0.21292859201042236,
    0.10933537277746043,
    0.036011114658364325,
    0.009414367809653589
  };
  private static final List<List<String>> WEIGHTS =
      Fixtures.rows(Fixtures.colourMetrics("ssimulacra2-weights.csv"));
  private static final int FIRST_WEIGHT_COLUMN = 4;

  private PlainSsimulacra2() {}

  static double score(OpaqueImage reference, OpaqueImage distorted) {
    List<List<PlainPlane>> first = scales(PlainPlane.linear(reference));
    List<List<PlainPlane>> second = scales(PlainPlane.linear(distorted));
    double sum = 0;
    int row = 0;
    for (int channel = 0; channel < 3; channel++) {
      for (int scale = 0; scale < first.size(); scale++) {
        List<PlainPlane> maps = maps(first.get(scale).get(channel), second.get(scale).get(channel));
        for (int norm : new int[] {1, 4}) {
          for (int map = 0; map < 3; map++) {
            sum +=
                Double.parseDouble(WEIGHTS.get(row).get(FIRST_WEIGHT_COLUMN + map))
                    * maps.get(map).powerMean(norm);
          }
          row++;
        }
      }
    }
    double t = 0.9562382616834844 * sum;
    double u =
        2.326765642916932 * t - 0.020884521182843837 * t * t + 6.248496625763138e-05 * t * t * t;
    return u <= 0 ? 100 : 100 - 10 * Math.pow(u, 0.6276336467831387);
  }

  private static List<List<PlainPlane>> scales(List<PlainPlane> rgb) {
    List<List<PlainPlane>> scales = new ArrayList<>(List.of(xyb(rgb)));
    while (scales.size() < 6 && Math.min(rgb.get(0).width(), rgb.get(0).height()) >= 8) {
      rgb = PlainPlane.halved(rgb);
      scales.add(xyb(rgb));
    }
    return scales;
  }

  private static List<PlainPlane> xyb(List<PlainPlane> rgb) {
    DoubleUnaryOperator root = v -> Math.cbrt(Math.max(v + BIAS, 0)) - Math.cbrt(BIAS);
    PlainPlane l = PlainPlane.mix(rgb, 0.30, 0.622, 0.078).map(root);
    PlainPlane m = PlainPlane.mix(rgb, 0.23, 0.692, 0.078).map(root);
    PlainPlane s =
        PlainPlane.mix(rgb, 0.2434226892454782, 0.2047674442449682, 0.5518098665095535).map(root);
    PlainPlane luma = l.with(m, (a, b) -> (a + b) / 2);
    return List.of(
        l.with(m, (a, b) -> 7 * (a - b) + 0.42),
        luma.map(v -> v + 0.01),
        s.minus(luma).map(v -> v + 0.55));
  }

  private static List<PlainPlane> maps(PlainPlane p, PlainPlane q) {
    PlainPlane meanP = p.filtered(TAPS);
    PlainPlane meanQ = q.filtered(TAPS);
    PlainPlane varianceP = covariance(p, meanP, p, meanP);
    PlainPlane varianceQ = covariance(q, meanQ, q, meanQ);
    PlainPlane covariance = covariance(p, meanP, q, meanQ);
    PlainPlane structure =
        p.like(
            (x, y) -> {
              double luminance = 1 - Math.pow(meanP.at(x, y) - meanQ.at(x, y), 2);
              double contrast =
                  (2 * covariance.at(x, y) + 0.0009)
                      / (varianceP.at(x, y) + varianceQ.at(x, y) + 0.0009);
              return Math.max(1 - luminance * contrast, 0);
            });
    PlainPlane edges =
        q.minus(meanQ)
            .with(
                p.minus(meanP),
                (after, before) -> (1 + Math.abs(after)) / (1 + Math.abs(before)) - 1);
    return List.of(structure, edges.map(e -> Math.max(e, 0)), edges.map(e -> Math.max(-e, 0)));
  }

  private static PlainPlane covariance(
      PlainPlane p, PlainPlane meanP, PlainPlane q, PlainPlane meanQ) {
    return p.with(q, (a, b) -> a * b).filtered(TAPS).minus(meanP.with(meanQ, (a, b) -> a * b));
  }
}
