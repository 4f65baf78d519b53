package org.madworkbench.app.cli;

import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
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
import org.madworkbench.gate.Gate;
import org.madworkbench.gate.JUnitXml;
import org.madworkbench.io.InputException;
import org.madworkbench.mad.MadEngine;
import org.madworkbench.metric.Metrics;
import org.madworkbench.metric.Selection;
import org.madworkbench.optimize.SourceImage;
import org.madworkbench.report.Report;
import org.madworkbench.score.ScoreRow;
import org.madworkbench.score.Scorer;
import org.madworkbench.table.Row;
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
      "  iqa batch --pairs pairs.csv --shard 2/8 --output part-2.csv",
      "  iqa batch --reference golden --distorted shots --output shots.csv \\",
      "      --overwrite --fail-if \"damage > slight\" --report shots.html"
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
          "Score only the pairs and metrics that the output lacks, and pairs that failed or changed. Without --metrics, keep those of the output.")
  boolean resume;

  @Option(
      names = "--shard",
      paramLabel = "K/N",
      order = 13,
      description = "Score part K of N, counted from 1. 'iqa merge' joins the parts.")
  String shard = Shard.WHOLE.toString();

  @Option(
      names = "--junit",
      paramLabel = "FILE.xml",
      order = 23,
      description =
          "Write a test result for each pair, for a build server. With this or --fail-if, an image that has no partner is an error.")
  @Nullable Path junit;

  @Mixin GateOption conditions;
  @Mixin MapsOption maps;
  @Mixin ReportOption page;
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
    if (junit != null && !junit.toString().toLowerCase(Locale.ROOT).endsWith(".xml")) {
      throw terminal.usageError("--junit must end in .xml, which " + junit + " does not");
    }
    Gate gate = conditions.gate();
    PairList source;
    try {
      source = source();
    } catch (InputException refusal) {
      // An earlier run's results must not stand for this one's.
      Row row = ScoreRow.failed("", file.toString(), String.valueOf(refusal.getMessage()));
      if (junit != null) {
        JUnitXml.write(junit, "iqa batch", List.of(row), gate);
      }
      page.writeFailure(row, terminal);
      throw refusal;
    }
    try (CtrlC unused = new CtrlC()) {
      try (MadEngine engine = scoring.engine().open()) {
        Selection metrics = maps.addedTo(gate.addedTo(resume ? resumed(asked, file) : asked));
        Scorer scorer = scoring.scorer(engine).withMetrics(metrics);
        Batch batch = batch(source, scorer, part);
        BatchLog log =
            new BatchLog(terminal, batch, scorer.metrics(), gate, junit != null || page.isWanted());
        log.introduce(batch.source());
        try {
          try (log) {
            batch.run(file, ifExists, log);
          }
          int exitCode = log.conclude(file);
          publish(log.rows(), batch, scorer);
          return exitCode;
        } catch (CancellationException e) {
          log.stopped(file);
          return ExitCode.INTERRUPTED;
        }
      }
    }
  }

  private Batch batch(PairList source, Scorer scorer, Shard part) {
    Batch plain = new Batch(source, scorer, part);
    Batch batch = isGated() ? plain.requiringEveryImage() : plain;
    return maps.folder().map(batch::withMapsIn).orElse(batch);
  }

  private boolean isGated() {
    return !conditions.gate().isOpen() || junit != null;
  }

  private void publish(List<Row> rows, Batch batch, Scorer scorer) {
    Shard part = batch.job().shard();
    String title = batch.source().title() + (part.equals(Shard.WHOLE) ? "" : ", shard " + part);
    if (junit != null) {
      JUnitXml.write(junit, title, rows, conditions.gate());
    }
    if (page.isWanted()) {
      Report report = new Report(title, scorer, conditions.gate());
      rows.forEach(row -> report.add(row, batch.source().images()));
      page.write(report, terminal);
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
      Optional<Path> mapFolder = maps.folder().map(SourceImage::resolved);
      for (Path images : List.of(referenceFolder, distortedFolder)) {
        if (mapFolder
            .filter(folder -> folder.startsWith(SourceImage.resolved(images)))
            .isPresent()) {
          throw terminal.usageError(
              "--maps is inside " + images + ", where the next run would take the maps for images");
        }
      }
      return isGated()
          ? FolderPairs.matchForGate(referenceFolder, distortedFolder)
          : FolderPairs.match(referenceFolder, distortedFolder);
    }
    throw terminal.usageError(
        "name one source: --pairs FILE, --dataset DIR, or --reference DIR with --distorted DIR");
  }
}
