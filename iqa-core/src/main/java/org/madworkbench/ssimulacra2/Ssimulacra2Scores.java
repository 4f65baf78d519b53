package org.madworkbench.ssimulacra2;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.madworkbench.image.LinearImage;
import org.madworkbench.parallel.Workers;
import org.madworkbench.tile.Blur;
import org.madworkbench.tile.Plane;
import org.madworkbench.tile.Tile;
import org.madworkbench.tile.TileCache;
import org.madworkbench.tile.TileMemory;

/**
 * SSIMULACRA2 of a pair. 100 is perfect, and there is no lower limit.
 *
 * @param score as the authors' program weighs it
 * @param forVerdict with each scale weighed by the weights that were fitted for it. The two differ
 *     only for an image of fewer than six scales, for which the authors' list of weights slips.
 */
public record Ssimulacra2Scores(double score, double forVerdict) {
  /** The shortest side for which the metric is defined. */
  public static final int MINIMUM_SIDE = 8;

  /** The authors' recursive Gaussian of deviation 1.5, as the nine taps that it amounts to. */
  public static final Blur BLUR =
      new Blur(
          Blur.Edge.ZERO,
          0.26462110548819867,
          0.21292859201042236,
          0.10933537277746043,
          0.036011114658364325,
          0.009414367809653589);

  private static final int TILE_ROWS = 48;

  /**
   * Scores two images of one size. The result does not depend on the number of threads.
   *
   * @param kept what is known of {@code reference} from earlier pairs
   */
  public static Ssimulacra2Scores of(
      LinearImage reference, TileCache kept, LinearImage distorted, Workers workers) {
    int scales = scales(reference.width(), reference.height());
    Map<Term, Double> sums = new HashMap<>();
    LinearImage p = reference;
    LinearImage q = distorted;
    for (int scale = 0; scale < scales; scale++) {
      if (scale > 0) {
        p = p.halved(workers);
        q = q.halved(workers);
      }
      sums.putAll(sums(p, kept, q, countingTerms(scale, scales), workers));
    }
    return pooled(reference.width(), reference.height(), term -> sums.getOrDefault(term, 0.0));
  }

  /**
   * From the sum, over its scale's pixels, of the map or the fourth power of each counting term.
   */
  public static Ssimulacra2Scores pooled(int width, int height, ToDoubleFunction<Term> sums) {
    int scales = scales(width, height);
    double weighted = 0;
    double weightedByLabel = 0;
    for (int scale = 0; scale < scales; scale++) {
      double pixels = (((width - 1) >> scale) + 1.0) * (((height - 1) >> scale) + 1);
      for (List<Term> channel : countingTerms(scale, scales)) {
        for (Term term : channel) {
          double mean = sums.applyAsDouble(term) / pixels;
          double norm = term.norm() == Term.Norm.MEAN ? mean : Math.sqrt(Math.sqrt(mean));
          weighted += Weights.of(term, scales) * norm;
          weightedByLabel += Weights.of(term, Term.SCALES) * norm;
        }
      }
    }
    return new Ssimulacra2Scores(toScore(weighted), toScore(weightedByLabel));
  }

  /** How many scales an image has. Each exists if the one before it is large enough. */
  public static int scales(int width, int height) {
    int scales = 1;
    int side = Math.min(width, height);
    while (scales < Term.SCALES && side >= MINIMUM_SIDE) {
      side = (side + 1) / 2;
      scales++;
    }
    return scales;
  }

  /** By channel. */
  private static List<List<Term>> countingTerms(int scale, int scales) {
    return IntStream.range(0, Term.CHANNELS)
        .mapToObj(channel -> Term.counting(channel, scale, scales))
        .toList();
  }

  private static Map<Term, Double> sums(
      LinearImage reference,
      TileCache kept,
      LinearImage distorted,
      List<List<Term>> terms,
      Workers workers) {
    int margin = BLUR.radius();
    Function<TileMemory, Map<Term, Double>> ofTile =
        memory -> {
          List<Plane> p = kept.planes(memory, () -> channelsAndMeans(reference, memory));
          List<Plane> q = Xyb.of(distorted, margin, memory);
          Map<Term, Double> sums = new LinkedHashMap<>();
          for (int c = 0; c < Term.CHANNELS; c++) {
            sums.putAll(
                ErrorMaps.sums(terms.get(c), p.get(c), p.get(Term.CHANNELS + c), q.get(c), memory));
          }
          return sums;
        };
    Map<Term, Double> totals = new LinkedHashMap<>();
    for (Map<Term, Double> tile :
        TileMemory.forEach(Tile.covering(reference, margin, TILE_ROWS), workers, ofTile)) {
      tile.forEach((term, sum) -> totals.merge(term, sum, Double::sum));
    }
    return totals;
  }

  /** X, Y and B, then each of them blurred. */
  private static List<Plane> channelsAndMeans(LinearImage image, TileMemory memory) {
    List<Plane> planes = new ArrayList<>(Xyb.of(image, BLUR.radius(), memory));
    for (int c = 0; c < Term.CHANNELS; c++) {
      planes.add(BLUR.of(planes.get(c), 0, memory));
    }
    return planes;
  }

  /** The authors' fit of the weighted sum to people's ratings. */
  private static double toScore(double weighted) {
    double t = 0.9562382616834844 * weighted;
    double u = t * (2.326765642916932 + t * (-0.020884521182843837 + t * 6.248496625763138e-05));
    return u <= 0 ? 100 : 100 - 10 * Math.pow(u, 0.6276336467831387);
  }
}
