package org.madworkbench.maps;

import java.awt.image.BufferedImage;
import java.awt.image.DataBufferByte;
import org.madworkbench.image.FloatMap;

/** Turns maps into pictures. */
public final class MapImages {
  private MapImages() {}

  /** The map in colour, at one byte per pixel: each holds a level of the {@link ColorMap}. */
  public static BufferedImage render(FloatMap map, MapScale scale) {
    var image =
        new BufferedImage(
            map.width(), map.height(), BufferedImage.TYPE_BYTE_INDEXED, ColorMap.palette());
    byte[] levels = ((DataBufferByte) image.getRaster().getDataBuffer()).getData();
    float[] values = map.values();
    for (int i = 0; i < levels.length; i++) {
      levels[i] = (byte) scale.level(values[i]);
    }
    return image;
  }

  /**
   * The map in colour over the picture in gray, with each square of {@code reduction} pixels as
   * one. A square shows its highest value, so that a small fault survives.
   */
  public static BufferedImage over(
      BufferedImage picture, FloatMap map, MapScale scale, int reduction) {
    int width = (map.width() + reduction - 1) / reduction;
    int height = (map.height() + reduction - 1) / reduction;
    BufferedImage result = new BufferedImage(width, height, BufferedImage.TYPE_INT_RGB);
    for (int row = 0; row < height; row++) {
      int top = row * reduction;
      int lines = Math.min(reduction, map.height() - top);
      int[] pixels = picture.getRGB(0, top, map.width(), lines, null, 0, map.width());
      int[] greens = new int[width];
      int[] counts = new int[width];
      int[] levels = new int[width];
      for (int i = 0; i < pixels.length; i++) {
        int column = i % map.width() / reduction;
        greens[column] += pixels[i] >> 8 & 0xFF;
        counts[column]++;
        levels[column] = Math.max(levels[column], scale.level(map.values()[top * map.width() + i]));
      }
      for (int column = 0; column < width; column++) {
        result.setRGB(column, row, blend(greens[column] / counts[column], levels[column]));
      }
    }
    return result;
  }

  /**
   * The higher the level, the more its colour covers the gray, which is dimmed to let it stand out.
   */
  private static int blend(int gray, int level) {
    double cover = 0.45 + 0.45 * level / (ColorMap.LEVELS - 1);
    int rgb = 0;
    for (int shift = 0; shift < 24; shift += 8) {
      rgb |= (int) (cover * (ColorMap.argb(level) >> shift & 0xFF) + (1 - cover) * gray) << shift;
    }
    return rgb;
  }

  /** The map moved this far right and down, so that each value lies over the damage it measures. */
  public static FloatMap aligned(FloatMap map, int offset) {
    int width = map.width();
    float[] moved = new float[map.values().length];
    for (int y = offset; y < map.height(); y++) {
      System.arraycopy(
          map.values(), (y - offset) * width, moved, y * width + offset, width - offset);
    }
    return new FloatMap(width, map.height(), moved);
  }
}
