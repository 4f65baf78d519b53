package org.madworkbench.app.ui.compare.model;

import java.awt.Dimension;
import java.awt.Point;
import java.awt.Rectangle;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.StringJoiner;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.madworkbench.app.ui.compare.view.Layer;
import org.madworkbench.app.ui.compare.view.Layer.Colouring;
import org.madworkbench.app.ui.compare.view.Layout;
import org.madworkbench.app.ui.compare.view.Lineup;
import org.madworkbench.app.ui.compare.view.MapPyramid;
import org.madworkbench.app.ui.kit.Model;
import org.madworkbench.image.FloatMap;
import org.madworkbench.mad.Detail;
import org.madworkbench.mad.MadEngine;
import org.madworkbench.maps.MapScale;
import org.madworkbench.metric.MapType;
import org.madworkbench.metric.Metrics;
import org.madworkbench.score.Score;
import org.madworkbench.score.Scorer;
import org.madworkbench.table.Numbers;

/** What the canvas shows, given the session and the user's options. */
public final class Scene extends Model {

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
    options.onChange(this::followOptions);
    subbands.onChange(this::changed);
    session.setGrid(options.layout() == Layout.GRID);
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

  /** What the canvas is to show. */
  public Lineup lineup() {
    Original original = session.original().orElse(null);
    Rendition reference = referenceImage().orElse(null);
    if (original == null || reference == null) {
      return Lineup.message("Reading the reference…");
    }
    List<Optional<Entry>> cells = cells();
    List<Layer> layers = new ArrayList<>();
    for (Optional<Entry> cell : cells) {
      layers.add(cell.map(this::layerOf).orElseGet(() -> layerOf(original, reference)));
    }
    if (layers.size() == 1) {
      layers.add(Layer.message("Drop distorted images here, or pick a quality below"));
    }
    return new Lineup(
        options.layout(),
        layers,
        session.selected().map(entry -> cells.lastIndexOf(Optional.of(entry))).orElse(1),
        original.usual().pyramid().size(),
        reference.pyramid().size());
  }

  /** Selects the entry that a layer of the {@link #lineup} shows, if it shows one. */
  public void pick(int layer) {
    List<Optional<Entry>> cells = cells();
    if (layer < cells.size()) {
      List<Entry> marked = session.marked();
      cells
          .get(layer)
          .ifPresent(entry -> session.select(entry, marked.size() > 1 ? marked : List.of()));
    }
  }

  /** The entries on the canvas, in its order. */
  List<Entry> shownEntries() {
    return cells().stream().flatMap(Optional::stream).distinct().toList();
  }

  /** An entry for each layer, or none for the reference's. */
  private List<Optional<Entry>> cells() {
    List<Optional<Entry>> cells = new ArrayList<>();
    List<Entry> compared = session.compared();
    if (compared.size() < Picks.GRID_CELLS) {
      cells.add(session.pinned());
    }
    compared.forEach(entry -> cells.add(Optional.of(entry)));
    return cells;
  }

  private Layer layerOf(Original original, Rendition image) {
    Dimension size = image.pyramid().size();
    boolean scaled = !size.equals(original.usual().pyramid().size());
    return new Layer(
        "Reference · "
            + original.source().name()
            + (scaled ? " · scaled to " + size.width + " × " + size.height : ""),
        image.pyramid(),
        subbands.maps().map(maps -> subband(maps.reference(), maps)).orElse(null),
        options.exposure());
  }

  private Layer layerOf(Entry entry) {
    String name = (session.pinned().equals(Optional.of(entry)) ? "Pinned · " : "") + entry.label();
    return entry
        .visuals()
        .map(
            shown ->
                new Layer(
                    name
                        + " · "
                        + entry.summary()
                        + resizing(entry).map(words -> " · " + words).orElse(""),
                    shown.distorted().pyramid(),
                    colouringOf(entry).orElse(null),
                    options.exposure()))
        .orElse(Layer.message(name + ": " + (entry.score().isPresent() ? "…" : entry.status())));
  }

  /** The map of the selected image, if one is chosen and ready. */
  public Optional<Colouring> colouring() {
    return session.selected().flatMap(this::colouringOf);
  }

  private Optional<Colouring> colouringOf(Entry entry) {
    MapKind kind = options.map();
    if (kind.equals(MapKind.SUBBANDS)) {
      return subbands
          .maps()
          .flatMap(
              maps ->
                  entry
                      .visuals()
                      .map(pair -> maps.distorted().get(pair.distorted()))
                      .map(map -> subband(map, maps)));
    }
    return entry
        .map(kind)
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

  /**
   * The position, both pixel values and the map's value there. In a grid they are those of the
   * image in {@code cell}, and otherwise of the selected one.
   */
  public List<Reading> readout(Point pixel, OptionalInt cell) {
    Rendition reference = referenceImage().orElse(null);
    if (reference == null || !new Rectangle(reference.pyramid().size()).contains(pixel)) {
      return List.of();
    }
    List<Reading> readings = new ArrayList<>();
    readings.add(new Reading("At", pixel.x + ", " + pixel.y));
    Dimension size = reference.pyramid().size();
    List<Optional<Entry>> cells = cells();
    Optional<Entry> pointedAt =
        cell.isPresent() && cell.getAsInt() < cells.size()
            ? cells.get(cell.getAsInt())
            : Optional.empty();
    Optional<Entry> right = pointedAt.or(session::selected);
    Optional<Entry> left = session.pinned().filter(pinned -> cell.isEmpty());
    readings.add(
        left.flatMap(Entry::visuals)
            .map(pinned -> new Reading("Pinned", colourAt(pinned.distorted(), pixel, size)))
            .orElseGet(() -> new Reading("Reference", colourAt(reference, pixel, size))));
    String name = right.filter(entry -> cell.isPresent()).map(Entry::label).orElse("Distorted");
    right
        .flatMap(Entry::visuals)
        .ifPresent(v -> readings.add(new Reading(name, colourAt(v.distorted(), pixel, size))));
    right
        .flatMap(this::colouringOf)
        .ifPresent(
            map -> {
              Optional<String> before =
                  left.flatMap(entry -> mapValueAt(entry, pixel, size))
                      .or(
                          () ->
                              subbands
                                  .maps()
                                  .filter(any -> left.isEmpty())
                                  .map(both -> valueAt(both.reference(), pixel)));
              readings.add(
                  new Reading(
                      subbands.maps().isPresent() ? subbands.statistic().label() : map.name(),
                      before.map(value -> value + " → ").orElse("")
                          + mapValueAt(right.orElseThrow(), pixel, size).orElse("")));
            });
    return readings;
  }

  private Optional<String> mapValueAt(Entry entry, Point position, Dimension size) {
    return colouringOf(entry)
        .flatMap(
            map ->
                Lineup.ownPixel(position, size, entry.size()).map(own -> valueAt(map.map(), own)));
  }

  /** Such as "drawn at 50% of the zoom", for an image that is fitted into another size. */
  Optional<String> resizing(Entry entry) {
    return referenceImage()
        .map(reference -> Lineup.fitting(entry.size(), reference.pyramid().size()))
        .filter(factor -> factor != 1 && entry.size().width > 0)
        .map(factor -> "drawn at " + Numbers.fixed(100 * factor, 0) + "% of the zoom");
  }

  /** The session answers with a change of its own, which brings the update. */
  private void followOptions() {
    session.setGrid(options.layout() == Layout.GRID);
  }

  private void update() {
    Optional<Rendition> reference = referenceImage();
    if (options.map().equals(MapKind.SUBBANDS) && reference.isPresent()) {
      subbands.follow(
          reference.get(),
          shownEntries().stream()
              .flatMap(entry -> entry.visuals().stream())
              // At another size, the same filter passes other frequencies of the scene.
              .filter(
                  pair ->
                      pair.distorted().pyramid().size().equals(reference.get().pyramid().size()))
              .map(Visuals::distorted)
              .collect(Collectors.toSet()));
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

  /**
   * The colour that is drawn at a position in an image of {@code size}, which need not be its own.
   */
  private static String colourAt(Rendition image, Point position, Dimension size) {
    Point pixel = Lineup.ownPixel(position, size, image.pyramid().size()).orElse(null);
    if (pixel == null) {
      return "";
    }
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
