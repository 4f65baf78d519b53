package org.madworkbench.app.ui.compare.model;

import java.util.List;
import java.util.stream.Stream;
import org.madworkbench.metric.MapType;
import org.madworkbench.metric.Metrics;

/**
 * What can be drawn over, or in place of, the distorted image: any metric's map, or one of the
 * window's own.
 *
 * @param name in the settings
 */
public record MapKind(String name, String label, String description) {
  public static final MapKind NONE = new MapKind("none", "Picture", "The picture, with no map");
  public static final MapKind DIFFERENCE =
      new MapKind(
          "difference", "Difference", "The largest absolute difference of red, green and blue");
  public static final MapKind SUBBANDS =
      new MapKind(
          "subbands", "Subbands", "The log-Gabor responses that the appearance stage compares");
  public static final MapKind DETECTION = of(Metrics.DETECTION_MAP);
  public static final MapKind APPEARANCE = of(Metrics.APPEARANCE_MAP);
  public static final MapKind BUTTERAUGLI = of(Metrics.BUTTERAUGLI_MAP);

  /** A map's place here is its key, so those of further metrics come last. */
  public static final List<MapKind> ALL =
      Stream.concat(
              Stream.of(NONE, DETECTION, APPEARANCE, DIFFERENCE, SUBBANDS),
              Metrics.ALL.stream().flatMap(metric -> metric.maps().stream()).map(MapKind::of))
          .distinct()
          .toList();

  public static MapKind of(MapType type) {
    return new MapKind(type.name(), type.label(), type.description());
  }

  /**
   * The map with this name, in any letter case.
   *
   * @throws IllegalArgumentException if there is none
   */
  static MapKind named(String name) {
    return ALL.stream()
        .filter(kind -> kind.name.equalsIgnoreCase(name.strip()))
        .findFirst()
        .orElseThrow(() -> new IllegalArgumentException(name));
  }
}
