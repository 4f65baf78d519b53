package org.madworkbench.butteraugli;

import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import org.madworkbench.image.LinearImage;
import org.madworkbench.tile.Blur;
import org.madworkbench.tile.Plane;
import org.madworkbench.tile.RowMath;
import org.madworkbench.tile.Span;
import org.madworkbench.tile.TileMemory;

/**
 * One image's bands over one tile.
 *
 * @param planes in the order of {@link Band}
 */
record Bands(List<Plane> planes) {
  /** The share of X's fine detail that is still seen beside strong detail in Y. */
  private static final float UNSUPPRESSED = (float) 0.653020556257;

  /** The square of the detail in Y that suppresses half of the rest. */
  private static final float SUPPRESSING = 46;

  /** The slope that {@link #soften} leaves to large values. */
  private static final float SOFT_SLOPE = (float) 0.724216145665;

  Plane get(Band band) {
    return planes.get(band.ordinal());
  }

  static Bands of(LinearImage image, TileMemory memory) {
    Map<Band, Plane> bands = new EnumMap<>(Band.class);
    // Each band is taken out of its channel, which is left with the finer ones.
    List<Plane> channels = Cones.channels(image, memory);
    Plane x = channels.get(0);
    Plane y = channels.get(1);
    Plane b = channels.get(2);
    bands.put(Band.LOW_X, split(x, Blurs.LOW, Blurs.ABOVE_LOW_MARGIN, memory));
    bands.put(Band.MIDDLE_X, split(x, Blurs.MIDDLE, Blurs.ABOVE_MIDDLE_MARGIN, memory));
    bands.put(Band.LOW_Y, split(y, Blurs.LOW, Blurs.ABOVE_LOW_MARGIN, memory));
    bands.put(Band.MIDDLE_Y, split(y, Blurs.MIDDLE, Blurs.ABOVE_MIDDLE_MARGIN, memory));
    bands.put(Band.LOW_B, split(b, Blurs.LOW, Blurs.MIDDLE.radius(), memory));
    bands.put(Band.MIDDLE_B, Blurs.MIDDLE.of(b, 0, memory));
    memory.recycle(b);

    int width = memory.width();
    Span rows = memory.tile().rowsWithin(Blurs.ABOVE_MIDDLE_MARGIN);
    for (int row = rows.start(); row < rows.end(); row++) {
      suppress(x.row(row), y.row(row), width);
    }
    bands.put(Band.HIGH_X, split(x, Blurs.HIGH, Blurs.BAND_MARGIN, memory));
    bands.put(Band.HIGH_Y, Blurs.HIGH.of(y, Blurs.BAND_MARGIN, memory));
    bands.put(Band.TOP_X, x);
    bands.put(Band.TOP_Y, y);

    Bands result = new Bands(List.copyOf(bands.values()));
    result.applyResponses(memory);
    return result;
  }

  /** Returns the blurred channel, and subtracts it from the channel. */
  private static Plane split(Plane channel, Blur blur, int margin, TileMemory memory) {
    Plane band = blur.of(channel, margin, memory);
    for (int y = band.span().start(); y < band.span().end(); y++) {
      RowMath.mix(1, channel.row(y), -1, band.row(y), channel.row(y), memory.width());
    }
    return band;
  }

  /** Scales each band, and bends it as the eye does. Rows that no later stage reads are freed. */
  private void applyResponses(TileMemory memory) {
    int width = memory.width();
    memory.trim(get(Band.LOW_X), 0);
    memory.trim(get(Band.LOW_Y), 0);
    memory.trim(get(Band.LOW_B), 0);
    Span rows = memory.tile().coreRows();
    for (int y = rows.start(); y < rows.end(); y++) {
      float[] lowX = get(Band.LOW_X).row(y);
      float[] lowY = get(Band.LOW_Y).row(y);
      float[] lowB = get(Band.LOW_B).row(y);
      RowMath.mix(49.879845f, lowB, (float) (-49.87984651440 * 0.362267051518), lowY, lowB, width);
      RowMath.mix((float) 33.832837186260, lowX, 0, lowX, lowX, width);
      RowMath.mix(14.458268f, lowY, 0, lowY, lowY, width);
    }

    memory.trim(get(Band.MIDDLE_X), LineErrors.REACH);
    memory.trim(get(Band.MIDDLE_Y), LineErrors.REACH);
    rows = memory.tile().rowsWithin(LineErrors.REACH);
    for (int y = rows.start(); y < rows.end(); y++) {
      shrink(get(Band.MIDDLE_X).row(y), 0.29f, width);
      boost(1, get(Band.MIDDLE_Y).row(y), 0.1f, width);
    }

    memory.trim(get(Band.TOP_X), Blurs.BAND_MARGIN);
    memory.trim(get(Band.TOP_Y), Blurs.BAND_MARGIN);
    rows = memory.tile().rowsWithin(Blurs.BAND_MARGIN);
    for (int y = rows.start(); y < rows.end(); y++) {
      shrink(get(Band.HIGH_X).row(y), 1.5f, width);
      shrink(get(Band.TOP_X).row(y), 0.04f, width);
      float[] highY = get(Band.HIGH_Y).row(y);
      float[] topY = get(Band.TOP_Y).row(y);
      soften(1, highY, 28.469181f, width);
      RowMath.mix(1, topY, -1, highY, topY, width);
      soften(2.6931376f, topY, 5.191753f, width);
      boost(2.155f, highY, 0.132f, width);
    }
  }

  private static void suppress(float[] detailX, float[] detailY, int width) {
    for (int x = 0; x < width; x++) {
      float y = detailY[x];
      detailX[x] *= UNSUPPRESSED + (1 - UNSUPPRESSED) * SUPPRESSING / (SUPPRESSING + y * y);
    }
  }

  /** Moves values towards 0 by up to {@code limit}. */
  private static void shrink(float[] row, float limit, int width) {
    bend(row, limit, 0, 1, width);
  }

  /** Multiplies values by {@code gain}, then moves them away from 0 by up to {@code limit}. */
  private static void boost(float gain, float[] row, float limit, int width) {
    bend(row, limit / gain, 2 * gain, gain, width);
  }

  /** Flattens values beyond {@code limit}, then multiplies them by {@code gain}. */
  private static void soften(float gain, float[] row, float limit, int width) {
    bend(row, limit, gain, gain * SOFT_SLOPE, width);
  }

  /** A line through 0 with one slope within {@code limit} of it, and another beyond. */
  private static void bend(float[] row, float limit, float within, float beyond, int width) {
    for (int x = 0; x < width; x++) {
      float excess = Errors.excess(row[x], limit);
      row[x] = within * (row[x] - excess) + beyond * excess;
    }
  }
}
