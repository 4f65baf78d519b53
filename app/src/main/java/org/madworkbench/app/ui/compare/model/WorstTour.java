package org.madworkbench.app.ui.compare.model;

import java.awt.Rectangle;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.madworkbench.app.ui.compare.view.MapPyramid;
import org.madworkbench.app.ui.kit.Job;
import org.madworkbench.app.ui.kit.Model;
import org.madworkbench.maps.WorstRegions;
import org.madworkbench.maps.WorstRegions.Region;
import org.madworkbench.metric.Finding;
import org.madworkbench.metric.Hotspot;

/** Steps through the selected image's worst regions, which are found when they are first wanted. */
public final class WorstTour extends Model {
  private static final int STOPS = 8;

  /** A region, and such as "Worst 2 of 8 · banding". */
  public record Stop(Rectangle area, String caption) {}

  /** What the regions are found in: a map on show or, with none, the pair as a whole. */
  private record Subject(Visuals pair, Optional<Hotspot> fault, Optional<MapPyramid> map) {
    List<Region> search() {
      MapPyramid butteraugli = pair.maps().get(MapKind.BUTTERAUGLI);
      if (map.isPresent() || butteraugli == null) {
        return map.or(() -> Optional.ofNullable(pair.maps().get(MapKind.DIFFERENCE)))
            .orElseThrow()
            .worstRegions(STOPS);
      }
      return WorstRegions.ofPair(
          pair.reference().opaque(), pair.distorted().opaque(), butteraugli.map(), fault, STOPS);
    }
  }

  private final Scene scene;
  private final Job job = new Job();
  private final Consumer<String> onRemark;
  private Optional<Subject> subject = Optional.empty();
  private List<Region> regions = List.of();
  private int index;

  /** {@code onRemark} gets the reason if there is nowhere to go. */
  public WorstTour(Scene scene, Consumer<String> onRemark) {
    this.scene = scene;
    this.onRemark = onRemark;
    scene.onChange(this::follow);
  }

  public boolean isPossible() {
    return currentSubject().isPresent();
  }

  /** Empty before the first step, and once the image or its map has changed. */
  public Optional<Stop> stop() {
    if (regions.isEmpty()) {
      return Optional.empty();
    }
    int place = Math.floorMod(index, regions.size());
    Region region = regions.get(place);
    String cause =
        switch (region.cause()) {
          case FAULT -> " · local fault";
          case BANDING -> " · banding";
          case MAP -> "";
        };
    return Optional.of(
        new Stop(region.area(), "Worst " + (place + 1) + " of " + regions.size() + cause));
  }

  /** Goes this many regions on, or back, and around at the ends. */
  public void step(int by) {
    boolean begun = job.isRunning() || !regions.isEmpty();
    index = begun ? index + by : Math.min(0, by);
    if (begun) {
      changed();
      return;
    }
    subject = currentSubject();
    subject.ifPresent(
        wanted ->
            job.start(
                "Finding the worst regions", progress -> wanted.search(), this::found, onRemark));
  }

  private void found(List<Region> worstFirst) {
    regions = worstFirst;
    if (regions.isEmpty()) {
      onRemark.accept("This map shows no damage anywhere.");
    }
    changed();
  }

  private void follow() {
    if (subject.isPresent() && !subject.equals(currentSubject())) {
      job.cancel();
      subject = Optional.empty();
      regions = List.of();
      changed();
    }
  }

  private Optional<Subject> currentSubject() {
    MapKind kind = scene.options().map();
    return scene
        .session()
        .selected()
        .filter(Entry::hasAllMaps)
        .map(
            entry ->
                new Subject(
                    entry.visuals().orElseThrow(),
                    entry.finding().flatMap(Finding::place),
                    kind.equals(MapKind.BUTTERAUGLI) ? Optional.empty() : entry.map(kind)));
  }
}
