package org.madworkbench.app.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.madworkbench.app.chart.ChartImages;
import org.madworkbench.app.chart.RatingPlot;
import org.madworkbench.dataset.agreement.Combination;
import org.madworkbench.dataset.agreement.Evaluation;
import org.madworkbench.dataset.agreement.Evidence;
import org.madworkbench.dataset.agreement.Groups;
import org.madworkbench.dataset.agreement.RatedScores;
import org.madworkbench.dataset.scorefile.ScoreFile;
import org.madworkbench.dataset.sheet.Role;
import org.madworkbench.dataset.sheet.Sheet;
import org.madworkbench.metric.Direction;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code iqa evaluate}. */
@Command(
    name = "evaluate",
    header = "Check how well scores agree with people's ratings.",
    customSynopsis = "iqa evaluate FILE... [OPTIONS]",
    description = {
      "",
      "Gives SROCC with its 95%% interval, KROCC (tau-b), and PLCC and RMSE after a five-parameter logistic fit, for every column of scores, your own included. Agreement is positive.",
      ""
    },
    sortOptions = false,
    footerHeading = "%nExamples:%n",
    footer = {
      "  iqa evaluate scores.csv --by type --plot agreement.png",
      "  iqa evaluate scores.csv my-metric.csv --against mad --format latex"
    })
final class EvaluateCommand implements Callable<Integer> {
  enum Higher {
    BETTER,
    WORSE
  }

  @Parameters(
      arity = "1..*",
      paramLabel = "FILE",
      description =
          "Tables of scores and ratings. Those with the same columns are stacked; others are joined"
              + " by the distorted image's name.")
  List<Path> files;

  @Option(
      names = "--rating",
      paramLabel = "COLUMN",
      order = 1,
      description = "The ratings (default: the column rating, mos or dmos).")
  @Nullable String rating;

  @Option(
      names = "--higher-rating",
      paramLabel = "WORD",
      order = 2,
      description = "What a higher rating means: better or worse (default: as the scores suggest).")
  @Nullable Higher higher;

  @Option(
      names = "--by",
      paramLabel = "COLUMN",
      order = 3,
      description = "Also evaluate each value of this column, such as type.")
  @Nullable String by;

  @Option(
      names = "--metrics",
      paramLabel = "LIST",
      split = ",",
      hideParamSyntax = true,
      order = 4,
      description = "The columns of scores, separated by commas (default: all).")
  List<String> metrics = new ArrayList<>();

  @Option(
      names = "--against",
      paramLabel = "METRIC",
      order = 5,
      description = "Test whether each metric's SROCC really differs from this one's.")
  @Nullable String against;

  @Option(
      names = "--plot",
      paramLabel = "FILE",
      order = 6,
      description = "Draw the scores against the ratings, with monotonic fits, as PNG or SVG.")
  @Nullable Path plot;

  @Mixin FormatOption output;
  @Mixin Terminal terminal;

  @Override
  public Integer call() {
    if (plot != null && !ChartImages.canWrite(plot)) {
      throw terminal.usageError("--plot must end in .png or .svg, which " + plot + " does not");
    }
    Optional<String> ratingColumn = Optional.ofNullable(rating);
    Combination input = Combination.read(ScoreFile.withoutJobFiles(files), ratingColumn);
    input.notes().forEach(this::note);
    Sheet sheet = input.sheet();
    RatedScores data =
        RatedScores.of(sheet, ratingColumn, chosenMetrics(), Optional.ofNullable(by));
    Optional<String> base = Optional.ofNullable(against).map(name -> column(data, name));
    List<Groups.Group> groups =
        by == null ? List.of() : Groups.by(sheet.cells(sheet.require(Role.of(by))));
    Optional<Direction> direction =
        Optional.ofNullable(higher)
            .map(h -> h == Higher.BETTER ? Direction.HIGHER_IS_BETTER : Direction.LOWER_IS_BETTER);
    Evaluation evaluation = Evaluation.of(data, groups, direction);
    Evidence evidence = Evidence.of(data, evaluation, Evidence.references(sheet), base);
    evidence.notes().forEach(this::note);
    output.print(evidence.table());
    if (plot != null) {
      RatingPlot.write(plot, data, groups, evaluation);
    }
    return ExitCode.DONE;
  }

  /** Empty for all. The metric to test against need not be named twice. */
  private List<String> chosenMetrics() {
    return metrics.isEmpty() || metrics.equals(List.of("all"))
        ? List.of()
        : Stream.concat(metrics.stream(), Stream.ofNullable(against)).toList();
  }

  private String column(RatedScores data, String name) {
    return data.column(name)
        .orElseThrow(
            () ->
                terminal.usageError(
                    "--against "
                        + name
                        + " is not among the columns of scores: "
                        + String.join(", ", data.scores().keySet())));
  }

  private void note(String note) {
    terminal.note("note: " + note);
  }
}
