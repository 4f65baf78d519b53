package org.madworkbench.app.ui.compare.model;

import java.awt.Point;
import java.awt.Rectangle;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.madworkbench.app.ui.compare.view.Layer;
import org.madworkbench.app.ui.compare.view.Layer.Colouring;
import org.madworkbench.app.ui.compare.view.MapPyramid;
import org.madworkbench.app.ui.kit.Model;
import org.madworkbench.image.FloatMap;
import org.madworkbench.mad.Detail;
import org.madworkbench.mad.MadEngine;
import org.madworkbench.maps.MapScale;
import org.madworkbench.metric.Finding;
import org.madworkbench.metric.Hotspot;
import org.madworkbench.metric.MapType;
import org.madworkbench.metric.Metrics;
import org.madworkbench.score.Score;
import org.madworkbench.score.Scorer;
import org.madworkbench.table.Numbers;

/** What the canvas shows, given the session and the user's options. */
public final class Scene extends Model {
  private static final int WORST_REGIONS = 8;

  /** One part of the readout under the pointer. */
  public record Reading(String label, String value) {}

  private final Session session;
  private final ViewOptions options;
  private final SubbandModel subbands;

  public Scene(Session session, ViewOptions options, Consumer<String> onError) {
    this.session = session;
    this.options = options;
    subbands = new SubbandModel(onError);
    session.onChange(this::update);
    options.onChange(this::update);
    subbands.onChange(this::changed);
  }

  public Session session() {
    return session;
  }

  public ViewOptions options() {
    return options;
  }

  public SubbandModel subbands() {
    return subbands;
  }

  public Layer reference() {
    return referenceImage()
        .map(
            image ->
                new Layer(
                    "Reference · " + session.original().orElseThrow().source().name(),
                    image.pyramid(),
                    subbands.maps().map(maps -> subband(maps.reference(), maps)).orElse(null)))
        .orElse(Layer.message("Reading the reference…"));
  }

  public Layer distorted() {
    Entry entry = session.selected().orElse(null);
    if (entry == null) {
      return Layer.message("Drop distorted images here, or pick a quality below");
    }
    String name = entry.label();
    return visuals()
        .map(shown -> new Layer(name, shown.distorted().pyramid(), colouring().orElse(null)))
        .orElse(Layer.message(name + ": " + (entry.score().isPresent() ? "…" : entry.status())));
  }

  /** The map of the distorted image, if one is chosen and ready. */
  public Optional<Colouring> colouring() {
    MapKind kind = options.map();
    if (kind.equals(MapKind.SUBBANDS)) {
      return subbands.maps().flatMap(maps -> maps.distorted().map(map -> subband(map, maps)));
    }
    return session
        .selected()
        .flatMap(entry -> entry.map(kind))
        .map(map -> new Colouring(kind.label(), map, gained(scale(kind)), options.overlay()));
  }

  /**
   * The values of the {@link #colouring}, for any thread. MAD's are computed again, since a device
   * makes those on show only as exactly as their colours need.
   */
  public Supplier<FloatMap> exactMap() {
    FloatMap shown = colouring().orElseThrow().map().map();
    MapKind kind = options.map();
    Optional<MapType> ofMad =
        Metrics.MAD.maps().stream().filter(type -> MapKind.of(type).equals(kind)).findFirst();
    if (ofMad.isEmpty()) {
      return () -> shown;
    }
    Visuals pair = visuals().orElseThrow();
    Supplier<MadEngine> opener = session.engineOpener();
    return () -> {
      try (MadEngine engine = opener.get()) {
        Scorer scorer =
            new Scorer(engine).withMetrics(List.of(Metrics.MAD)).withDetail(Detail.MAPS);
        Score score =
            scorer.score(pair.reference().opaque().frame(0), pair.distorted().opaque().frame(0));
        return Objects.requireNonNull(score.maps().get(ofMad.get()));
      }
    };
  }

  /** The one scale on which every image of the list shows this map, before gain. */
  public MapScale scale(MapKind kind) {
    return MapScale.upTo(
        session.entries().stream()
            .flatMap(entry -> entry.scale(kind).stream())
            .map(MapScale::max)
            .reduce(0f, Math::max));
  }

  /** Worst first: by the map on show or, with none, by the verdict. */
  public List<Rectangle> worstRegions() {
    Entry entry = session.selected().orElse(null);
    if (entry == null) {
      return List.of();
    }
    Optional<MapPyramid> shown = entry.map(options.map());
    List<Rectangle> regions =
        new ArrayList<>(
            shown
                .or(() -> entry.map(MapKind.BUTTERAUGLI))
                .or(() -> entry.map(MapKind.DIFFERENCE))
                .map(map -> map.worstRegions(WORST_REGIONS))
                .orElse(List.of()));
    Optional<Hotspot> fault = entry.finding().flatMap(Finding::place);
    if (fault.isPresent() && (shown.isEmpty() || options.map().equals(MapKind.BUTTERAUGLI))) {
      // Regions go by their mean, in which a small fault can lose to a wide and faint one.
      Rectangle place =
          new Rectangle(
              fault.get().left(), fault.get().top(), fault.get().width(), fault.get().height());
      regions.removeIf(place::intersects);
      regions.add(0, place);
    }
    return List.copyOf(regions.subList(0, Math.min(WORST_REGIONS, regions.size())));
  }

  /** The position, both pixel values and the map's value there. */
  public List<Reading> readout(Point pixel) {
    Rendition reference = referenceImage().orElse(null);
    if (reference == null || !new Rectangle(reference.pyramid().size()).contains(pixel)) {
      return List.of();
    }
    List<Reading> readings = new ArrayList<>();
    readings.add(new Reading("At", pixel.x + ", " + pixel.y));
    readings.add(new Reading("Reference", colourAt(reference, pixel)));
    visuals()
        .ifPresent(v -> readings.add(new Reading("Distorted", colourAt(v.distorted(), pixel))));
    colouring()
        .ifPresent(
            map -> {
              String value = valueAt(map.map(), pixel);
              readings.add(
                  subbands
                      .maps()
                      .map(both -> valueAt(both.reference(), pixel) + " → " + value)
                      .map(change -> new Reading(subbands.statistic().label(), change))
                      .orElse(new Reading(map.name(), value)));
            });
    return readings;
  }

  private void update() {
    Optional<Rendition> reference = referenceImage();
    if (options.map().equals(MapKind.SUBBANDS) && reference.isPresent()) {
      subbands.follow(reference.get(), visuals().map(Visuals::distorted));
    } else {
      subbands.rest();
    }
    changed();
  }

  private Optional<Visuals> visuals() {
    return session.selected().flatMap(Entry::visuals);
  }

  private Optional<Rendition> referenceImage() {
    return visuals().map(Visuals::reference).or(() -> session.original().map(Original::usual));
  }

  /** The reference sets the scale, which makes it the same for every image of the list. */
  private Colouring subband(MapPyramid map, SubbandModel.Maps both) {
    return new Colouring(subbands.title(), map, gained(both.reference().scale()), false);
  }

  private MapScale gained(MapScale scale) {
    return new MapScale(scale.min() / options.gain(), scale.max() / options.gain());
  }

  private static String colourAt(Rendition image, Point pixel) {
    double[][] row = image.row(pixel.y);
    StringJoiner text = new StringJoiner(", ");
    for (int channel = 0; channel < (image.opaque().isGray() ? 1 : 3); channel++) {
      text.add(Numbers.fixed(row[channel][pixel.x], image.opaque().isEightBit() ? 0 : 2));
    }
    return text.toString();
  }

  private static String valueAt(MapPyramid map, Point pixel) {
    return Numbers.fixed(map.valueOver(pixel.x, pixel.y), 2);
  }
}
