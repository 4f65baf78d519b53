package org.madworkbench.app.ui.compare.view;

import java.awt.Dimension;
import java.awt.image.BufferedImage;
import java.awt.image.DataBufferInt;
import java.util.ArrayList;
import java.util.List;
import org.madworkbench.image.Picture;
import org.madworkbench.parallel.Workers;

/**
 * A picture at full size, half size, quarter size and so on, so that drawing it costs the same
 * whatever its size. Make it off the event thread.
 */
public final class PicturePyramid {
  record Level(int width, int height, int[] rgb) {}

  private final List<Level> levels = new ArrayList<>();

  /** Alpha is ignored: give it the picture over its background. */
  public PicturePyramid(Picture picture) {
    BufferedImage image = picture.toBufferedImage();
    int[] rgb = ((DataBufferInt) image.getRaster().getDataBuffer()).getData();
    Level level = new Level(image.getWidth(), image.getHeight(), rgb);
    levels.add(level);
    while (level.width > 1 || level.height > 1) {
      level = halve(level);
      levels.add(level);
    }
  }

  public Dimension size() {
    return new Dimension(level(0).width, level(0).height);
  }

  /** A copy of the first level that is no wider than {@code width}. */
  public BufferedImage thumbnail(int width) {
    Level small = levels.stream().filter(level -> level.width <= width).findFirst().orElseThrow();
    BufferedImage image = new BufferedImage(small.width, small.height, BufferedImage.TYPE_INT_RGB);
    image.getRaster().setDataElements(0, 0, small.width, small.height, small.rgb);
    return image;
  }

  /** The picture with {@code 2^index} pixels merged along each side. */
  Level level(int index) {
    return levels.get(Math.min(index, levels.size() - 1));
  }

  private static Level halve(Level full) {
    int width = (full.width + 1) / 2;
    int height = (full.height + 1) / 2;
    int[] from = full.rgb;
    int[] half = new int[width * height];
    new Workers()
        .forEach(
            height,
            y -> {
              int upper = 2 * y * full.width;
              int lower = Math.min(2 * y + 1, full.height - 1) * full.width;
              for (int x = 0; x < width; x++) {
                int right = Math.min(2 * x + 1, full.width - 1);
                half[y * width + x] =
                    mean(
                        from[upper + 2 * x],
                        from[upper + right],
                        from[lower + 2 * x],
                        from[lower + right]);
              }
            });
    return new Level(width, height, half);
  }

  private static int mean(int a, int b, int c, int d) {
    int redBlue = (a & 0xFF00FF) + (b & 0xFF00FF) + (c & 0xFF00FF) + (d & 0xFF00FF) + 0x020002;
    int green = (a & 0xFF00) + (b & 0xFF00) + (c & 0xFF00) + (d & 0xFF00) + 0x0200;
    return ((redBlue >> 2) & 0xFF00FF) | ((green >> 2) & 0xFF00);
  }
}
