package org.madworkbench.app.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import org.madworkbench.io.OutputException;
import org.madworkbench.mad.MadEngine;
import org.madworkbench.metric.Metric;
import org.madworkbench.metric.Selection;
import org.madworkbench.score.Reference;
import org.madworkbench.score.Scorer;
import org.madworkbench.sweep.Codec;
import org.madworkbench.sweep.Codecs;
import org.madworkbench.sweep.Goal;
import org.madworkbench.sweep.Sweep;
import org.madworkbench.sweep.Target;
import org.madworkbench.sweep.Trial;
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
    header = "Encode an image at many qualities, and find the smallest good file.",
    customSynopsis = "iqa sweep REF [OPTIONS]",
    description = {
      "",
      "Every score is that of the encoded file, decoded again. No existing file is ever replaced.",
      ""
    },
    sortOptions = false,
    footerHeading = "%nExamples:%n",
    footer = {
      "  iqa sweep photo.png --format csv",
      "  iqa sweep photo.png --target damage=slight --output web",
      "  iqa sweep photo.png --codec all --target ssim=0.95"
    })
final class SweepCommand implements Callable<Integer> {
  private static final String CHOSEN = "chosen";

  @Parameters(
      paramLabel = "REF",
      description = "The original image, or - for standard input.",
      converter = ImageArgument.Parser.class)
  ImageArgument original;

  @Option(
      names = "--codec",
      paramLabel = "LIST",
      order = 1,
      description =
          "Some of jpeg, webp, avif (needs avifenc) and jxl (needs cjxl), separated by commas, or"
              + " all that are installed (default: jpeg,webp).")
  @Nullable String codecList;

  @Option(
      names = "--target",
      paramLabel = "METRIC=N",
      order = 2,
      description =
          "Save the smallest file found that scores this or better, such as damage=slight or mad=20. If there is none, exit with 1. May be repeated.")
  List<String> targets = new ArrayList<>();

  @Option(
      names = "--output",
      paramLabel = "DIR",
      order = 3,
      description =
          "Where that file goes (default: the current folder). With no target, every file of the"
              + " sweep is saved here.")
  @Nullable Path folder;

  @Mixin ScoringOptions scoring;
  @Mixin FormatOption output;
  @Mixin Terminal terminal;

  private final IdentityHashMap<Trial, Path> saved = new IdentityHashMap<>();

  @Override
  public Integer call() {
    Optional<Goal> target = goal();
    Optional<List<Codec>> named = namedCodecs();
    Selection listed =
        target
            .map(goal -> scoring.selection().and(Selection.requiring(goal.aimedAt())))
            .orElse(scoring.selection());
    // A goal needs the verdict, but gives it no columns that were not asked for.
    Selection measured = target.map(goal -> listed.and(goal.metrics())).orElse(listed);

    List<Trial> trials;
    try (MadEngine engine = scoring.engine().open();
        Reference reference = prepare(scoring.scorer(engine).withMetrics(measured))) {
      Sweep sweep = new Sweep(reference);
      trials = run(sweep, named.orElseGet(() -> suitableCodecs(sweep)), target);
    }

    Optional<Trial> chosen = target.flatMap(wanted -> wanted.smallestOf(trials));
    Path destination = Objects.requireNonNullElse(folder, Path.of(""));
    try {
      for (Trial trial : target.isEmpty() && folder != null ? trials : chosen.stream().toList()) {
        saved.put(trial, trial.saveIn(destination, original.name()));
      }
    } finally {
      // Even if nothing can be saved, the scores took time and are worth having.
      if (output.format() == TableFormat.TEXT) {
        printText(trials);
      } else {
        printRows(trials, listed.metrics(), target.isPresent());
      }
    }
    return conclude(trials, target, chosen);
  }

  private Reference prepare(Scorer scorer) {
    return scorer.prepare(original.read(scorer), original.toString());
  }

  private Optional<Goal> goal() {
    try {
      return targets.isEmpty()
          ? Optional.empty()
          : Optional.of(new Goal(targets.stream().map(Target::parse).toList()));
    } catch (IllegalArgumentException e) {
      throw terminal.usageError("--target: " + e.getMessage());
    }
  }

  /** A codec that is asked for by name must work; the others are left out if they do not suit. */
  private Optional<List<Codec>> namedCodecs() {
    if (codecList == null || codecList.equalsIgnoreCase("all")) {
      return Optional.empty();
    }
    try {
      return Optional.of(
          List.of(codecList.split(",", -1)).stream().map(Codecs::require).distinct().toList());
    } catch (IllegalArgumentException e) {
      throw terminal.usageError("--codec: " + e.getMessage());
    }
  }

  private List<Codec> suitableCodecs(Sweep sweep) {
    List<Codec> suitable = new ArrayList<>();
    for (Codec codec : codecList == null ? List.of(Codecs.JPEG, Codecs.WEBP) : Codecs.ALL) {
      sweep
          .objection(codec)
          .ifPresentOrElse(
              why -> terminal.note("note: leaving out " + codec.name() + ": " + why),
              () -> suitable.add(codec));
    }
    if (suitable.isEmpty()) {
      throw new OutputException("no codec can encode " + original);
    }
    return suitable;
  }

  private List<Trial> run(Sweep sweep, List<Codec> codecs, Optional<Goal> target) {
    for (Codec codec : codecs) {
      if (sweep.flattens(codec)) {
        terminal.note("note: the " + codec.label() + " files lose the transparency");
      }
    }
    try (StatusLine status = new StatusLine(terminal)) {
      int points = codecs.size() * Sweep.QUALITIES.size();
      int[] done = {0};
      List<Trial> curves =
          sweep.curves(
              codecs, trial -> status.show(++done[0] + " of " + points + ": " + trial.label()));
      return target.isEmpty()
          ? curves
          : sweep.refine(curves, target.get(), trial -> status.show("searching: " + trial.label()));
    }
  }

  private void printRows(List<Trial> trials, List<Metric> metrics, boolean hasTarget) {
    List<String> columns = hasTarget ? Trial.columns(metrics, CHOSEN) : Trial.columns(metrics);
    List<Row> rows = new ArrayList<>();
    for (Trial trial : trials) {
      rows.add(
          trial.row(original.toString(), savedName(trial)).put(CHOSEN, saved.containsKey(trial)));
    }
    output.print(new Table(columns, rows));
  }

  private void printText(List<Trial> trials) {
    List<ScoreText.Entry> entries = new ArrayList<>();
    Set<String> notes = new LinkedHashSet<>();
    for (Trial trial : trials) {
      Row heading =
          new Row().put(Trial.CODEC, trial.codec().label()).put(Trial.QUALITY, trial.quality());
      entries.add(new ScoreText.Entry(heading, trial.bytes(), trial.score()));
      notes.addAll(trial.score().notesBesideFinding());
    }
    terminal.out().print(ScoreText.table(entries, false));
    terminal.out().flush();
    notes.forEach(note -> terminal.note("note: " + note));
  }

  private int conclude(List<Trial> trials, Optional<Goal> target, Optional<Trial> chosen) {
    if (target.isEmpty()) {
      if (folder != null) {
        say("Saved " + saved.size() + " files in " + folder);
      }
      return ExitCode.DONE;
    }
    noteGuard(trials, target.get(), chosen);
    if (chosen.isEmpty()) {
      String closest = target.get().bestOf(trials).orElseThrow().describe(target.get().aimedAt());
      terminal.note(
          "iqa: no file reaches "
              + target.get()
              + ", so none was saved; the closest is "
              + closest);
      return ExitCode.CONDITION_HELD;
    }
    say("Saved " + savedName(chosen.get()) + ": " + chosen.get().describe(target.get().aimedAt()));
    long originalBytes = original.bytes();
    if (originalBytes > 0 && originalBytes <= chosen.get().bytes()) {
      terminal.note("note: the original is no larger, at " + Numbers.fileSize(originalBytes));
    }
    return ExitCode.DONE;
  }

  /** Says why a smaller file that meets every target by its number was passed over. */
  private void noteGuard(List<Trial> trials, Goal goal, Optional<Trial> chosen) {
    goal.unguarded()
        .flatMap(unguarded -> unguarded.smallestOf(trials))
        .filter(smallest -> chosen.isEmpty() || smallest.bytes() < chosen.get().bytes())
        .ifPresent(
            smallest ->
                terminal.note(
                    "note: passed over "
                        + smallest.describe(goal.aimedAt())
                        + "; add --target damage=severe to accept any verdict"));
  }

  /** Part of the result for a person, but a mere note beside CSV or JSON. */
  private void say(String line) {
    if (output.format() == TableFormat.TEXT) {
      terminal.out().print("\n" + TerminalText.oneLine(line) + "\n");
    } else {
      terminal.note(line);
    }
  }

  private String savedName(Trial trial) {
    return Objects.toString(saved.get(trial), "");
  }
}
