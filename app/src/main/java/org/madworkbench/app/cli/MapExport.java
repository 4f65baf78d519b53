package org.madworkbench.app.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import org.madworkbench.image.FloatMap;
import org.madworkbench.mad.MadMaps;
import org.madworkbench.maps.MapFiles;
import org.madworkbench.maps.MapImages;
import org.madworkbench.maps.MapScale;
import org.madworkbench.parallel.Workers;
import org.madworkbench.table.Numbers;

/** Writes the files of {@code --maps}, with one colour scale for each kind of map. */
final class MapExport {
  private final List<String> names = new ArrayList<>();
  private final Set<String> taken = new HashSet<>();
  private final List<MadMaps> maps = new ArrayList<>();

  void add(Path distorted, MadMaps pairMaps) {
    String fileName = String.valueOf(distorted.getFileName());
    String name = fileName;
    // Two folders may hold the same name, and the disk may ignore letter case.
    for (int copy = 2; !taken.add(name.toLowerCase(Locale.ROOT)); copy++) {
      name = fileName + "-" + copy;
    }
    names.add(name);
    maps.add(pairMaps);
  }

  /** Writes everything, and returns a line that says where, and what the colours mean. */
  String writeTo(Path folder, Workers workers) {
    MapScale detection = MapScale.covering(maps.stream().map(MadMaps::detection).toList());
    MapScale appearance = MapScale.covering(maps.stream().map(MadMaps::appearance).toList());
    workers.forEach(
        2 * maps.size(),
        job -> {
          MadMaps pair = maps.get(job / 2);
          String name = names.get(job / 2);
          if (job % 2 == 0) {
            write(folder, name + ".detection", pair.detection(), pair.detection(), detection);
          } else {
            FloatMap aligned = MapImages.alignedAppearance(pair);
            write(folder, name + ".appearance", pair.appearance(), aligned, appearance);
          }
        });
    return "maps saved in "
        + folder
        + "; the brightest colour is "
        + Numbers.fixed(detection.max(), 1)
        + " for detection and "
        + Numbers.fixed(appearance.max(), 1)
        + " for appearance";
  }

  private static void write(
      Path folder, String name, FloatMap raw, FloatMap shown, MapScale scale) {
    MapFiles.writePfm(folder.resolve(name + ".pfm"), raw);
    MapFiles.writePng(folder.resolve(name + ".png"), shown, scale);
  }
}
