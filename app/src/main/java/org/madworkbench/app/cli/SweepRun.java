package org.madworkbench.app.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.madworkbench.image.EncodedImage;
import org.madworkbench.io.InputException;
import org.madworkbench.io.OutputException;
import org.madworkbench.metric.Metric;
import org.madworkbench.optimize.SourceImage;
import org.madworkbench.parallel.Workers;
import org.madworkbench.score.Reference;
import org.madworkbench.score.ScoreRow;
import org.madworkbench.score.Scorer;
import org.madworkbench.sweep.Codec;
import org.madworkbench.sweep.Corpus;
import org.madworkbench.sweep.Encoded;
import org.madworkbench.sweep.Goal;
import org.madworkbench.sweep.Sweep;
import org.madworkbench.sweep.Trial;
import org.madworkbench.table.Row;

/** The work of {@code iqa sweep} on each image in turn, and what it has to show for it. */
final class SweepRun {
  private static final String CHOSEN = "chosen";

  /**
   * What the user asked for.
   *
   * @param named whether the codecs were asked for by name, so that none may be left out
   * @param qualities if the user listed them
   * @param folder where files are saved, if any are
   * @param several whether there may be more than one image, so that one's failure ends nothing
   */
  record Plan(
      List<Codec> codecs,
      boolean named,
      Optional<List<Integer>> qualities,
      Optional<Goal> goal,
      Optional<Path> folder,
      boolean several) {}

  private final Plan plan;
  private final Scorer scorer;
  private final Terminal terminal;
  private final StatusLine status;

  final Corpus corpus = new Corpus();
  final List<Row> rows = new ArrayList<>();
  final List<ScoreText.Entry> entries = new ArrayList<>();

  /** What was saved, for a person. */
  final List<String> conclusions = new ArrayList<>();

  private final Set<String> notes = new HashSet<>();
  private int savedFiles;
  private int exitCode = ExitCode.DONE;

  SweepRun(Plan plan, Scorer scorer, Terminal terminal, StatusLine status) {
    this.plan = plan;
    this.scorer = scorer;
    this.terminal = terminal;
    this.status = status;
  }

  List<String> columns(List<Metric> metrics) {
    return plan.goal.isPresent() ? Trial.columns(metrics, CHOSEN) : Trial.columns(metrics);
  }

  boolean isOfSeveral() {
    return plan.several;
  }

  int exitCode() {
    return exitCode;
  }

  int savedFiles() {
    return savedFiles;
  }

  /** {@code progress} stands before each status. */
  void sweep(SourceImage image, Supplier<byte[]> content, String progress) {
    String name = image.file().toString();
    try {
      byte[] file = content.get();
      try (Reference reference = scorer.prepare(scorer.decode(file, name), name)) {
        // Credits would weigh on every point of a curve, so only a file that is meant for use has
        // them.
        Sweep sweep = new Sweep(reference, plan.goal.map(any -> new EncodedImage(file)));
        sweep(image, sweep, progress);
      }
    } catch (InputException refusal) {
      if (!plan.several) {
        throw refusal;
      }
      corpus.add(name, List.of());
      fail(ScoreRow.failed(name, "", String.valueOf(refusal.getMessage())), ExitCode.BAD_INPUT);
    }
  }

  private void sweep(SourceImage image, Sweep sweep, String progress) {
    String name = image.file().toString();
    Consumer<Trial> show = trial -> status.showOrLog(progress + trial.label());
    List<Codec> working = new ArrayList<>();
    List<Trial> curves = new ArrayList<>();
    for (Codec codec : suitable(sweep, name)) {
      try {
        // A search decides for itself whether a lossless file could win.
        boolean searched =
            plan.goal.isPresent() && plan.qualities.isEmpty() && codec.settings().lossless();
        curves.addAll(
            searched
                ? List.of()
                : sweep.curves(List.of(codec), plan.qualities.orElse(Sweep.QUALITIES), show));
        working.add(codec);
      } catch (InputException | OutputException failure) {
        Workers.checkCancelled();
        String error = name + ": " + failure.getMessage();
        fail(
            ScoreRow.failed(name, "", error).put(Encoded.CODEC, codec.name()),
            ExitCode.DEVICE_OR_OUTPUT);
      }
    }
    corpus.add(name, curves);
    if (plan.goal.isEmpty()) {
      keep(image, curves, plan.folder.isPresent() ? curves : List.of());
    } else if (!working.isEmpty()) {
      Sweep.Search search =
          sweep.refine(
              curves, plan.qualities.isPresent() ? List.of() : working, plan.goal.get(), show);
      Map<Trial, Path> saved = keep(image, search.trials(), search.chosen().stream().toList());
      conclude(name, plan.goal.get(), search, saved);
    }
  }

  private List<Codec> suitable(Sweep sweep, String name) {
    List<Codec> suitable = new ArrayList<>();
    for (Codec codec : plan.codecs) {
      Optional<String> objection = plan.named ? Optional.empty() : sweep.objection(codec);
      if (objection.isPresent()) {
        note(
            codec.missingProgram().isPresent() ? "" : name,
            "leaving out " + codec.name() + ": " + objection.get());
        continue;
      }
      suitable.add(codec);
      if (sweep.flattens(codec)) {
        note(name, "the " + codec.label() + " files lose the transparency");
      }
    }
    if (suitable.isEmpty()) {
      fail(ScoreRow.failed(name, "", "no codec can encode " + name), ExitCode.DEVICE_OR_OUTPUT);
    }
    return suitable;
  }

  /** Even if nothing can be saved, the scores took time and are worth having. */
  private Map<Trial, Path> keep(SourceImage image, List<Trial> trials, List<Trial> toSave) {
    Path mirrored = plan.folder.orElse(Path.of("")).resolve(image.name());
    Path folder = Objects.requireNonNullElse(mirrored.getParent(), Path.of(""));
    IdentityHashMap<Trial, Path> saved = new IdentityHashMap<>();
    try {
      toSave.forEach(trial -> saved.put(trial, trial.saveIn(folder, image.file())));
    } finally {
      savedFiles += saved.size();
      for (Trial trial : trials) {
        rows.add(
            trial
                .row(image.file().toString(), Objects.toString(saved.get(trial), ""))
                .put(CHOSEN, saved.containsKey(trial)));
        entries.add(new ScoreText.Entry(heading(image, trial), trial.bytes(), trial.score()));
        trial.score().notesBesideFinding().forEach(text -> note(image.file().toString(), text));
      }
    }
    return saved;
  }

  private Row heading(SourceImage image, Trial trial) {
    Row heading = plan.several ? new Row().put("image", image.name()) : new Row();
    Row made = trial.file().cells();
    heading
        .put(Encoded.CODEC, trial.codec().label())
        .put(Encoded.QUALITY, made.get(Encoded.QUALITY));
    return plan.goal.isPresent()
        ? heading.put(Encoded.SETTINGS, made.get(Encoded.SETTINGS))
        : heading;
  }

  private void conclude(String name, Goal goal, Sweep.Search search, Map<Trial, Path> saved) {
    Optional<Trial> chosen = search.chosen();
    // Says why a smaller file that meets every target by its number was passed over.
    goal.unguarded()
        .flatMap(unguarded -> unguarded.smallestOf(search.trials()))
        .filter(smallest -> !goal.isMetBy(smallest.score()))
        .filter(smallest -> chosen.isEmpty() || smallest.bytes() < chosen.get().bytes())
        .ifPresent(
            smallest ->
                note(
                    name,
                    "passed over "
                        + smallest.describe(goal.aimedAt())
                        + "; add --target damage=severe to accept any verdict"));
    if (chosen.isPresent()) {
      conclusions.add(
          "Saved "
              + saved.get(chosen.get())
              + ": "
              + chosen.get().describe(goal.aimedAt())
              + (chosen.get().file().isOriginal() ? "; nothing smaller meets the target" : ""));
      return;
    }
    String closest =
        goal.bestOf(search.trials())
            .map(trial -> "; the closest is " + trial.describe(goal.aimedAt()))
            .orElse("");
    say("iqa: " + about(name) + "no file reaches " + goal + ", so none was saved" + closest);
    exitCode = Math.max(exitCode, ExitCode.CONDITION_HELD);
  }

  private void fail(Row row, int code) {
    rows.add(row);
    say("iqa: " + row.get(ScoreRow.ERROR).plain());
    exitCode = Math.max(exitCode, code);
  }

  private void note(String image, String text) {
    String line = "note: " + about(image) + text;
    if (notes.add(line)) {
      say(line);
    }
  }

  private String about(String image) {
    return plan.several && !image.isEmpty() ? image + ": " : "";
  }

  private void say(String line) {
    status.close();
    terminal.note(line);
  }
}
