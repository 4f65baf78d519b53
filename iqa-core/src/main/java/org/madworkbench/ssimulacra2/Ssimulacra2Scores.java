package org.madworkbench.ssimulacra2;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.madworkbench.image.LinearImage;
import org.madworkbench.parallel.Workers;
import org.madworkbench.tile.Plane;
import org.madworkbench.tile.Tile;
import org.madworkbench.tile.TileCache;
import org.madworkbench.tile.TileMemory;

/**
 * SSIMULACRA2 of a pair. 100 is perfect, and there is no lower limit.
 *
 * @param score as the authors' program weighs it
 * @param byLabel with each scale weighed by the weights that were fitted for it. The two differ
 *     only for an image of fewer than six scales, for which the authors' list of weights slips.
 */
public record Ssimulacra2Scores(double score, double byLabel) {
  /** The shortest side for which the metric is defined. */
  public static final int MINIMUM_SIDE = 8;

  private static final int TILE_ROWS = 48;

  /**
   * Scores two images of one size. The result does not depend on the number of threads.
   *
   * @param kept what is known of {@code reference} from earlier pairs
   */
  public static Ssimulacra2Scores of(
      LinearImage reference, TileCache kept, LinearImage distorted, Workers workers) {
    int scales = scales(reference);
    double weighted = 0;
    double weightedByLabel = 0;
    for (int scale = 0; scale < scales; scale++) {
      if (scale > 0) {
        reference = reference.halved(workers);
        distorted = distorted.halved(workers);
      }
      double pixels = (double) reference.width() * reference.height();
      for (Map.Entry<Term, Double> sum :
          sums(reference, kept, distorted, countingTerms(scale, scales), workers).entrySet()) {
        Term term = sum.getKey();
        double mean = sum.getValue() / pixels;
        double norm = term.norm() == Term.Norm.MEAN ? mean : Math.sqrt(Math.sqrt(mean));
        weighted += Weights.of(term, scales) * norm;
        weightedByLabel += Weights.of(term, Term.SCALES) * norm;
      }
    }
    return new Ssimulacra2Scores(toScore(weighted), toScore(weightedByLabel));
  }

  /** A scale exists if the one before it is large enough. */
  private static int scales(LinearImage image) {
    int scales = 1;
    int side = Math.min(image.width(), image.height());
    while (scales < Term.SCALES && side >= MINIMUM_SIDE) {
      side = (side + 1) / 2;
      scales++;
    }
    return scales;
  }

  /** By channel. Half of the weights are 0, which spares a third of the filtering at full size. */
  private static List<List<Term>> countingTerms(int scale, int scales) {
    List<List<Term>> channels = new ArrayList<>();
    for (int channel = 0; channel < Term.CHANNELS; channel++) {
      List<Term> terms = Term.of(channel, scale);
      terms.removeIf(term -> Weights.of(term, scales) == 0 && Weights.of(term, Term.SCALES) == 0);
      channels.add(terms);
    }
    return channels;
  }

  private static Map<Term, Double> sums(
      LinearImage reference,
      TileCache kept,
      LinearImage distorted,
      List<List<Term>> terms,
      Workers workers) {
    int margin = ErrorMaps.BLUR.radius();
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
    List<Plane> planes = new ArrayList<>(Xyb.of(image, ErrorMaps.BLUR.radius(), memory));
    for (int c = 0; c < Term.CHANNELS; c++) {
      planes.add(ErrorMaps.BLUR.of(planes.get(c), 0, memory));
    }
    return planes;
  }

  /** The authors' fit of the weighted sum to people's ratings. */
  private static double toScore(double weighted) {
    double t = 0.9562382616834844 * weighted;
    double u = t * (2.326765642916932 + t * (-0.020884521182843837 + t * 6.248496625763138e-05));
    return u > 0 ? 100 - 10 * Math.pow(u, 0.6276336467831387) : 100;
  }
}
