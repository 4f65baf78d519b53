package org.madworkbench.app.cli;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.madworkbench.app.chart.ChartImages;
import org.madworkbench.app.chart.CurvePlot;
import org.madworkbench.io.InputException;
import org.madworkbench.mad.MadEngine;
import org.madworkbench.metric.Metric;
import org.madworkbench.metric.Metrics;
import org.madworkbench.metric.Selection;
import org.madworkbench.optimize.SourceImage;
import org.madworkbench.sweep.Codec;
import org.madworkbench.sweep.Goal;
import org.madworkbench.table.Cell;
import org.madworkbench.table.Numbers;
import org.madworkbench.table.Row;
import org.madworkbench.table.Table;
import org.madworkbench.table.TableFormat;
import org.madworkbench.table.TerminalText;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code iqa sweep}. */
@Command(
    name = "sweep",
    header = "Encode images at many qualities, to choose a file or compare encoders.",
    customSynopsis = "iqa sweep PATH... [OPTIONS]",
    description = {
      "",
      "Every score is that of the encoded file, decoded again. A saved file replaces no other.",
      ""
    },
    sortOptions = false,
    footerHeading = "%nExamples:%n",
    footer = {
      "  iqa sweep photo.png --format csv",
      "  iqa sweep photo.png --target damage=slight --output web",
      "  iqa sweep corpus --quality 30,50,70,90 --bd-rate jpeg --plot curves.svg",
      "  iqa sweep corpus --bd-rate webp \\",
      "      --encoder 'slow.webp=cwebp -m 6 -q {quality} {input} -o {output}'"
    })
final class SweepCommand implements Callable<Integer> {
  @Parameters(
      paramLabel = "PATH",
      arity = "1..*",
      description = "Original images and folders of them, or - for standard input.",
      converter = ImageArgument.Parser.class)
  List<ImageArgument> originals;

  @Mixin SweepCodecs encoding;

  @Option(
      names = "--target",
      paramLabel = "METRIC=N",
      order = 10,
      description =
          "Save the smallest file found that scores this or better, such as damage=slight or mad=20. If there is none, exit with 1. May be repeated.")
  List<String> targets = new ArrayList<>();

  @Option(
      names = "--output",
      paramLabel = "DIR",
      order = 11,
      description =
          "Where that file goes (default: the current folder). With no target, every file of the"
              + " sweep is saved here.")
  @Nullable Path folder;

  @Option(
      names = "--bd-rate",
      paramLabel = "BASE",
      order = 12,
      description =
          "In place of the scores, print how much larger each codec's files are than this one's at equal scores, in percent.")
  @Nullable String base;

  @Option(
      names = "--scores",
      paramLabel = "FILE",
      order = 13,
      description = "Also save the score rows, as CSV or JSON.")
  @Nullable Path scoreFile;

  @Option(
      names = "--plot",
      paramLabel = "FILE",
      order = 14,
      description = "Draw score against size for each metric, as PNG or SVG.")
  @Nullable Path plot;

  @Mixin ScoringOptions scoring;
  @Mixin FormatOption output;
  @Mixin Terminal terminal;

  @Override
  public Integer call() {
    SweepRun.Plan plan = plan();
    Selection listed =
        plan.goal()
            .map(goal -> scoring.selection().and(Selection.requiring(goal.aimedAt())))
            .orElse(scoring.selection());
    // A goal needs the verdict, but gives it no columns that were not asked for.
    Selection measured = plan.goal().map(goal -> listed.and(goal.metrics())).orElse(listed);
    Optional<String> baseName = baseName(plan.codecs());
    Map<SourceImage, Supplier<byte[]>> images = images();
    requireUsableOutputs(images.keySet());
    try (MadEngine engine = scoring.engine().open();
        StatusLine status = new StatusLine(terminal)) {
      SweepRun run =
          new SweepRun(plan, scoring.scorer(engine).withMetrics(measured), terminal, status);
      try {
        int done = 0;
        for (Map.Entry<SourceImage, Supplier<byte[]>> image : images.entrySet()) {
          done++;
          run.sweep(
              image.getKey(),
              image.getValue(),
              plan.several() ? "image " + done + " of " + images.size() + ": " : "");
        }
      } finally {
        status.close();
        print(run, listed.metrics(), baseName);
      }
      save(run, listed.metrics());
      return run.exitCode();
    }
  }

  private SweepRun.Plan plan() {
    Optional<Goal> goal = Searches.goal(targets, terminal);
    Optional<List<Codec>> named = encoding.named(Optional.ofNullable(base));
    List<Codec> codecs = named.orElseGet(() -> encoding.defaults(goal.isPresent()));
    Optional<List<Integer>> qualities = encoding.qualities(codecs);
    named.ifPresent(Searches::requireInstalled);
    boolean several =
        originals.size() > 1
            || (!originals.get(0).isStandardInput() && Files.isDirectory(originals.get(0).name()));
    return new SweepRun.Plan(
        codecs, named.isPresent(), qualities, goal, Optional.ofNullable(folder), several);
  }

  private Optional<String> baseName(List<Codec> codecs) {
    if (base == null) {
      return Optional.empty();
    }
    List<Codec> curved = codecs.stream().filter(Codec::takesQuality).toList();
    if (curved.size() < 2) {
      throw terminal.usageError("--bd-rate needs two codecs that take a quality");
    }
    String wanted = base.strip();
    return Optional.of(
        curved.stream()
            .filter(codec -> codec.name().equals(wanted))
            .findFirst()
            .or(
                () ->
                    curved.stream()
                        .filter(
                            codec ->
                                Stream.of(
                                        codec.name(),
                                        codec.extension(),
                                        codec.name() + "." + codec.extension())
                                    .anyMatch(wanted::equalsIgnoreCase))
                        .findFirst())
            .orElseThrow(
                () ->
                    terminal.usageError(
                        "--bd-rate: '" + wanted + "' is not in this sweep: choose from " + curved))
            .name());
  }

  private Map<SourceImage, Supplier<byte[]>> images() {
    if (originals.stream().filter(ImageArgument::isStandardInput).count() > 1) {
      throw terminal.usageError("only one image can come from standard input");
    }
    Map<SourceImage, Supplier<byte[]>> images = new LinkedHashMap<>();
    for (ImageArgument original : originals) {
      if (original.isStandardInput() || !Files.isDirectory(original.name())) {
        images.put(
            new SourceImage(original.name(), String.valueOf(original.name().getFileName())),
            original::content);
      } else {
        SourceImage.findIn(List.of(original.name()), Optional.ofNullable(folder))
            .forEach(image -> images.put(image, image::read));
      }
    }
    if (images.isEmpty()) {
      throw new InputException(
          originals.stream().map(Object::toString).collect(Collectors.joining(", "))
              + ": no images there");
    }
    return images;
  }

  private void requireUsableOutputs(Set<SourceImage> images) {
    if (scoreFile != null && TableFormat.ofFile(scoreFile).isEmpty()) {
      throw terminal.usageError("--scores: the name must end in .csv or .json");
    }
    if (plot != null && !ChartImages.canWrite(plot)) {
      throw terminal.usageError("--plot: the name must end in .png or .svg");
    }
    if (plot != null
        && images.stream()
            .map(image -> SourceImage.resolved(image.file()))
            .anyMatch(SourceImage.resolved(plot)::equals)) {
      throw terminal.usageError("--plot: " + plot + " is one of the originals");
    }
  }

  private void print(SweepRun run, List<Metric> metrics, Optional<String> baseName) {
    boolean text = output.format() == TableFormat.TEXT;
    if (run.entries.isEmpty() && (text || baseName.isPresent() || !run.isOfSeveral())) {
      return;
    }
    if (baseName.isPresent()) {
      Table rates = run.corpus.bdRates(baseName.get(), Metrics.withoutParts(metrics));
      output.print(text ? inPercent(rates) : rates);
      say(
          "Each rate is the change in size against "
              + baseName.get()
              + " at equal scores; negative is smaller.");
    } else if (text) {
      terminal.out().print(ScoreText.table(run.entries, false));
    } else {
      output.print(new Table(run.columns(metrics), run.rows));
    }
    run.conclusions.forEach(this::say);
    if (targets.isEmpty() && run.savedFiles() > 0) {
      say("Saved " + run.savedFiles() + " files in " + folder);
    }
    terminal.out().flush();
  }

  private static Table inPercent(Table rates) {
    for (Row row : rates.rows()) {
      if (row.get("bd_rate") instanceof Cell.Real rate) {
        row.put("bd_rate", (rate.value() > 0 ? "+" : "") + Numbers.fixed(rate.value(), 1) + "%");
      }
    }
    return rates;
  }

  private void save(SweepRun run, List<Metric> metrics) {
    if (scoreFile != null) {
      new Table(run.columns(metrics), run.rows)
          .save(scoreFile, TableFormat.ofFile(scoreFile).orElseThrow());
    }
    if (plot != null && !run.entries.isEmpty()) {
      CurvePlot.write(plot, run.corpus, Metrics.withoutParts(metrics));
    }
  }

  /** Part of the result for a person, but a mere note beside CSV or JSON. */
  private void say(String line) {
    if (output.format() == TableFormat.TEXT) {
      terminal.out().print("\n" + TerminalText.oneLine(line) + "\n");
    } else {
      terminal.note(line);
    }
  }
}
