package org.madworkbench.kernels.colour;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.madworkbench.kernels.device.DeviceShape;
import org.madworkbench.kernels.device.Scratch;
import org.madworkbench.kernels.device.Totals;
import org.madworkbench.kernels.runtime.Buffer;
import org.madworkbench.ssimulacra2.Ssimulacra2Scores;
import org.madworkbench.ssimulacra2.Term;

/** The host's side of {@code ssimulacra2.cl}. */
final class DeviceSsimulacra2 {
  /** X, Y and B of both images. */
  private static final int PLANES = 2 * Term.CHANNELS;

  /** Each fault of each channel. */
  private static final int SUMS = Term.Fault.values().length * Term.CHANNELS;

  /**
   * The device adds up this many groups' totals, since the host would take longer than the blurs.
   */
  static final int FOLD = 32;

  private DeviceSsimulacra2() {}

  static Ssimulacra2Scores score(ColourRun run, DevicePair pair) {
    int margin = Ssimulacra2Scores.BLUR.radius();
    List<DevicePair> scales =
        run.scales(pair, Ssimulacra2Scores.scales(pair.width(), pair.height()));
    List<List<Strip>> strips =
        scales.stream().map(scale -> run.strips(scale, margin, PLANES)).toList();
    List<Strip> all = strips.stream().flatMap(List::stream).toList();
    Buffer planes = run.planes(all, PLANES);
    int folded = all.stream().mapToInt(strip -> SUMS * folds(run, strip)).sum();
    Totals totals = new Totals(run.session, folded);
    Buffer ofGroups =
        run.session.scratch.buffer(Scratch.Use.CELLS, 2L * Float.BYTES * FOLD * folded);
    List<List<Totals.Span>> sums = new ArrayList<>();
    for (int scale = 0; scale < scales.size(); scale++) {
      sums.add(new ArrayList<>());
      for (Strip strip : strips.get(scale)) {
        Totals.Span span = totals.reserve(SUMS * folds(run, strip));
        sums.get(scale).add(span);
        run.launch("to_xyb", planes, strip, margin, 2, scales.get(scale).arguments());
        run.launch(
            "sum_errors",
            FOLD * folds(run, strip) * DeviceShape.CHUNK,
            Term.CHANNELS,
            strip.arguments(planes, 0),
            channelsWithStructure(scale, scales.size()),
            ofGroups,
            FOLD * span.first());
      }
    }
    run.launch("fold_totals", folded, 1, List.of(ofGroups, folded, totals.buffer));
    return Ssimulacra2Scores.pooled(
        pair.width(), pair.height(), term -> sum(term, sums.get(term.scale()), totals));
  }

  /** The groups that fill up the last fold find no patch, and leave zeros. */
  private static int folds(ColourRun run, Strip strip) {
    return (run.groups(strip, 0) - 1) / FOLD + 1;
  }

  /** A bit for each channel. */
  private static int channelsWithStructure(int scale, int scales) {
    return IntStream.range(0, Term.CHANNELS)
        .filter(
            channel ->
                Term.counting(channel, scale, scales).stream()
                    .anyMatch(term -> term.fault() == Term.Fault.STRUCTURE))
        .map(channel -> 1 << channel)
        .sum();
  }

  /** A strip's totals are in the order fault, channel, group. */
  private static double sum(Term term, List<Totals.Span> strips, Totals totals) {
    double sum = 0;
    for (Totals.Span strip : strips) {
      Totals.Span own = strip.part(term.fault().ordinal() * Term.CHANNELS + term.channel(), SUMS);
      sum += term.norm() == Term.Norm.MEAN ? totals.sumOfFirst(own) : totals.sumOfSecond(own);
    }
    return sum;
  }
}
