package org.madworkbench.dataset.agreement;

import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.stream.Collectors;
import org.madworkbench.dataset.agreement.Groups.Group;
import org.madworkbench.parallel.Workers;

/**
 * Resamples one group of rows, and gives the SROCC of each resample. Pairs that share a reference
 * are not independent, so whole references are drawn, with replacement: a cluster bootstrap. Every
 * metric sees the same draws, so differences between metrics are paired.
 */
final class Bootstrap {
  static final int RESAMPLES = 1000;
  private static final long SEED = 1;

  /** A metric's scores in some of the group's rows, by their place in the group. */
  record Series(String metric, BitSet places) {}

  private final RatedScores data;
  private final int[] rows;
  private final int[] clusters;
  private final int clusterCount;
  private final boolean byReference;

  /** {@code references} has a name, or a blank, for each row of {@code data}. */
  Bootstrap(RatedScores data, List<String> references, Group group) {
    this.data = data;
    rows =
        Arrays.stream(group.rows())
            .filter(row -> Double.isFinite(data.ratings()[row]))
            .filter(
                row ->
                    data.scores().values().stream()
                        .anyMatch(scores -> Double.isFinite(scores[row])))
            .toArray();
    // Sorted, so that the order of the rows changes nothing.
    List<String> names =
        Arrays.stream(rows)
            .mapToObj(references::get)
            .filter(name -> !name.isEmpty())
            .distinct()
            .sorted()
            .toList();
    byReference = names.size() > 1;
    clusters = new int[rows.length];
    int count = byReference ? names.size() : 0;
    for (int place = 0; place < rows.length; place++) {
      int named = byReference ? Collections.binarySearch(names, references.get(rows[place])) : -1;
      clusters[place] = named >= 0 ? named : count++;
    }
    clusterCount = count;
  }

  /** False if each pair is drawn by itself: its references are unknown, or it has only one. */
  boolean drawsReferences() {
    return byReference;
  }

  /** How many independent things the series rests on. */
  int clusters(Series series) {
    return (int) series.places().stream().map(place -> clusters[place]).distinct().count();
  }

  /** The metric, in the rows where it and {@code other} both have a finite score. */
  Series series(String metric, String other) {
    double[] first = scores(metric);
    double[] second = scores(other);
    BitSet places = new BitSet();
    for (int place = 0; place < rows.length; place++) {
      places.set(
          place, Double.isFinite(first[rows[place]]) && Double.isFinite(second[rows[place]]));
    }
    return new Series(metric, places);
  }

  /** For each series, the SROCC of the rows as they are, followed by that of each resample. */
  Map<Series, double[]> run(Set<Series> wanted, Workers workers) {
    // Series in the same rows, as nearly all are, share the ranking of the ratings.
    List<List<Series>> alike =
        List.copyOf(wanted.stream().collect(Collectors.groupingBy(Series::places)).values());
    List<WeightedSpearman> rankings = alike.stream().map(this::ranking).toList();
    double[][][] results = new double[1 + RESAMPLES][][];
    workers.forEach(
        results.length,
        resample -> {
          double[] timesDrawn = draw(resample);
          results[resample] =
              rankings.stream()
                  .map(ranking -> ranking.correlations(timesDrawn))
                  .toArray(double[][]::new);
        });
    Map<Series, double[]> bySeries = new HashMap<>();
    for (int set = 0; set < alike.size(); set++) {
      for (int member = 0; member < alike.get(set).size(); member++) {
        double[] values = new double[results.length];
        for (int resample = 0; resample < values.length; resample++) {
          values[resample] = results[resample][set][member];
        }
        bySeries.put(alike.get(set).get(member), values);
      }
    }
    return bySeries;
  }

  /** Each resample has its own seed, so the result does not depend on the threads. */
  private double[] draw(int resample) {
    double[] times = new double[clusterCount];
    SplittableRandom random = new SplittableRandom(SEED + resample);
    for (int i = 0; i < clusterCount; i++) {
      times[resample == 0 ? i : random.nextInt(clusterCount)]++;
    }
    return times;
  }

  private WeightedSpearman ranking(List<Series> alike) {
    BitSet places = alike.get(0).places();
    return new WeightedSpearman(
        places.stream().map(place -> clusters[place]).toArray(),
        pick(data.ratings(), places),
        alike.stream().map(series -> pick(scores(series.metric()), places)).toList());
  }

  private double[] scores(String metric) {
    return Objects.requireNonNull(data.scores().get(metric));
  }

  private double[] pick(double[] values, BitSet places) {
    return places.stream().mapToDouble(place -> values[rows[place]]).toArray();
  }
}
