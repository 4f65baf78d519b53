package org.madworkbench.kernels.colour;

import java.nio.ByteBuffer;
import java.util.List;
import java.util.Optional;
import org.madworkbench.butteraugli.Blurs;
import org.madworkbench.butteraugli.ButteraugliScores;
import org.madworkbench.butteraugli.LineErrors;
import org.madworkbench.butteraugli.PowerSums;
import org.madworkbench.image.FloatMap;
import org.madworkbench.kernels.device.DeviceSession;
import org.madworkbench.kernels.device.Scratch;
import org.madworkbench.kernels.device.Totals;
import org.madworkbench.kernels.runtime.Buffer;

/** The host's side of {@code butteraugli.cl}. */
final class DeviceButteraugli {
  /** In this unit, the twelfth power of any distance from 0.002 to 1000 can be summed in floats. */
  static final double POWER_UNIT = 2;

  /** Fifteen for each image. */
  private static final int PLANES = 30;

  private static final int IMAGES = 2;

  private final ColourRun run;

  private DeviceButteraugli(ColourRun run) {
    this.run = run;
  }

  static ButteraugliScores score(ColourRun run, DevicePair pair, boolean withMap) {
    return new DeviceButteraugli(run).score(pair, withMap);
  }

  private ButteraugliScores score(DevicePair pair, boolean withMap) {
    int width = pair.width();
    int height = pair.height();
    List<DevicePair> scales =
        run.scales(pair, ButteraugliScores.hasHalfSize(width, height) ? 2 : 1);
    Scratch scratch = run.session.scratch;
    Buffer map = scratch.buffer(ColourRun.MAP, (long) Float.BYTES * width * height);
    Buffer halfMap = scratch.buffer(ColourRun.HALF_MAP, (width + 1L) * (height + 1));
    if (scales.size() > 1) {
      distances(scales.get(1), List.of(halfMap, 0, halfMap));
    }
    distances(pair, List.of(map, scales.size() - 1, halfMap));

    FloatMap peaks = ButteraugliScores.blankPeaks(width, height);
    int cells = peaks.values().length;
    Buffer peakCells = scratch.buffer(Scratch.Use.CELLS, (long) Float.BYTES * cells);
    Totals totals = new Totals(run.session, 2 * DeviceSession.groups(cells));
    Totals.Span powers = totals.reserve(2 * DeviceSession.groups(cells));
    run.launch("pool", cells, 1, List.of(map, width, height, peakCells, totals.buffer));

    ByteBuffer peakBytes = scratch.staging(Scratch.Use.CELLS, Float.BYTES * cells);
    run.session.queue.readLater(peakCells, 0, peakBytes);
    PowerSums sums =
        new PowerSums(
            totals.sumOfFirst(powers.part(0, 2)),
            totals.sumOfSecond(powers.part(0, 2)),
            totals.sumOfFirst(powers.part(1, 2)));
    peakBytes.asFloatBuffer().get(peaks.values());
    return new ButteraugliScores(
        POWER_UNIT * sums.norm((double) width * height),
        peaks,
        withMap
            ? Optional.of(run.session.download(map, width, height, width, height))
            : Optional.empty());
  }

  /** Each stage covers the rows that the later ones read. */
  private void distances(DevicePair pair, List<Object> maps) {
    List<Strip> strips = run.strips(pair, Blurs.TILE_MARGIN, PLANES);
    Buffer planes = run.planes(strips, PLANES);
    List<Object> none = List.of();
    for (Strip strip : strips) {
      run.launch("absorb", planes, strip, Blurs.TILE_MARGIN, IMAGES, pair.arguments());
      run.launch("adapt", planes, strip, Blurs.CHANNEL_MARGIN, IMAGES, none);
      run.launch("low_across", planes, strip, Blurs.CHANNEL_MARGIN, 3 * IMAGES, none);
      run.launch("low_down", planes, strip, Blurs.ABOVE_LOW_MARGIN, 3 * IMAGES, none);
      run.launch("middle_across", planes, strip, Blurs.ABOVE_LOW_MARGIN, 3 * IMAGES, none);
      run.launch("middle_down", planes, strip, Blurs.ABOVE_MIDDLE_MARGIN, IMAGES, none);
      run.launch("high_and_top", planes, strip, Blurs.BAND_MARGIN, IMAGES, none);
      run.launch("activity_across", planes, strip, Blurs.BAND_MARGIN, IMAGES, none);
      run.launch("activity_down", planes, strip, Blurs.MASK_REACH, IMAGES, none);
      run.launch("band_errors", planes, strip, LineErrors.REACH, 1, none);
      run.launch("distances", planes, strip, 0, 1, maps);
    }
  }
}
