package org.madworkbench.image;

import java.awt.image.BufferedImage;
import java.awt.image.ColorModel;
import java.awt.image.DataBufferInt;
import java.awt.image.IndexColorModel;

/** Moves samples between {@link Pixels} and AWT's images, with no colour conversion. */
final class Rasters {
  private Rasters() {}

  static Pixels toPixels(BufferedImage image) {
    ColorModel model = image.getColorModel();
    int width = image.getWidth();
    int height = image.getHeight();
    int channels = model.getNumComponents();
    Samples samples = new Samples.Shorts(new short[width * height * channels], 65535);
    int[] row = new int[width * 4];
    for (int y = 0, to = 0; y < height; y++) {
      image.getRaster().getPixels(0, y, width, 1, row);
      for (int x = 0; x < width; x++) {
        for (int c = 0; c < channels; c++) {
          samples.set(
              to++,
              model instanceof IndexColorModel palette
                  ? Integer.rotateLeft(palette.getRGB(row[x]), 16 + 8 * c) & 0xFF
                  : row[x * channels + c] * 255.0 / ((1 << model.getComponentSize(c)) - 1));
        }
      }
    }
    return new Pixels(width, height, model.getNumColorComponents(), model.hasAlpha(), samples);
  }

  static BufferedImage toBufferedImage(Pixels pixels) {
    int type = pixels.hasAlpha() ? BufferedImage.TYPE_INT_ARGB : BufferedImage.TYPE_INT_RGB;
    BufferedImage image = new BufferedImage(pixels.width(), pixels.height(), type);
    int[] packed = ((DataBufferInt) image.getRaster().getDataBuffer()).getData();
    Samples samples = pixels.samples();
    int channels = pixels.channels();
    int step = pixels.colours() == Pixels.GRAY ? 0 : 1;
    for (int i = 0, from = 0; i < packed.length; i++, from += channels) {
      int alpha = pixels.hasAlpha() ? level(samples, from + channels - 1) : 0xFF;
      packed[i] =
          alpha << 24
              | level(samples, from) << 16
              | level(samples, from + step) << 8
              | level(samples, from + 2 * step);
    }
    return image;
  }

  private static int level(Samples samples, int index) {
    return samples instanceof Samples.Bytes bytes
        ? bytes.values()[index] & 0xFF
        : (int) (samples.at(index) + 0.5);
  }
}
