package org.madworkbench.report;

import java.awt.Rectangle;
import java.awt.image.BufferedImage;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.List;
import org.madworkbench.gate.Gate;
import org.madworkbench.image.Picture;
import org.madworkbench.image.Pictures;
import org.madworkbench.io.OutputException;
import org.madworkbench.score.Score;
import org.madworkbench.score.ScoreRow;
import org.madworkbench.score.Scorer;

/**
 * Fails a test when an image has strayed from its reference, and leaves a page that shows how. It
 * works with any test framework, and threads may share it.
 *
 * <pre>{@code
 * ImageGuard guard = new ImageGuard(Gate.failingIf("damage > slight"), Path.of("target/images"));
 * guard.check(Path.of("golden.png"), Path.of("rendered.png"));
 * }</pre>
 */
public final class ImageGuard {
  private final Gate gate;
  private final Path reportFolder;
  private final Scorer scorer;

  public ImageGuard(Gate gate, Path reportFolder) {
    this(gate, reportFolder, new Scorer());
  }

  /** With a scorer's engine, background and metrics, to which the gate's are added. */
  public ImageGuard(Gate gate, Path reportFolder, Scorer scorer) {
    if (gate.isOpen()) {
      throw new IllegalArgumentException("a guard needs a condition, such as damage > slight");
    }
    this.gate = gate;
    this.reportFolder = reportFolder;
    this.scorer = scorer.withMetrics(gate.addedTo(scorer.selection()));
  }

  /**
   * Scores two files.
   *
   * @throws AssertionError if a condition holds
   * @throws InputException if the files cannot be scored, as when their sizes differ
   */
  public Score check(Path reference, Path actual) {
    return check(reference, scorer.read(actual), actual.toString());
  }

  /** The same for an image that was just drawn. */
  public Score check(Path reference, BufferedImage actual) {
    return check(reference, Pictures.of(actual), "the drawn image");
  }

  private Score check(Path reference, Picture actual, String name) {
    Picture original = scorer.read(reference);
    Score score = scorer.score(original, reference.toString(), actual, name);
    List<String> failures = gate.failures(score);
    if (failures.isEmpty()) {
      return score;
    }
    String message = name + " against " + reference + " " + String.join(", and ", failures);
    Report report = new Report(String.valueOf(reference.getFileName()), scorer, gate);
    report.add(ScoreRow.of(reference.toString(), name, 0, score), original, actual, score);
    // Tests that share a reference, or its name, must not replace each other's page.
    Path page =
        reportFolder.resolve(
            reference.getFileName()
                + "-"
                + HexFormat.of().toHexDigits(message.hashCode())
                + ".html");
    Rectangle worst = report.worstRegion();
    String found =
        message
            + ". It is worst around "
            + (int) worst.getCenterX()
            + ", "
            + (int) worst.getCenterY();
    try {
      report.write(page);
    } catch (OutputException unwritable) {
      throw new AssertionError(
          found + ". There is no report: " + unwritable.getMessage(), unwritable);
    }
    throw new AssertionError(found + ". See " + page.toUri());
  }
}
