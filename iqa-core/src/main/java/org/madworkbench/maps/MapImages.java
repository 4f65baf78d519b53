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
