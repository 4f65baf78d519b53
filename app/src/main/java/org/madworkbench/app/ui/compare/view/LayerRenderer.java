package org.madworkbench.app.ui.compare.view;

import java.awt.Point;
import java.awt.Rectangle;
import java.awt.image.BufferedImage;
import java.awt.image.DataBufferInt;
import java.util.stream.IntStream;
import org.madworkbench.image.FloatMap;
import org.madworkbench.image.Srgb;
import org.madworkbench.maps.MapScale;
import org.madworkbench.parallel.Workers;

/** Draws a layer into a frame. The work grows with the frame's pixels, never with the image's. */
final class LayerRenderer {
  /** The map's share of an overlaid pixel, out of 256. */
  private static final int OVERLAY_WEIGHT = 176;

  private static final int ROWS_PER_TASK = 32;
  private static final Workers WORKERS = new Workers();

  private final int[] pixels;
  private final int stride;
  private final Point origin;
  private final Projection projection;
  private final Rectangle area;
  private final int level;
  private final double levelZoom;

  /**
   * Prepares to draw part of one pane.
   *
   * @param frame of {@code TYPE_INT_RGB}
   * @param origin where the pane starts in the frame
   * @param clip the part to draw, measured in the pane
   */
  LayerRenderer(BufferedImage frame, Point origin, Rectangle clip, Projection projection) {
    pixels = ((DataBufferInt) frame.getRaster().getDataBuffer()).getData();
    stride = frame.getWidth();
    this.origin = origin;
    this.projection = projection;
    area = projection.area().intersection(clip);
    // The smallest level that still has a pixel for every screen pixel.
    level = Math.max(0, Math.getExponent(1 / projection.zoom()));
    levelZoom = projection.zoom() * (1 << level);
  }

  void draw(Layer layer) {
    PicturePyramid picture = layer.picture();
    Layer.Colouring colouring = layer.colouring();
    if (picture == null || area.isEmpty()) {
      return;
    }
    if (colouring == null || colouring.overlay()) {
      drawPicture(picture.level(level), layer.exposure());
    }
    if (colouring != null) {
      drawMap(colouring);
    }
  }

  private void drawPicture(PicturePyramid.Level source, int exposure) {
    int[] brightened = exposure == 0 ? null : brightening(exposure);
    Taps columns = Taps.of(area.x - projection.left(), area.width, levelZoom, source.width());
    Taps rows = Taps.of(area.y - projection.top(), area.height, levelZoom, source.height());
    int from = columns.first()[0];
    int span = Math.min(source.width(), columns.first()[area.width - 1] + 2) - from;
    boolean mixesColumns = IntStream.of(columns.weight()).anyMatch(weight -> weight > 0);
    inStrips(
        (top, bottom) -> {
          // One spare pixel, which the image's last column reads with a weight of 0.
          int[] upper = new int[span + 1];
          int[] lower = new int[span + 1];
          int[] left = new int[area.width];
          int[] right = new int[area.width];
          for (int y = top; y < bottom; y++) {
            int start = rows.first()[y] * source.width() + from;
            int weight = rows.weight()[y];
            if (y > top
                && rows.first()[y] == rows.first()[y - 1]
                && weight == rows.weight()[y - 1]) {
              System.arraycopy(pixels, rowStart(y - 1), pixels, rowStart(y), area.width);
              continue;
            }
            System.arraycopy(source.rgb(), start, upper, 0, span);
            if (weight > 0) {
              System.arraycopy(source.rgb(), start + source.width(), lower, 0, span);
              mixInto(upper, lower, weight);
            }
            gather(upper, columns.first(), -from, left);
            if (mixesColumns) {
              gather(upper, columns.first(), 1 - from, right);
              mixInto(left, right, columns.weight());
            }
            if (brightened != null) {
              lookUp(left, brightened);
            }
            System.arraycopy(left, 0, pixels, rowStart(y), area.width);
          }
        });
  }

  /** Each 8-bit level with its light doubled this many times, as a longer exposure would. */
  private static int[] brightening(int stops) {
    return IntStream.range(0, 256)
        .mapToDouble(level -> Math.min(1, Math.scalb(Srgb.toLinear(level / 255.0), stops)))
        .mapToInt(light -> (int) Math.round(255 * Srgb.fromLinear(light)))
        .toArray();
  }

  private static void lookUp(int[] row, int[] levels) {
    for (int x = 0; x < row.length; x++) {
      int rgb = row[x];
      row[x] =
          (levels[(rgb >>> 16) & 0xFF] << 16)
              | (levels[(rgb >>> 8) & 0xFF] << 8)
              | levels[rgb & 0xFF];
    }
  }

  private static void gather(int[] row, int[] indices, int shift, int[] into) {
    for (int x = 0; x < into.length; x++) {
      into[x] = row[indices[x] + shift];
    }
  }

  private void drawMap(Layer.Colouring colouring) {
    FloatMap map = colouring.map().level(level);
    double shift = colouring.map().offset() * projection.zoom();
    Taps across = Taps.of(area.x - projection.left() - shift, area.width, levelZoom, map.width());
    Taps rows = Taps.of(area.y - projection.top() - shift, area.height, levelZoom, map.height());
    int[] columns = IntStream.range(0, area.width).map(across::nearest).toArray();
    int weight = colouring.overlay() ? OVERLAY_WEIGHT : 256;
    inStrips(
        (top, bottom) -> {
          int[] colours = new int[area.width];
          int[] row = new int[area.width];
          for (int y = top; y < bottom; y++) {
            if (y == top || rows.nearest(y) != rows.nearest(y - 1)) {
              colour(map, rows.nearest(y), columns, colouring.scale(), colours);
            }
            System.arraycopy(pixels, rowStart(y), row, 0, row.length);
            makeGray(row);
            mixInto(row, colours, weight);
            System.arraycopy(row, 0, pixels, rowStart(y), row.length);
          }
        });
  }

  private static void colour(FloatMap map, int y, int[] columns, MapScale scale, int[] colours) {
    float[] values = map.values();
    int start = y * map.width();
    for (int x = 0; x < columns.length; x++) {
      colours[x] = scale.argb(values[start + columns[x]]);
    }
  }

  /** Under a map the picture is gray, so that every hue on the screen is the map's. */
  private static void makeGray(int[] row) {
    for (int x = 0; x < row.length; x++) {
      int rgb = row[x];
      int luma =
          (77 * ((rgb >>> 16) & 0xFF) + 150 * ((rgb >>> 8) & 0xFF) + 29 * (rgb & 0xFF)) >>> 8;
      row[x] = (luma << 16) | (luma << 8) | luma;
    }
  }

  /** Whole arrays at equal indices are what the JIT compiler turns into vector instructions. */
  private static void mixInto(int[] row, int[] other, int weight) {
    for (int x = 0; x < row.length; x++) {
      row[x] = mix(row[x], other[x], weight);
    }
  }

  private static void mixInto(int[] row, int[] other, int[] weights) {
    for (int x = 0; x < row.length; x++) {
      row[x] = mix(row[x], other[x], weights[x]);
    }
  }

  private static int mix(int a, int b, int weightOfB) {
    int weightOfA = 256 - weightOfB;
    int redBlue = (a & 0xFF00FF) * weightOfA + (b & 0xFF00FF) * weightOfB + 0x800080;
    int green = (a & 0xFF00) * weightOfA + (b & 0xFF00) * weightOfB + 0x8000;
    return ((redBlue & 0xFF00FF00) | (green & 0xFF0000)) >>> 8;
  }

  private int rowStart(int y) {
    return (origin.y + area.y + y) * stride + origin.x + area.x;
  }

  private interface Strip {
    void draw(int top, int bottom);
  }

  private void inStrips(Strip strip) {
    WORKERS.forEach(
        (area.height + ROWS_PER_TASK - 1) / ROWS_PER_TASK,
        i -> strip.draw(i * ROWS_PER_TASK, Math.min(area.height, (i + 1) * ROWS_PER_TASK)));
  }
}
