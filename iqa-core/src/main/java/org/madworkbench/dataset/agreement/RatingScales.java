package org.madworkbench.dataset.agreement;

import java.util.Arrays;
import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.madworkbench.dataset.scorefile.Job;
import org.madworkbench.dataset.scorefile.ScoreFile;
import org.madworkbench.dataset.sheet.Decimals;
import org.madworkbench.dataset.sheet.Role;
import org.madworkbench.dataset.sheet.Sheet;
import org.madworkbench.io.InputException;
import org.madworkbench.table.Numbers;

/** Keeps ratings on unlike scales out of one correlation, which would mostly measure the scales. */
final class RatingScales {
  /** Scales in use end at 1, at 5 to 10, or at 100. Two parts of one study end closer together. */
  private static final double UNLIKE = 3;

  private static final int NAMED = 4;

  /** The ratings of one job's shards, or of one file that has no job. */
  private record Range(String source, DoubleSummaryStatistics ratings) {
    double reach() {
      return Math.max(Math.abs(ratings.getMin()), Math.abs(ratings.getMax()));
    }

    int digits() {
      return reach() <= 1 ? 0 : reach() <= 10 ? 1 : 2;
    }

    String describe() {
      return "%s (%s to %s)"
          .formatted(source, Numbers.precise(ratings.getMin()), Numbers.precise(ratings.getMax()));
    }
  }

  private RatingScales() {}

  /**
   * For files that are to be stacked, a note with their ranges unless they are of one job.
   *
   * @throws InputException if the ranges are plainly those of different scales
   */
  static Optional<String> check(List<ScoreFile> files, Role rating) {
    List<String> columns = files.get(0).sheet().columns().stream().filter(rating::matches).toList();
    if (files.size() < 2 || columns.size() != 1) {
      return Optional.empty();
    }
    List<Range> ranges = ranges(files, rating);
    if (ranges.size() < 2) {
      return Optional.empty();
    }
    // Only neighbours are compared: many small files of one study can end far apart.
    List<Range> rising = ranges.stream().sorted(Comparator.comparingDouble(Range::reach)).toList();
    for (int i = 1; i < rising.size(); i++) {
      Range low = rising.get(i - 1);
      Range high = rising.get(i);
      if (low.digits() != high.digits() && high.reach() > UNLIKE * low.reach()) {
        throw new InputException(
            "%s and %s have %s on different scales; evaluate each by itself"
                    .formatted(low.describe(), high.describe(), columns.get(0))
                + " or, if the scale is one, put their rows in one file");
      }
    }
    return Optional.of(
        "taking %s to be on one scale in %s%s"
            .formatted(
                columns.get(0),
                ranges.stream().limit(NAMED).map(Range::describe).collect(Collectors.joining(", ")),
                ranges.size() > NAMED ? " and " + (ranges.size() - NAMED) + " more" : ""));
  }

  private static List<Range> ranges(List<ScoreFile> files, Role rating) {
    Map<String, Range> byJob = new LinkedHashMap<>();
    for (ScoreFile file : files) {
      Sheet sheet = file.sheet();
      Range range =
          byJob.computeIfAbsent(
              file.journal().job().map(Job::pairs).orElse(sheet.source()),
              unused -> new Range(sheet.source(), new DoubleSummaryStatistics()));
      Arrays.stream(Decimals.read(sheet, sheet.require(rating)))
          .filter(Double::isFinite)
          .forEach(range.ratings());
    }
    // One value, such as the 0 of undistorted copies, shows no scale.
    return byJob.values().stream()
        .filter(r -> r.ratings().getMin() < r.ratings().getMax())
        .toList();
  }
}
