package org.madworkbench.image;

import org.jspecify.annotations.Nullable;

/**
 * Composes the frames of a GIF, APNG or WebP file, which may each cover only a part of the image.
 * It starts transparent and is cleared to transparent: browsers ignore a file's background colour.
 */
final class Canvas {
  /** What becomes of a frame's area before the next is drawn, in the order of APNG's dispose_op. */
  enum Disposal {
    KEEP,
    CLEAR,
    RESTORE
  }

  /** Where a frame goes, and whether it is blended over what is there or replaces it. */
  record Placement(int left, int top, boolean blend, Disposal disposal) {}

  private final int width;
  private final int height;

  /** What the next frame is drawn on; null while that is all transparent. */
  private @Nullable Pixels backdrop;

  Canvas(Size size) {
    width = (int) size.width();
    height = (int) size.height();
  }

  /** The whole image with this frame drawn, less what overhangs. The caller must not change it. */
  Pixels draw(Pixels frame, Placement place) {
    boolean covers =
        place.left == 0 && place.top == 0 && frame.width() == width && frame.height() == height;
    boolean hidesBackdrop = backdrop == null || !place.blend || !frame.hasAlpha();
    Pixels shown =
        covers && hidesBackdrop
            ? frame
            : painted(backdrop, frame, place.left, place.top, place.blend);
    backdrop =
        switch (place.disposal) {
          case KEEP -> shown;
          case CLEAR ->
              covers
                  ? null
                  : painted(
                      shown,
                      frame.blankResult(frame.colours(), true),
                      place.left,
                      place.top,
                      false);
          case RESTORE -> backdrop;
        };
    return shown;
  }

  private Pixels painted(@Nullable Pixels under, Pixels frame, int left, int top, boolean blend) {
    int colours = frame.colours();
    Pixels result =
        new Pixels(
            width,
            height,
            colours,
            true,
            frame.samples().blankResult(width * height * (colours + 1)));
    if (under != null) {
      paint(result, under, 0, 0, false);
    }
    paint(result, frame, left, top, blend);
    return result;
  }

  /** Blends stored values, not light, by the formula of WebP's container specification. */
  private static void paint(Pixels target, Pixels frame, int left, int top, boolean blend) {
    Samples source = frame.samples();
    Samples canvas = target.samples();
    int colours = frame.colours();
    for (int y = 0; y < Math.min(frame.height(), target.height() - top); y++) {
      for (int x = 0; x < Math.min(frame.width(), target.width() - left); x++) {
        int from = (y * frame.width() + x) * frame.channels();
        int to = ((top + y) * target.width() + left + x) * target.channels();
        double alpha = frame.hasAlpha() ? source.at(from + colours) : 255;
        double showing = blend ? canvas.at(to + colours) * (1 - alpha / 255) : 0;
        for (int c = 0; c < colours; c++) {
          double colour = source.at(from + c);
          canvas.set(
              to + c,
              showing == 0
                  ? colour
                  : (colour * alpha + canvas.at(to + c) * showing) / (alpha + showing));
        }
        canvas.set(to + colours, alpha + showing);
      }
    }
  }
}
