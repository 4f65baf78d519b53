package org.madworkbench.app.cli;

import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.madworkbench.image.Picture;
import org.madworkbench.io.InputException;
import org.madworkbench.mad.Detail;
import org.madworkbench.mad.MadEngine;
import org.madworkbench.maps.MapFolder;
import org.madworkbench.metric.Measurement;
import org.madworkbench.metric.Selection;
import org.madworkbench.parallel.Workers;
import org.madworkbench.report.Report;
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
      "  iqa compare original.png compressed.jpg --maps maps --report report.html",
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

  @Mixin GateOption conditions;
  @Mixin MapsOption maps;
  @Mixin ReportOption page;
  @Mixin ScoringOptions scoring;
  @Mixin FormatOption output;
  @Mixin Terminal terminal;

  /** Made only when it is wanted, so that other runs do not load its classes. */
  private @Nullable Report report;

  private record Scored(int index, Path file, long bytes, Score score) {}

  private final List<Scored> scored = new ArrayList<>();

  /** One for each distorted image, scored or not. */
  private final List<Row> rows = new ArrayList<>();

  @Override
  public Integer call() {
    Stream<ImageArgument> images = Stream.concat(Stream.of(reference), distorted.stream());
    if (images.filter(ImageArgument::isStandardInput).count() > 1) {
      throw terminal.usageError("only one image can come from standard input");
    }
    Selection metrics = maps.addedTo(conditions.gate().addedTo(scoring.selection()));
    Optional<MapFolder> folder =
        maps.folder()
            .map(
                path ->
                    new MapFolder(
                        path,
                        distorted.stream()
                            .map(copy -> String.valueOf(copy.name().getFileName()))
                            .toList()));
    try (MadEngine engine = scoring.engine().open()) {
      engine.expectPairs(distorted.size());
      Detail detail = folder.isPresent() ? Detail.MAPS : Detail.SCORES;
      Scorer scorer = scoring.scorer(engine).withMetrics(metrics).withDetail(detail);
      if (page.isWanted()) {
        report =
            new Report("Copies of " + reference.name().getFileName(), scorer, conditions.gate());
      }
      scoreAll(scorer);
    } catch (InputException refusal) {
      page.writeFailure(
          ScoreRow.failed(
              reference.toString(),
              distorted.get(0).toString(),
              String.valueOf(refusal.getMessage())),
          terminal);
      throw refusal;
    }
    if (output.format() == TableFormat.TEXT) {
      printText();
    } else if (!scored.isEmpty()) {
      output.print(new Table(ScoreRow.columns(metrics.metrics()), rows));
    }
    if (terminal.verbose()) {
      scored.forEach(this::noteTimings);
    }
    folder.ifPresent(this::saveMaps);
    if (report != null) {
      page.write(report, terminal);
    }
    boolean held = reportConditions();
    if (scored.size() < distorted.size()) {
      return ExitCode.BAD_INPUT;
    }
    return held ? ExitCode.CONDITION_HELD : ExitCode.DONE;
  }

  private void scoreAll(Scorer scorer) {
    if (distorted.size() == 1) {
      scoreOne(distorted.get(0), scorer);
      return;
    }
    ReadAhead pictures = new ReadAhead(distorted, scorer);
    try (Reference prepared = scorer.prepare(reference.read(scorer), reference.toString())) {
      for (ImageArgument copy : distorted) {
        try {
          Picture picture = pictures.next();
          keep(copy, prepared.picture(), picture, prepared.score(picture, copy.toString()));
        } catch (InputException refusal) {
          String reason = String.valueOf(refusal.getMessage());
          terminal.note("iqa: " + reason);
          Row row = ScoreRow.failed(reference.toString(), copy.toString(), reason);
          rows.add(row);
          if (report != null) {
            report.add(row);
          }
        }
      }
    }
  }

  private void scoreOne(ImageArgument copy, Scorer scorer) {
    List<Picture> pair = scorer.readTogether(() -> reference.read(scorer), () -> copy.read(scorer));
    keep(
        copy,
        pair.get(0),
        pair.get(1),
        scorer.score(pair.get(0), reference.toString(), pair.get(1), copy.toString()));
  }

  private void keep(ImageArgument copy, Picture original, Picture picture, Score score) {
    long bytes = copy.bytes();
    Row row = ScoreRow.of(reference.toString(), copy.toString(), bytes, score);
    scored.add(new Scored(rows.size(), copy.name(), bytes, score));
    rows.add(row);
    if (report != null) {
      report.add(row, original, picture, score);
    }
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

  private void saveMaps(MapFolder folder) {
    if (!scored.isEmpty()) {
      Workers workers = new Workers(scoring.engine().threads());
      workers.forEach(
          scored.size(), i -> folder.save(scored.get(i).index(), scored.get(i).score().maps()));
      terminal.note(folder.finish(workers));
    }
  }

  private boolean reportConditions() {
    boolean held = false;
    for (Scored one : scored) {
      for (String failure : conditions.gate().failures(one.score())) {
        terminal.note("iqa: " + one.file() + " " + failure);
        held = true;
      }
    }
    return held;
  }
}
