package org.madworkbench.app.ui.compare.model;

import java.awt.Rectangle;
import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import java.util.function.Function;
import java.util.stream.Stream;
import org.madworkbench.metric.Metric;
import org.madworkbench.metric.Metrics;
import org.madworkbench.score.Score;
import org.madworkbench.table.Numbers;

/** The words under a view that is passed on: what it shows, with what scores, and how. */
public final class Caption {
  private static final List<Metric> METRICS =
      Stream.concat(Stream.of(Metrics.DAMAGE), Metrics.DAMAGE.sources().stream()).toList();

  private Caption() {}

  /** Titles, then a row for each distorted image on show. */
  public static List<List<String>> table(Scene scene) {
    List<List<String>> rows = new ArrayList<>();
    rows.add(row(List.of("Image", "Size", "Verdict"), Metric::label));
    for (Entry entry : scene.shownEntries()) {
      rows.add(
          row(
              List.of(
                  entry.label(),
                  entry.bytes() > 0 ? Numbers.fileSize(entry.bytes()) : "",
                  entry.status()),
              metric ->
                  Double.isNaN(entry.value(metric)) ? "" : metric.format(entry.value(metric))));
    }
    return rows;
  }

  /**
   * The reference, the view, and what was done to any image.
   *
   * @param visible the pixels that are in sight
   */
  public static List<String> remarks(Scene scene, double zoom, Rectangle visible) {
    Original original = scene.session().original().orElseThrow();
    List<String> lines = new ArrayList<>();
    lines.add("Scored against " + original.source().name() + " · " + original.describe());
    lines.add(view(scene, zoom, visible));
    for (Entry entry : scene.shownEntries()) {
      entry.error().ifPresent(lines::add);
      scene.resizing(entry).ifPresent(words -> lines.add(entry.label() + " · " + words));
      for (String note : entry.score().map(Score::notes).orElse(List.of())) {
        lines.add(entry.label() + " · " + note);
      }
    }
    return lines;
  }

  private static String view(Scene scene, double zoom, Rectangle visible) {
    StringJoiner view = new StringJoiner(" · ");
    view.add("Zoom " + Numbers.fixed(100 * zoom, 0) + "%");
    view.add(
        visible.getSize().equals(scene.lineup().size())
            ? "the whole image"
            : "%s × %s pixels at %s, %s"
                .formatted(visible.width, visible.height, visible.x, visible.y));
    if (scene.options().exposure() != 0) {
      view.add("exposure +" + scene.options().exposure());
    }
    scene.colouring().ifPresent(map -> view.add("map: " + map.name()));
    return view.toString();
  }

  private static List<String> row(List<String> start, Function<Metric, String> cell) {
    return Stream.concat(start.stream(), METRICS.stream().map(cell)).toList();
  }
}
