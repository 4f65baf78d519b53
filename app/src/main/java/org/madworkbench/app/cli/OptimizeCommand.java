package org.madworkbench.app.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.concurrent.CancellationException;
import org.jspecify.annotations.Nullable;
import org.madworkbench.gate.Gate;
import org.madworkbench.mad.MadEngine;
import org.madworkbench.optimize.Optimized;
import org.madworkbench.optimize.Optimizer;
import org.madworkbench.report.Report;
import org.madworkbench.score.Scorer;
import org.madworkbench.sweep.Codec;
import org.madworkbench.sweep.Codecs;
import org.madworkbench.sweep.Goal;
import org.madworkbench.table.Table;
import org.madworkbench.table.TableFormat;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code iqa optimize}. */
@Command(
    name = "optimize",
    header = "Write the smallest good file for each image of a folder.",
    customSynopsis = "iqa optimize PATH... --output DIR [OPTIONS]",
    description = {
      "",
      "The output mirrors the folders: a.png becomes a.png.webp, or stays a.png. Transparency, wide colour and copyright survive, and location data does not. Sources are never changed, and a second run redoes only what has changed.",
      ""
    },
    sortOptions = false,
    footerHeading = "%nExamples:%n",
    footer = {
      "  iqa optimize images --output web",
      "  iqa optimize images --output web --target damage=slight --codec webp,avif",
      "  iqa optimize hero.png logo.png --output web --format csv"
    })
final class OptimizeCommand implements Callable<Integer> {
  @Parameters(paramLabel = "PATH", arity = "1..*", description = "Images, and folders of them.")
  List<Path> paths;

  @Option(
      names = "--output",
      paramLabel = "DIR",
      required = true,
      order = 1,
      description = "Where the files go. Only those that optimize wrote there are ever replaced.")
  Path folder;

  @Option(
      names = "--target",
      paramLabel = "METRIC=N",
      order = 2,
      description =
          "The score that each file must reach, such as damage=slight or ssimulacra2=85 (default: damage=imperceptible). May be repeated.")
  List<String> targets = new ArrayList<>();

  @Option(
      names = "--codec",
      paramLabel = "LIST",
      order = 3,
      description =
          "Some of jpeg, webp, png, avif (needs avifenc) and jxl (needs cjxl), separated by commas, or all that are installed (default: jpeg,webp,png).")
  @Nullable String codecList;

  @Mixin ReportOption page;
  @Mixin ScoringOptions scoring;
  @Mixin FormatOption output;
  @Mixin Terminal terminal;

  @Override
  public Integer call() {
    Goal goal = Searches.goal(targets, terminal).orElse(Optimizer.DEFAULT_GOAL);
    if (!goal.isReachable()) {
      throw terminal.usageError("--target: not even an exact copy reaches " + goal);
    }
    Optional<List<Codec>> named = Searches.namedCodecs(codecList, terminal);
    named.ifPresent(Searches::requireInstalled);
    List<Codec> codecs =
        named.orElse(
            Searches.meansAll(codecList)
                ? Codecs.ALL.stream().filter(codec -> codec.missingProgram().isEmpty()).toList()
                : Codecs.FOR_THE_WEB);
    try (CtrlC unused = new CtrlC();
        MadEngine engine = scoring.engine().open()) {
      Optimizer optimizer = new Optimizer(scoring.scorer(engine), goal, codecs);
      OptimizeLog log = new OptimizeLog(terminal);
      List<Optimized> results;
      try (log) {
        results = optimizer.run(paths, folder, log);
      } catch (CancellationException e) {
        terminal.note("iqa: stopped; the same command goes on from here");
        return ExitCode.INTERRUPTED;
      }
      if (output.format() == TableFormat.TEXT) {
        log.printText(results);
      } else {
        output.print(new Table(optimizer.columns(), results.stream().map(Optimized::row).toList()));
        terminal.note(OptimizeLog.summary(results));
      }
      if (page.isWanted()) {
        page.write(pageOf(results, optimizer.scorer()), terminal);
      }
      return results.stream().allMatch(result -> result.file().isPresent())
          ? ExitCode.DONE
          : ExitCode.BAD_INPUT;
    }
  }

  private static Report pageOf(List<Optimized> results, Scorer scorer) {
    Report report = new Report("Optimized images", scorer, Gate.OPEN);
    report.remark(OptimizeLog.summary(results));
    for (Optimized result : results) {
      result
          .file()
          .ifPresentOrElse(
              file -> report.add(result.row(), result.source(), file),
              () -> report.add(result.row()));
    }
    return report;
  }
}
