package org.madworkbench.maps;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import org.madworkbench.image.FloatMap;
import org.madworkbench.io.OutputException;
import org.madworkbench.metric.MapType;
import org.madworkbench.metric.Metrics;
import org.madworkbench.parallel.Workers;
import org.madworkbench.table.Numbers;

/**
 * The maps of many images, as exact values and as pictures with one colour scale for each kind of
 * map. The scale is known only at the end, so the pictures are drawn then, from the saved values.
 * Threads may share it.
 */
public final class MapFolder {
  private record Saved(int image, MapType type) {}

  private final Path folder;
  private final List<String> names = new ArrayList<>();
  private final Map<Saved, MapScale> ranges = new ConcurrentHashMap<>();

  /**
   * For images with these names, which hold no folder. Other methods go by the index in this list.
   */
  public MapFolder(Path folder, List<String> imageNames) {
    this.folder = folder;
    Map<String, Integer> uses = new HashMap<>();
    for (String wanted : imageNames) {
      // Two folders may hold the same name, and the disk may ignore letter case.
      String name = wanted;
      for (int use = countUse(name, uses); use > 1; use = countUse(name, uses)) {
        name += "-" + use;
      }
      names.add(name);
    }
  }

  private static int countUse(String name, Map<String, Integer> uses) {
    return uses.merge(name.toLowerCase(Locale.ROOT), 1, Integer::sum);
  }

  /** How the full path of each of the image's files starts. */
  public String stem(int image) {
    return folder.toAbsolutePath().normalize() + "/" + names.get(image);
  }

  public void save(int image, Map<MapType, FloatMap> maps) {
    maps.forEach(
        (type, map) -> {
          Saved saved = new Saved(image, type);
          MapFiles.writePfm(file(saved, ".pfm"), map);
          ranges.put(saved, MapScale.covering(map));
        });
  }

  /** Takes over an earlier run's maps of the image, and returns true, if all of them are whole. */
  public boolean adopt(int image, List<MapType> types) {
    Map<Saved, MapScale> found = new HashMap<>();
    for (MapType type : types) {
      Saved saved = new Saved(image, type);
      Optional<FloatMap> map = MapFiles.readPfm(file(saved, ".pfm"));
      if (map.isEmpty()) {
        return false;
      }
      found.put(saved, MapScale.covering(map.get()));
    }
    ranges.putAll(found);
    return true;
  }

  /**
   * Draws the pictures, and returns a line that says where they are and what their colours mean.
   */
  public String finish(Workers workers) {
    if (ranges.isEmpty()) {
      return "no maps were saved: no image that was scored is large enough to have any";
    }
    List<MapType> order = Metrics.ALL.stream().flatMap(metric -> metric.maps().stream()).toList();
    Map<MapType, MapScale> scales =
        new TreeMap<>(
            Comparator.<MapType>comparingInt(order::indexOf).thenComparing(MapType::name));
    ranges.forEach(
        (saved, range) ->
            scales.merge(
                saved.type(),
                range,
                (a, b) -> new MapScale(Math.min(a.min(), b.min()), Math.max(a.max(), b.max()))));
    List<Saved> all = List.copyOf(ranges.keySet());
    workers.forEach(
        all.size(), i -> draw(all.get(i), Objects.requireNonNull(scales.get(all.get(i).type()))));
    StringJoiner tops = new StringJoiner(", ");
    scales.forEach(
        (type, scale) -> tops.add(Numbers.fixed(scale.max(), 1) + " for " + type.name()));
    return "maps saved in " + folder + "; the brightest colour is " + tops;
  }

  private void draw(Saved saved, MapScale scale) {
    Path values = file(saved, ".pfm");
    FloatMap map =
        MapFiles.readPfm(values)
            .orElseThrow(() -> new OutputException(values + " was changed during the run"));
    MapFiles.writePng(file(saved, ".png"), MapImages.aligned(map, saved.type().offset()), scale);
  }

  private Path file(Saved saved, String extension) {
    return folder.resolve(names.get(saved.image()) + "." + saved.type().name() + extension);
  }
}
