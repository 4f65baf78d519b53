package org.madworkbench.sweep;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.madworkbench.table.Numbers;

/**
 * Bjøntegaard's rate difference (VCEG-M33, 2001): how much larger one codec's files are than
 * another's at equal scores, on average over the scores that both reach.
 *
 * @param percent negative if they are smaller; NaN if the curves give no answer
 * @param reason why they give none, or what an average leaves out; or else empty
 */
public record BdRate(double percent, String reason) {
  /** One file. A higher {@code score} is better. */
  public record Point(double bytes, double score) {}

  /** One codec's files of one image, in any order. */
  public record Curve(String name, List<Point> points) {
    /**
     * By size, without infinite scores. A metric may saturate and an encoder may give one file for
     * two qualities, so a larger file with the very same score is left out too.
     */
    private List<Point> usable() {
      List<Point> usable = new ArrayList<>();
      for (Point point :
          points.stream().sorted(Comparator.comparingDouble(Point::bytes)).toList()) {
        if (Double.isFinite(point.score)
            && (usable.isEmpty() || point.score != usable.get(usable.size() - 1).score)) {
          usable.add(point);
        }
      }
      return usable;
    }

    private Optional<String> fault() {
      List<Point> usable = usable();
      if (usable.size() < 2) {
        return Optional.of(
            "the curve of "
                + name
                + (points.size() < 2
                    ? " has fewer than two points"
                    : " does not rise: it has no two different finite scores"));
      }
      return IntStream.range(1, usable.size())
          .filter(
              i ->
                  usable.get(i).score < usable.get(i - 1).score
                      || usable.get(i).bytes == usable.get(i - 1).bytes)
          .mapToObj(
              i ->
                  "the curve of "
                      + name
                      + " does not rise at "
                      + Numbers.fileSize((long) usable.get(i).bytes))
          .findFirst();
    }

    private double[] scores() {
      return usable().stream().mapToDouble(Point::score).toArray();
    }

    private Pchip logRate() {
      return new Pchip(
          scores(), usable().stream().mapToDouble(point -> Math.log(point.bytes)).toArray());
    }
  }

  /**
   * Interpolates the logarithm of the size by {@link Pchip}, as JVET's common test conditions do.
   */
  public static BdRate of(Curve tested, Curve base) {
    Optional<String> fault = tested.fault().or(base::fault);
    if (fault.isPresent()) {
      return new BdRate(Double.NaN, fault.get());
    }
    double[] ours = tested.scores();
    double[] theirs = base.scores();
    double from = Math.max(ours[0], theirs[0]);
    double to = Math.min(ours[ours.length - 1], theirs[theirs.length - 1]);
    if (from >= to) {
      return new BdRate(Double.NaN, "the curves do not overlap");
    }
    double gap = tested.logRate().integral(from, to) - base.logRate().integral(from, to);
    return new BdRate(100 * Math.expm1(gap / (to - from)), "");
  }

  /** The mean of the images that have an answer. */
  public static BdRate mean(List<BdRate> images) {
    double[] known =
        images.stream().mapToDouble(BdRate::percent).filter(Double::isFinite).toArray();
    if (known.length == 0) {
      List<String> reasons = images.stream().map(BdRate::reason).distinct().toList();
      return new BdRate(
          Double.NaN,
          reasons.size() == 1 ? reasons.get(0) : "no image has curves that rise and overlap");
    }
    return new BdRate(
        Arrays.stream(known).average().orElseThrow(),
        known.length < images.size()
            ? "the mean of only " + known.length + " of " + images.size() + " images"
            : "");
  }
}
