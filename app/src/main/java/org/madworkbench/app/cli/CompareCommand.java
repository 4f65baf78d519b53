package org.madworkbench.app.cli;

import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.madworkbench.io.InputException;
import org.madworkbench.mad.Detail;
import org.madworkbench.mad.MadEngine;
import org.madworkbench.metric.Measurement;
import org.madworkbench.metric.Metrics;
import org.madworkbench.metric.Selection;
import org.madworkbench.parallel.Workers;
import org.madworkbench.score.Reference;
import org.madworkbench.score.Score;
import org.madworkbench.score.ScoreRow;
import org.madworkbench.score.Scorer;
import org.madworkbench.table.Numbers;
import org.madworkbench.table.Row;
import org.madworkbench.table.Table;
import org.madworkbench.table.TableFormat;
import org.madworkbench.table.TerminalText;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code iqa compare}. */
@Command(
    name = "compare",
    header = "Score distorted images against their original.",
    customSynopsis = "iqa compare REF DIST... [OPTIONS]",
    description = {
      "",
      "The verdict is one of imperceptible, slight, noticeable, strong and severe, for a damage from 0, 1, 2, 3 and 4. It asks MAD, SSIMULACRA2 and Butteraugli, since each alone misses some kinds of damage.",
      ""
    },
    sortOptions = false,
    footerHeading = "%nExamples:%n",
    footer = {
      "  iqa compare original.png compressed.jpg",
      "  iqa compare original.png q*.jpg --metrics all --format csv",
      "  iqa compare original.png compressed.jpg --maps maps",
      "  iqa compare original.png compressed.jpg --fail-if \"damage > slight\""
    })
final class CompareCommand implements Callable<Integer> {
  @Parameters(
      index = "0",
      paramLabel = "REF",
      description = "The original image, or - for standard input.",
      converter = ImageArgument.Parser.class)
  ImageArgument reference;

  @Parameters(
      index = "1..*",
      arity = "1..*",
      paramLabel = "DIST",
      description = "Copies of it, with the same width and height. One may be - instead.",
      converter = ImageArgument.Parser.class)
  List<ImageArgument> distorted;

  @Option(
      names = "--maps",
      paramLabel = "DIR",
      order = 1,
      description =
          "Save where MAD's stages and Butteraugli found damage, as PNG and as raw floats (PFM).")
  @Nullable Path mapFolder;

  @Option(
      names = "--fail-if",
      paramLabel = "CONDITION",
      order = 2,
      converter = Condition.Parser.class,
      description =
          "Exit with 1 if this holds for any image: a metric, one of > >= < <=, and a number or, for damage, a verdict. May be repeated.")
  List<Condition> conditions = new ArrayList<>();

  @Mixin ScoringOptions scoring;
  @Mixin FormatOption output;
  @Mixin Terminal terminal;

  private record Scored(Path file, long bytes, Score score) {}

  private final List<Scored> scored = new ArrayList<>();

  /** One for each distorted image, scored or not. */
  private final List<Row> rows = new ArrayList<>();

  @Override
  public Integer call() {
    Stream<ImageArgument> images = Stream.concat(Stream.of(reference), distorted.stream());
    if (images.filter(ImageArgument::isStandardInput).count() > 1) {
      throw terminal.usageError("only one image can come from standard input");
    }
    Selection metrics = neededMetrics();
    try (MadEngine engine = scoring.engine().open()) {
      engine.expectPairs(distorted.size());
      scoreAll(
          scoring
              .scorer(engine)
              .withMetrics(metrics)
              .withDetail(mapFolder == null ? Detail.SCORES : Detail.MAPS));
    }
    if (output.format() == TableFormat.TEXT) {
      printText();
    } else if (!scored.isEmpty()) {
      output.print(new Table(ScoreRow.columns(metrics.metrics()), rows));
    }
    if (terminal.verbose()) {
      scored.forEach(this::noteTimings);
    }
    saveMaps();
    boolean held = reportConditions();
    if (scored.size() < distorted.size()) {
      return ExitCode.BAD_INPUT;
    }
    return held ? ExitCode.CONDITION_HELD : ExitCode.DONE;
  }

  private Selection neededMetrics() {
    Selection metrics = scoring.selection();
    for (Condition condition : conditions) {
      metrics = metrics.and(condition.metric());
    }
    boolean needsMad = mapFolder != null && !metrics.metrics().contains(Metrics.MAD);
    return needsMad ? metrics.and(Metrics.MAD) : metrics;
  }

  private void scoreAll(Scorer scorer) {
    if (distorted.size() == 1) {
      keep(distorted.get(0), scoreOne(distorted.get(0), scorer));
      return;
    }
    ReadAhead pictures = new ReadAhead(distorted, scorer);
    try (Reference prepared = scorer.prepare(reference.read(scorer), reference.toString())) {
      for (ImageArgument copy : distorted) {
        try {
          keep(copy, prepared.score(pictures.next(), copy.toString()));
        } catch (InputException refusal) {
          String reason = String.valueOf(refusal.getMessage());
          terminal.note("iqa: " + reason);
          rows.add(ScoreRow.failed(reference.toString(), copy.toString(), reason));
        }
      }
    }
  }

  private Score scoreOne(ImageArgument copy, Scorer scorer) {
    // The scorer decodes two files at the same time.
    return reference.isStandardInput() || copy.isStandardInput()
        ? scorer.score(
            reference.read(scorer), reference.toString(), copy.read(scorer), copy.toString())
        : scorer.score(reference.name(), copy.name());
  }

  private void keep(ImageArgument copy, Score score) {
    long bytes = copy.bytes();
    rows.add(ScoreRow.of(reference.toString(), copy.toString(), bytes, score));
    scored.add(new Scored(copy.name(), bytes, score));
  }

  private void printText() {
    if (scored.isEmpty()) {
      return;
    }
    Scored first = scored.get(0);
    Score score = first.score();
    String against = "against " + reference + " (" + score.width() + "x" + score.height();
    if (distorted.size() == 1) {
      String bpp = Numbers.fixed(score.bitsPerPixel(first.bytes()), 3);
      String size =
          first.bytes() == 0 ? "" : ", " + Numbers.fileSize(first.bytes()) + ", " + bpp + " bpp";
      print(first.file() + " " + against + size + ")", ScoreText.details(score));
    } else {
      List<ScoreText.Entry> entries = new ArrayList<>();
      for (Scored one : scored) {
        Row heading = new Row().put("image", one.file().toString());
        entries.add(new ScoreText.Entry(heading, one.bytes(), one.score()));
      }
      print("Scores " + against + ")", ScoreText.table(entries, true));
    }
    for (Scored one : scored) {
      for (String note : one.score().notesBesideFinding()) {
        terminal.note("note: " + (distorted.size() == 1 ? "" : one.file() + ": ") + note);
      }
    }
  }

  private void print(String title, String body) {
    terminal.out().print(TerminalText.oneLine(title) + "\n\n" + body);
    terminal.out().flush();
  }

  private void noteTimings(Scored one) {
    one.score()
        .measurements()
        .forEach(
            (metric, measurement) -> {
              if (metric.sources().isEmpty()) {
                terminal.note(
                    one.file()
                        + ": "
                        + metric
                        + ", "
                        + measurement.engine()
                        + " engine: "
                        + times(measurement));
              }
            });
  }

  private static String times(Measurement measurement) {
    StringJoiner stages = new StringJoiner(", ").setEmptyValue(millis(measurement.time()));
    measurement.stages().forEach((stage, time) -> stages.add(stage.label() + " " + millis(time)));
    return stages.toString();
  }

  private static String millis(Duration time) {
    return Numbers.fixed(time.toNanos() / 1e6, 1) + " ms";
  }

  private void saveMaps() {
    if (mapFolder == null || scored.isEmpty()) {
      return;
    }
    MapExport export = new MapExport();
    for (Scored one : scored) {
      export.add(one.file(), one.score().maps());
    }
    terminal.note(export.writeTo(mapFolder, new Workers(scoring.engine().threads())));
  }

  private boolean reportConditions() {
    boolean held = false;
    for (Scored one : scored) {
      for (Condition condition : conditions) {
        if (condition.holdsFor(one.score())) {
          String found = ScoreText.brief(one.score(), condition.metric());
          terminal.note("iqa: " + one.file() + " fails on " + condition + ": " + found);
          held = true;
        }
      }
    }
    return held;
  }
}
