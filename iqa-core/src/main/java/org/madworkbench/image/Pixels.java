package org.madworkbench.image;

/**
 * Interleaved pixels in row order: gray, RGB or CMYK, then straight (not premultiplied) alpha if
 * there is any.
 */
record Pixels(int width, int height, int colours, boolean hasAlpha, Samples samples) {
  static final int GRAY = 1;
  static final int RGB = 3;
  static final int CMYK = 4;

  int count() {
    return width * height;
  }

  int channels() {
    return hasAlpha ? colours + 1 : colours;
  }

  Pixels with(Samples others) {
    return new Pixels(width, height, colours, hasAlpha, others);
  }

  /** The same image in the least memory, so that equal images take equal paths from here on. */
  Pixels simplified() {
    Pixels opaque = hasAlpha && isOpaque() ? withoutAlpha() : this;
    return opaque.with(opaque.samples.narrowed());
  }

  /** Composites gray or RGB over a background, at the pixels' own depth. */
  Pixels over(Rgb background) {
    int flatColours = background.isGray() ? colours : RGB;
    int[] behind = {background.red(), background.green(), background.blue()};
    Samples flat = samples.blank(count() * flatColours);
    for (int pixel = 0, from = 0, to = 0; pixel < count(); pixel++, from += colours + 1) {
      double alpha = samples.at(from + colours) / 255;
      for (int c = 0; c < flatColours; c++) {
        double front = samples.at(colours == GRAY ? from : from + c);
        flat.set(to++, front * alpha + behind[c] * (1 - alpha));
      }
    }
    return new Pixels(width, height, flatColours, false, flat.narrowed());
  }

  private boolean isOpaque() {
    for (int i = colours; i < samples.length(); i += colours + 1) {
      if (samples.at(i) != 255) {
        return false;
      }
    }
    return true;
  }

  private Pixels withoutAlpha() {
    Samples kept = samples.blank(count() * colours);
    for (int pixel = 0; pixel < count(); pixel++) {
      samples.copy(pixel * (colours + 1), kept, pixel * colours, colours);
    }
    return new Pixels(width, height, colours, false, kept);
  }
}
