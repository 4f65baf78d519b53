package org.madworkbench.dataset.batch;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.madworkbench.dataset.pairs.Pair;
import org.madworkbench.dataset.scorefile.Entry;
import org.madworkbench.dataset.sheet.Names;
import org.madworkbench.maps.MapFolder;
import org.madworkbench.metric.MapType;
import org.madworkbench.metric.Metric;
import org.madworkbench.parallel.Workers;
import org.madworkbench.score.Score;

/** The maps of a batch. A row's entry in the job file says where its maps went. */
final class BatchMaps {
  private static final String KEY = "maps";

  /** Leaves room for the kind of map within the 255 bytes of a file name, in any script. */
  private static final int LONGEST_NAME = 72;

  private final MapFolder folder;
  private final int skipped;

  /**
   * Names come from all pairs, so that shards can share a folder. Indices count from the shard's
   * start.
   */
  BatchMaps(Path path, List<Pair> allPairs, int skipped) {
    this.skipped = skipped;
    List<String> paths =
        allPairs.stream().map(pair -> pair.distorted().replace('\\', '/')).toList();
    int shared = Names.sharedFolder(paths);
    folder =
        new MapFolder(path, paths.stream().map(each -> flat(Names.after(shared, each))).toList());
  }

  private static String flat(String path) {
    String name = path.replaceAll("[/:*?\"<>|\\p{Cc}]", "_").replaceFirst("^[._]+", "");
    int extra =
        name.getBytes(UTF_8).length > 3 * LONGEST_NAME
            ? name.codePointCount(0, name.length()) - LONGEST_NAME
            : 0;
    return name.substring(name.offsetByCodePoints(0, Math.max(0, extra)));
  }

  /** Saves the score's maps, and returns the cells that record it. */
  Map<String, String> save(int index, Score score) {
    folder.save(skipped + index, score.maps());
    return Map.of(KEY, folder.stem(skipped + index));
  }

  /** Whether the maps that were made with this entry's scores are all still there. */
  boolean adopt(int index, Entry entry, List<Metric> metrics) {
    List<MapType> types =
        metrics.stream()
            .flatMap(metric -> Stream.concat(Stream.of(metric), metric.sources().stream()))
            .filter(entry::fits)
            .flatMap(metric -> metric.maps().stream())
            .distinct()
            .toList();
    return entry.cell(KEY).equals(folder.stem(skipped + index))
        && folder.adopt(skipped + index, types);
  }

  String finish(int threads) {
    return folder.finish(new Workers(threads));
  }
}
