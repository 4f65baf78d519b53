package org.madworkbench.image;

/**
 * Interleaved pixels in row order: gray, RGB or CMYK, then alpha if there is any. They change only
 * on their way into a {@link Picture}.
 */
record Pixels(int width, int height, int colours, boolean hasAlpha, Samples samples) {
  static final int GRAY = 1;
  static final int RGB = 3;
  static final int CMYK = 4;

  /** Zero pixels whose samples are whole numbers up to {@code maximum}. */
  static Pixels blank(int width, int height, int colours, boolean hasAlpha, int maximum) {
    int length = width * height * (hasAlpha ? colours + 1 : colours);
    Samples samples =
        maximum == 255
            ? new Samples.Bytes(new byte[length])
            : new Samples.Shorts(new short[length], maximum);
    return new Pixels(width, height, colours, hasAlpha, samples);
  }

  int count() {
    return width * height;
  }

  int channels() {
    return hasAlpha ? colours + 1 : colours;
  }

  /** Zero pixels of this size, deep enough for values computed from these. */
  Pixels blankResult(int resultColours, boolean resultAlpha) {
    Samples result = samples.blankResult(count() * (resultColours + (resultAlpha ? 1 : 0)));
    return new Pixels(width, height, resultColours, resultAlpha, result);
  }

  /** Stores a row of whole-number samples in pixels made by {@link #blank}. */
  void setRow(int y, int[] row) throws Refusal {
    int length = width * channels();
    int start = y * length;
    if (samples instanceof Samples.Shorts shorts) {
      for (int i = 0; i < length; i++) {
        shorts.values()[start + i] = (short) atMost(shorts.maximum(), row[i]);
      }
    } else {
      byte[] bytes = ((Samples.Bytes) samples).values();
      for (int i = 0; i < length; i++) {
        bytes[start + i] = (byte) atMost(255, row[i]);
      }
    }
  }

  private static int atMost(int maximum, int sample) throws Refusal {
    if (sample < 0 || sample > maximum) {
      throw Refusal.damaged("a sample lies outside its range of 0.." + maximum);
    }
    return sample;
  }

  /** Stores a row of {@code 0xAARRGGBB} values in 8-bit RGB pixels. */
  void setArgbRow(int y, int[] argb) {
    byte[] bytes = ((Samples.Bytes) samples).values();
    int channels = channels();
    for (int x = 0, to = y * width * channels; x < width; x++, to += channels) {
      bytes[to] = (byte) (argb[x] >> 16);
      bytes[to + 1] = (byte) (argb[x] >> 8);
      bytes[to + 2] = (byte) argb[x];
      if (hasAlpha) {
        bytes[to + 3] = (byte) (argb[x] >> 24);
      }
    }
  }

  /** The same image in the least memory, so that equal images take equal paths from here on. */
  Pixels simplified() {
    Pixels opaque = hasAlpha && hasAlphaEverywhere(255) ? withoutAlpha() : this;
    return new Pixels(width, height, colours, opaque.hasAlpha, opaque.samples.narrowed());
  }

  /** The same image with at least 16 bits, so that values computed from it keep their fractions. */
  Pixels deepened() {
    return samples instanceof Samples.Bytes ? rounded(0xFFFF) : this;
  }

  /** Swaps light and dark, in place. */
  void invert() {
    for (int start = 0; start < samples.length(); start += channels()) {
      for (int i = start; i < start + colours; i++) {
        samples.set(i, 255 - samples.at(i));
      }
    }
  }

  /** Divides by alpha, in place. Compositing then gives the stored values back exactly. */
  void unpremultiply() {
    for (int start = 0; start < samples.length(); start += channels()) {
      double alpha = samples.at(start + colours) / 255;
      for (int i = start; i < start + colours && alpha > 0; i++) {
        samples.set(i, Math.min(255, samples.at(i) / alpha));
      }
    }
  }

  /** Composites gray or RGB over a background. The result of 8-bit pixels has 8 bits. */
  Pixels over(Rgb background) {
    Pixels flat = blankResult(background.isGray() ? colours : RGB, false);
    int[] behind = {background.red(), background.green(), background.blue()};
    int step = colours == GRAY ? 0 : 1;
    if (samples instanceof Samples.Bytes bytes) {
      byte[] from = bytes.values();
      byte[] to = ((Samples.Bytes) flat.samples).values();
      for (int c = 0; c < flat.colours; c++) {
        for (int i = 0, j = c; j < to.length; i += colours + 1, j += flat.colours) {
          int alpha = from[i + colours] & 0xFF;
          int sum = (from[i + c * step] & 0xFF) * alpha + behind[c] * (255 - alpha);
          to[j] = (byte) ((sum + 127) / 255);
        }
      }
      return flat;
    }
    for (int i = 0, j = 0; i < samples.length(); i += colours + 1) {
      double alpha = samples.at(i + colours) / 255;
      for (int c = 0; c < flat.colours; c++) {
        flat.samples.set(j++, samples.at(i + c * step) * alpha + behind[c] * (1 - alpha));
      }
    }
    return flat.simplified();
  }

  /** These samples rounded to whole numbers up to {@code maximum}. */
  Pixels rounded(int maximum) {
    Pixels result = blank(width, height, colours, hasAlpha, maximum);
    for (int i = 0; i < samples.length(); i++) {
      result.samples.set(i, samples.at(i));
    }
    return result;
  }

  Pixels cropped(long left, long top, long newWidth, long newHeight) throws Refusal {
    if (left < 0
        || top < 0
        || newWidth < 1
        || newHeight < 1
        || newWidth > width - left
        || newHeight > height - top) {
      throw Refusal.damaged("its crop lies outside the image");
    }
    int channels = channels();
    int kept = (int) newWidth;
    Samples crop = samples.blank(kept * (int) newHeight * channels);
    for (int y = 0; y < newHeight; y++) {
      int from = (int) ((top + y) * width + left) * channels;
      samples.copyPixels(from, channels, crop, y * kept * channels, channels, kept);
    }
    return new Pixels(kept, (int) newHeight, colours, hasAlpha, crop);
  }

  boolean hasAlphaEverywhere(int alpha) {
    for (int i = colours; i < samples.length(); i += colours + 1) {
      if (samples.at(i) != alpha) {
        return false;
      }
    }
    return true;
  }

  Pixels withoutAlpha() {
    Samples kept = samples.blank(count() * colours);
    for (int y = 0; y < height; y++) {
      samples.copyPixels(
          y * width * channels(), channels(), kept, y * width * colours, colours, width);
    }
    return new Pixels(width, height, colours, false, kept);
  }
}
