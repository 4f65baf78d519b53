package org.madworkbench.app.cli;

import java.nio.file.Path;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.concurrent.CancellationException;
import org.jspecify.annotations.Nullable;
import org.madworkbench.dataset.batch.Batch;
import org.madworkbench.dataset.layout.Datasets;
import org.madworkbench.dataset.pairs.FolderPairs;
import org.madworkbench.dataset.pairs.Manifest;
import org.madworkbench.dataset.pairs.PairList;
import org.madworkbench.dataset.scorefile.IfExists;
import org.madworkbench.dataset.scorefile.Job;
import org.madworkbench.dataset.scorefile.ScoreFile;
import org.madworkbench.dataset.scorefile.Shard;
import org.madworkbench.mad.MadEngine;
import org.madworkbench.metric.Metrics;
import org.madworkbench.metric.Selection;
import org.madworkbench.score.Scorer;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code iqa batch}. */
@Command(
    name = "batch",
    header = "Score many pairs into a CSV or JSON file.",
    customSynopsis = {
      "iqa batch (--pairs FILE | --reference DIR --distorted DIR | --dataset DIR)",
      "                 --output FILE [OPTIONS]"
    },
    description = {
      "",
      "A pair that cannot be scored becomes a row with its error, and the rest go on. Keep FILE.job"
          + " beside the output: --resume and 'iqa merge' read it.",
      ""
    },
    sortOptions = false,
    footerHeading = "%nExamples:%n",
    footer = {
      "  iqa batch --reference originals --distorted compressed --output scores.csv",
      "  iqa batch --dataset tid2013 --metrics all --output tid.csv --resume",
      "  iqa batch --pairs pairs.csv --shard 2/8 --output part-2.csv"
    })
final class BatchCommand implements Callable<Integer> {
  @Option(
      names = "--pairs",
      paramLabel = "FILE",
      order = 1,
      description =
          "A table with the columns reference and distorted, relative to its own folder. Its other"
              + " columns are copied.")
  @Nullable Path manifest;

  @Option(names = "--reference", paramLabel = "DIR", order = 2, description = "The originals.")
  @Nullable Path referenceFolder;

  @Option(
      names = "--distorted",
      paramLabel = "DIR",
      order = 3,
      description = "Their copies, paired by name: a.jpg and a_q30.webp both go with a.png.")
  @Nullable Path distortedFolder;

  @Option(
      names = "--dataset",
      paramLabel = "DIR",
      order = 4,
      description = "A copy of CSIQ, TID2008, TID2013, KADID-10k or LIVE, with its ratings.")
  @Nullable Path dataset;

  @Option(
      names = "--resume",
      order = 11,
      description =
          "Score only the pairs that the output lacks, that failed or that changed. Without --metrics, keep those of the output.")
  boolean resume;

  @Option(
      names = "--shard",
      paramLabel = "K/N",
      order = 13,
      description = "Score part K of N, counted from 1. 'iqa merge' joins the parts.")
  String shard = Shard.WHOLE.toString();

  @Mixin ScoreFileOptions output;
  @Mixin ScoringOptions scoring;
  @Mixin Terminal terminal;

  @Override
  public Integer call() {
    IfExists ifExists = ifExists();
    Path file = output.file();
    Shard part = shard();
    // Wrong usage is reported before any file is read.
    Selection asked = scoring.selection();
    scoring.background();
    PairList source = source();
    try (CtrlC unused = new CtrlC()) {
      try (MadEngine engine = scoring.engine().open()) {
        Scorer scorer = scoring.scorer(engine).withMetrics(resume ? resumed(asked, file) : asked);
        Batch batch = new Batch(source, scorer, part);
        BatchReport report = new BatchReport(terminal, batch, scorer.metrics());
        report.introduce(source);
        try (report) {
          batch.run(file, ifExists, report);
        } catch (CancellationException e) {
          report.stopped(file);
          return ExitCode.INTERRUPTED;
        }
        return report.conclude(file) ? ExitCode.DONE : ExitCode.BAD_INPUT;
      }
    }
  }

  /** A job keeps its metrics unless others are named, though the default and "all" have grown. */
  private Selection resumed(Selection asked, Path file) {
    Optional<Selection> own = ScoreFile.jobOf(file).flatMap(Job::selection);
    if (!scoring.hasMetrics()) {
      return own.orElse(asked);
    }
    Selection formerlyAll = Selection.whereTheyFit(Metrics.FIRST_RELEASED);
    boolean wasAll = own.map(Selection::metrics).equals(Optional.of(formerlyAll.metrics()));
    return wasAll && asked.equals(Selection.whereTheyFit(Metrics.ALL)) ? formerlyAll : asked;
  }

  private IfExists ifExists() {
    if (resume && output.overwrite) {
      throw terminal.usageError("choose one of --resume and --overwrite");
    }
    return resume ? IfExists.RESUME : output.ifExists();
  }

  private Shard shard() {
    try {
      return Shard.parse(shard);
    } catch (IllegalArgumentException e) {
      throw terminal.usageError("--shard: " + e.getMessage());
    }
  }

  private PairList source() {
    boolean folders = referenceFolder != null || distortedFolder != null;
    if (manifest != null && !folders && dataset == null) {
      output.requireUnlike(manifest);
      return Manifest.read(manifest);
    }
    if (dataset != null && !folders && manifest == null) {
      return Datasets.open(dataset);
    }
    if (referenceFolder != null && distortedFolder != null && manifest == null && dataset == null) {
      return FolderPairs.match(referenceFolder, distortedFolder);
    }
    throw terminal.usageError(
        "name one source: --pairs FILE, --dataset DIR, or --reference DIR with --distorted DIR");
  }
}
