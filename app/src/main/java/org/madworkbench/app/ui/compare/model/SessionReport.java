package org.madworkbench.app.ui.compare.model;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import org.madworkbench.gate.Gate;
import org.madworkbench.image.Picture;
import org.madworkbench.image.Rgb;
import org.madworkbench.mad.MadEngine;
import org.madworkbench.report.Report;
import org.madworkbench.score.Score;
import org.madworkbench.table.Row;

/** A session as it stood at one moment, to be written as a {@link Report} on any thread. */
public final class SessionReport {
  private final Original original;
  private final Supplier<MadEngine> engines;
  private final Optional<Rgb> background;
  private final List<Consumer<Report>> rows;

  /** Call it on the event thread, while a reference is open. */
  public SessionReport(Session session) {
    original = session.original().orElseThrow();
    engines = session.engineOpener();
    background = session.background();
    rows = session.entries().stream().map(this::rowOf).toList();
  }

  public void write(Path file) {
    try (MadEngine engine = engines.get()) {
      Report report =
          new Report(
              "Copies of " + original.source().name(),
              Analyst.scorer(engine, background),
              Gate.OPEN);
      rows.forEach(row -> row.accept(report));
      report.write(file);
    }
  }

  private Consumer<Report> rowOf(Entry entry) {
    Row row = entry.toRow(original.source().location());
    if (!entry.hasCurrentScore()) {
      return report -> report.add(row);
    }
    Score score = entry.score().orElseThrow();
    boolean scaled = entry.sizes() == Sizes.SCALED;
    Supplier<Picture> reference =
        () ->
            scaled
                ? Scaling.scaled(original.picture(), score.width(), score.height())
                : original.picture();
    UnaryOperator<Picture> asScored = picture -> scaled ? Scaling.narrowed(picture) : picture;
    Optional<Picture> held = entry.reusableContent().map(Source.Content::picture);
    if (held.isPresent()) {
      return report -> report.add(row, reference.get(), asScored.apply(held.get()), score);
    }
    // Its pixels have been freed. If it is among the worst, the report reads and checks them again.
    Source source = entry.source();
    return report -> report.add(row, reference, () -> asScored.apply(source.read().picture()));
  }
}
