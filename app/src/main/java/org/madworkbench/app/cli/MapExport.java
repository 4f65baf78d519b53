package org.madworkbench.app.cli;

import static java.util.stream.Collectors.collectingAndThen;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.mapping;
import static java.util.stream.Collectors.toList;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.StringJoiner;
import org.madworkbench.image.FloatMap;
import org.madworkbench.maps.MapFiles;
import org.madworkbench.maps.MapImages;
import org.madworkbench.maps.MapScale;
import org.madworkbench.metric.MapType;
import org.madworkbench.parallel.Workers;
import org.madworkbench.table.Numbers;

/** Writes the files of {@code --maps}, with one colour scale for each kind of map. */
final class MapExport {
  /** A map, and the name of its files without their extension. */
  private record Export(String name, MapType type, FloatMap map) {}

  private final Set<String> taken = new HashSet<>();
  private final List<Export> exports = new ArrayList<>();

  void add(Path distorted, Map<MapType, FloatMap> maps) {
    String fileName = String.valueOf(distorted.getFileName());
    String name = fileName;
    // Two folders may hold the same name, and the disk may ignore letter case.
    for (int copy = 2; !taken.add(name.toLowerCase(Locale.ROOT)); copy++) {
      name = fileName + "-" + copy;
    }
    for (Map.Entry<MapType, FloatMap> map : maps.entrySet()) {
      exports.add(new Export(name + "." + map.getKey().name(), map.getKey(), map.getValue()));
    }
  }

  /** Writes everything, and returns a line that says where, and what the colours mean. */
  String writeTo(Path folder, Workers workers) {
    if (exports.isEmpty()) {
      return "no maps were saved: the images are too small to have any";
    }
    Map<MapType, MapScale> scales =
        exports.stream()
            .collect(
                groupingBy(
                    Export::type,
                    LinkedHashMap::new,
                    mapping(Export::map, collectingAndThen(toList(), MapScale::covering))));
    workers.forEach(
        exports.size(),
        i -> {
          Export export = exports.get(i);
          MapFiles.writePfm(folder.resolve(export.name() + ".pfm"), export.map());
          MapFiles.writePng(
              folder.resolve(export.name() + ".png"),
              MapImages.aligned(export.map(), export.type().offset()),
              Objects.requireNonNull(scales.get(export.type())));
        });
    StringJoiner tops = new StringJoiner(", ");
    scales.forEach(
        (type, scale) -> tops.add(Numbers.fixed(scale.max(), 1) + " for " + type.name()));
    return "maps saved in " + folder + "; the brightest colour is " + tops;
  }
}
