package org.madworkbench.kernels.colour;

import java.util.ArrayList;
import java.util.List;
import org.madworkbench.kernels.device.DeviceShape;
import org.madworkbench.kernels.runtime.Buffer;
import org.madworkbench.tile.Span;

/**
 * Some whole rows of an image, as the kernels' planes hold them. {@code strips.cl} draws the
 * layout.
 *
 * @param rows of the image: the core, and as much around it as the core depends on
 * @param core the rows whose results count, numbered from the strip's first
 */
record Strip(int width, Span rows, Span core) {
  /** Columns before and after each row. */
  static final int PAD = 32;

  /** The rows that a work-item computes. */
  static final int PATCH_ROWS = 4;

  /** A group's patches lie this many across, which is a GPU's warp. */
  static final int GROUP_COLUMNS = 32;

  /** Fewer rows than this would be mostly margin. */
  private static final int FEWEST_CORE_ROWS = 128;

  /** As few strips as keep {@code planes} planes of one within {@code bytes}. */
  static List<Strip> covering(int width, int height, int margin, int planes, long bytes) {
    long rows = bytes / ((long) Float.BYTES * planes * pitch(width));
    int most = rows >= height ? height : (int) Math.max(FEWEST_CORE_ROWS, rows - 2L * margin);
    List<Strip> strips = new ArrayList<>();
    for (Span core : Span.dividing(height, most, 1)) {
      Span all = core.grown(margin, height);
      strips.add(new Strip(width, all, core.from(all.start())));
    }
    return strips;
  }

  private static int pitch(int width) {
    return (width + PAD - 1) / PAD * PAD + 2 * PAD;
  }

  int pitch() {
    return pitch(width);
  }

  long planeBytes() {
    return (long) Float.BYTES * pitch() * rows.length();
  }

  /** The core's rows and this many more above and below, as far as the image goes. */
  Span within(int margin) {
    return core.grown(margin, rows.length());
  }

  /**
   * The kernel arguments that {@code STRIP} stands for, for the rows {@link #within} this margin.
   */
  List<Object> arguments(Buffer planes, int margin) {
    Span computed = within(margin);
    return List.of(
        planes, width, pitch(), rows.start(), rows.length(), computed.start(), computed.end());
  }

  /** The groups of a launch over the rows {@link #within} this margin. */
  int groups(int margin, int lanes) {
    int groupRows = DeviceShape.CHUNK / GROUP_COLUMNS * PATCH_ROWS;
    int across = (pitch() / lanes + GROUP_COLUMNS - 1) / GROUP_COLUMNS;
    return across * ((within(margin).length() + groupRows - 1) / groupRows);
  }
}
