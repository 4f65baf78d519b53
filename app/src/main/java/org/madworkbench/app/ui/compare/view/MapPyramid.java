package org.madworkbench.app.ui.compare.view;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.madworkbench.image.FloatMap;
import org.madworkbench.maps.MapScale;
import org.madworkbench.maps.WorstRegions;
import org.madworkbench.parallel.Workers;

/**
 * A map at full size, half size, quarter size and so on. It holds values, not colours, so a change
 * of scale or gain costs nothing. Make it off the event thread.
 */
public final class MapPyramid {
  private static final int SAMPLES = 20_000;
  private static final double TAIL = 0.005;

  private final List<FloatMap> levels = new ArrayList<>();
  private final int offset;
  private final MapScale scale;

  /**
   * Wraps {@code map} without copying it.
   *
   * @param offset how many pixels right and down a value must move to lie over what it measures
   */
  public MapPyramid(FloatMap map, int offset) {
    this.offset = offset;
    scale = usefulScale(map);
    FloatMap level = map;
    levels.add(level);
    while (level.width() > 1 || level.height() > 1) {
      level = halve(level);
      levels.add(level);
    }
  }

  /** The values as they were given. */
  public FloatMap map() {
    return level(0);
  }

  /** A scale that shows this map well: a few extreme values do not push the rest into black. */
  public MapScale scale() {
    return scale;
  }

  /** The value that is drawn over this pixel of the image. */
  public float valueOver(int x, int y) {
    return map().at(Math.max(0, x - offset), Math.max(0, y - offset));
  }

  /** A copy of the map with each value over what it measures. */
  public FloatMap aligned() {
    int width = map().width();
    float[] values = new float[map().values().length];
    for (int i = 0; i < values.length; i++) {
      values[i] = valueOver(i % width, i / width);
    }
    return new FloatMap(width, map().height(), values);
  }

  /** Up to {@code count} separate squares of the image with the highest mean, worst first. */
  public List<WorstRegions.Region> worstRegions(int count) {
    return WorstRegions.ofMap(map(), offset, count);
  }

  /** The first level that is no larger than {@code side} either way. */
  public FloatMap thumbnail(int side) {
    return levels.stream()
        .filter(level -> Math.max(level.width(), level.height()) <= side)
        .findFirst()
        .orElseThrow();
  }

  int offset() {
    return offset;
  }

  /** The map with {@code 2^index} pixels merged along each side. */
  FloatMap level(int index) {
    return levels.get(Math.min(index, levels.size() - 1));
  }

  private static MapScale usefulScale(FloatMap map) {
    float[] values = map.values();
    float[] sample = new float[Math.min(SAMPLES, values.length)];
    for (int i = 0; i < sample.length; i++) {
      sample[i] = values[(int) ((long) i * values.length / sample.length)];
    }
    Arrays.sort(sample);
    int tail = (int) (TAIL * sample.length);
    // Where the damage is one small spot, the extreme values are all there is to see.
    MapScale whole = MapScale.covering(map);
    return new MapScale(
        Math.min(sample[tail], whole.min() / 4),
        Math.max(sample[sample.length - 1 - tail], whole.max() / 4));
  }

  private static FloatMap halve(FloatMap full) {
    int width = (full.width() + 1) / 2;
    int height = (full.height() + 1) / 2;
    float[] half = new float[width * height];
    new Workers()
        .forEach(
            height,
            y -> {
              int lower = Math.min(2 * y + 1, full.height() - 1);
              for (int x = 0; x < width; x++) {
                int right = Math.min(2 * x + 1, full.width() - 1);
                float above = full.at(2 * x, 2 * y) + full.at(right, 2 * y);
                half[y * width + x] = (above + full.at(2 * x, lower) + full.at(right, lower)) / 4;
              }
            });
    return new FloatMap(width, height, half);
  }
}
