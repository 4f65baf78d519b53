package org.madworkbench.report;

import java.awt.Rectangle;
import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.function.Supplier;
import org.madworkbench.dataset.pairs.ImageFinder;
import org.madworkbench.gate.Gate;
import org.madworkbench.image.Picture;
import org.madworkbench.io.InputException;
import org.madworkbench.mad.Detail;
import org.madworkbench.metric.Direction;
import org.madworkbench.metric.Metric;
import org.madworkbench.parallel.Workers;
import org.madworkbench.score.Score;
import org.madworkbench.score.ScoreRow;
import org.madworkbench.score.Scorer;
import org.madworkbench.table.Numbers;
import org.madworkbench.table.Row;

/**
 * Gathers score rows, and writes them as one page that needs no other file and no network. For one
 * thread at a time.
 *
 * <pre>{@code
 * Report report = new Report("Nightly", scorer, Gate.OPEN);
 * report.add(ScoreRow.of(original, copy, scorer.score(original, copy)), original, copy);
 * report.write(Path.of("report.html"));
 * }</pre>
 */
public final class Report {
  /** At most this many pairs have pictures. */
  static final int MOST_EXHIBITS = 12;

  /** No pair is added once the pictures have this size. */
  private static final long EXHIBIT_BYTES = 12_000_000;

  /** Score files keep twelve digits. */
  private static final double ROUNDING = 1e-10;

  /**
   * A row, and what it is ranked by.
   *
   * @param failures the gate's
   * @param badness the first metric's score, with the sign that makes higher worse; NaN for none
   */
  record Line(Row row, List<String> failures, double badness) {
    String cell(String column) {
      return row.get(column).plain();
    }

    String error() {
      return cell(ScoreRow.ERROR);
    }
  }

  /** One of the worst pairs: its pictures, or else the reason why it has none. */
  record Shown(Line line, Optional<Exhibit> exhibit, String obstacle) {}

  private record Candidate(Line line, Supplier<Exhibit> exhibit) {}

  private static final Comparator<Line> WORST_FIRST =
      Comparator.comparing((Line line) -> line.error().isEmpty())
          .thenComparing(line -> line.failures().isEmpty())
          .thenComparingDouble(line -> -line.badness())
          .thenComparing(line -> line.cell(ScoreRow.DISTORTED))
          .thenComparing(line -> line.cell(ScoreRow.REFERENCE));

  private final String title;
  private final Scorer scorer;
  private final Gate gate;
  private final Metric ranking;
  private final List<Line> lines = new ArrayList<>();
  private final List<Candidate> candidates = new ArrayList<>();
  private final List<String> remarks = new ArrayList<>();
  private final Set<String> folders = new HashSet<>();

  /**
   * An empty report.
   *
   * @param scorer has the rows' metrics, of which the first ranks them, and their background. Its
   *     engine must stay open while rows are added and, if their images are read again, until the
   *     report is written.
   */
  public Report(String title, Scorer scorer, Gate gate) {
    this.title = title;
    this.scorer = scorer;
    this.gate = gate;
    ranking = scorer.metrics().get(0);
  }

  /** Adds a sentence to the summary. */
  public void remark(String text) {
    remarks.add(text);
  }

  /** Adds a row that is to have no pictures, such as one with an error. */
  public void add(Row row) {
    lines.add(line(row));
  }

  /** Adds a row whose files are read again if it is among the worst. */
  public void add(Row row, Path reference, Path distorted) {
    add(row, () -> scorer.read(reference), () -> scorer.read(distorted));
  }

  /** The same for a row that names its files. */
  public void add(Row row, ImageFinder images) {
    if (images.base().isAbsolute() && images.base().getParent() != null) {
      folders.add(images.base() + File.separator);
    }
    add(
        row,
        () -> scorer.read(images.find(row.get(ScoreRow.REFERENCE).plain())),
        () -> scorer.read(images.find(row.get(ScoreRow.DISTORTED).plain())));
  }

  /** The same for images from anywhere. A supplier may throw an {@link InputException}. */
  public void add(Row row, Supplier<Picture> reference, Supplier<Picture> distorted) {
    offer(row, () -> () -> scoreAgain(row, reference.get(), distorted.get()));
  }

  /** Adds a pair that has just been scored, best with its maps. The pictures are not kept. */
  public void add(Row row, Picture reference, Picture distorted, Score score) {
    offer(
        row,
        () -> {
          Exhibit exhibit = Exhibit.of(reference, distorted, score, scorer);
          return () -> exhibit;
        });
  }

  /** Calls {@code whenAmongTheWorst} only for a row that may get pictures. */
  private void offer(Row row, Supplier<Supplier<Exhibit>> whenAmongTheWorst) {
    Line line = line(row);
    lines.add(line);
    int place =
        (int)
            candidates.stream()
                .filter(other -> WORST_FIRST.compare(other.line(), line) <= 0)
                .count();
    if (place < MOST_EXHIBITS && line.error().isEmpty()) {
      candidates.add(place, new Candidate(line, whenAmongTheWorst.get()));
      candidates.subList(Math.min(candidates.size(), MOST_EXHIBITS), candidates.size()).clear();
    }
  }

  private Line line(Row row) {
    double score = scoreOf(row).orElse(Double.NaN);
    return new Line(
        row, gate.failures(row), ranking.direction() == Direction.LOWER_IS_BETTER ? score : -score);
  }

  private OptionalDouble scoreOf(Row row) {
    return Numbers.parse(row.get(ranking.name()).plain());
  }

  /**
   * Scoring finds the background and the frame to show, and proves that these are the row's images.
   */
  private Exhibit scoreAgain(Row row, Picture reference, Picture distorted) {
    Metric check =
        scorer.metrics().stream()
            .filter(metric -> Numbers.parse(row.get(metric.name()).plain()).isPresent())
            .findFirst()
            .orElseThrow(() -> new InputException("the pair has no score"));
    double then = Numbers.parse(row.get(check.name()).plain()).orElseThrow();
    Score score =
        scorer
            .withMetrics(List.of(check))
            .withDetail(Detail.SHOWN_MAPS)
            .score(reference, distorted);
    double now = score.value(check);
    // The two scores may come from two engines, each within its tolerance, and the row's is
    // rounded.
    if (now != then
        && !(Double.isFinite(then)
            && Math.abs(now - then) <= 2 * check.tolerance(then) + ROUNDING * Math.abs(then))) {
      throw new InputException("the images have changed since they were scored");
    }
    return Exhibit.of(reference, distorted, score, scorer);
  }

  /**
   * Creates or replaces {@code file}.
   *
   * @throws org.madworkbench.io.OutputException if it cannot be written
   */
  public void write(Path file) {
    lines.sort(WORST_FIRST);
    new ReportPage(title, scorer.metrics(), gate, remarks, folders).write(file, lines, shown());
  }

  /** The part of the worst pair that its pictures point to. */
  Rectangle worstRegion() {
    return candidates.get(0).exhibit().get().worst().area();
  }

  private List<Shown> shown() {
    List<Shown> shown = new ArrayList<>();
    long bytes = 0;
    for (int i = 0; i < candidates.size() && bytes < EXHIBIT_BYTES; i++) {
      Candidate candidate = candidates.get(i);
      try {
        Exhibit exhibit = candidate.exhibit().get();
        bytes += exhibit.bytes();
        shown.add(new Shown(candidate.line(), Optional.of(exhibit), ""));
      } catch (InputException obstacle) {
        Workers.checkCancelled();
        shown.add(
            new Shown(candidate.line(), Optional.empty(), String.valueOf(obstacle.getMessage())));
      }
    }
    return shown;
  }
}
