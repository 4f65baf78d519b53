package org.madworkbench.image;

import java.awt.Transparency;
import java.awt.color.ColorSpace;
import java.awt.color.ICC_ColorSpace;
import java.awt.image.BufferedImage;
import java.awt.image.ColorModel;
import java.awt.image.ComponentColorModel;
import java.awt.image.DataBuffer;
import java.awt.image.DataBufferByte;
import java.awt.image.DataBufferInt;
import java.awt.image.DataBufferUShort;
import java.awt.image.DirectColorModel;
import java.awt.image.IndexColorModel;
import java.awt.image.PixelInterleavedSampleModel;
import java.awt.image.Raster;
import java.awt.image.WritableRaster;
import java.util.Arrays;

/** Moves samples between {@link Pixels} and AWT's images, with no colour conversion. */
final class Rasters {
  /** Rounding in a writer's arithmetic may overshoot 0..1 by this much: half an 8-bit level. */
  private static final double FLOAT_SLACK = 0.5 / 255;

  private Rasters() {}

  /** Copies a caller's image, and takes its colour space as its profile. */
  static Stored toStored(BufferedImage image) throws Refusal {
    ColorSpace space = image.getColorModel().getColorSpace();
    int type = space.getType();
    if (type != ColorSpace.TYPE_GRAY
        && type != ColorSpace.TYPE_RGB
        && type != ColorSpace.TYPE_CMYK) {
      throw Refusal.unsupported("a colour space other than gray, RGB and CMYK");
    }
    Stored stored = new Stored(toPixels(image)).premultiplied(image.isAlphaPremultiplied());
    // AWT calls its gray linear, but every reader puts a file's samples in it unchanged.
    if (space instanceof ICC_ColorSpace icc
        && !space.isCS_sRGB()
        && !space.equals(ColorSpace.getInstance(ColorSpace.CS_GRAY))) {
      stored.profile(icc.getProfile().getData());
    }
    return stored;
  }

  static Pixels toPixels(BufferedImage image) throws Refusal {
    ColorModel model = image.getColorModel();
    Raster raster = image.getRaster();
    if (model instanceof IndexColorModel indexed) {
      return lookUp(raster, indexed, indexed.getMapSize());
    }
    if (model instanceof DirectColorModel direct && isArgb(direct)) {
      Pixels pixels =
          Pixels.blank(image.getWidth(), image.getHeight(), Pixels.RGB, model.hasAlpha(), 255);
      int[] row = new int[pixels.width()];
      for (int y = 0; y < pixels.height(); y++) {
        raster.getDataElements(0, y, row.length, 1, row);
        pixels.setArgbRow(y, row);
      }
      return pixels;
    }
    if (image.getType() == BufferedImage.TYPE_3BYTE_BGR && raster.getParent() == null) {
      byte[] bgr = ((DataBufferByte) raster.getDataBuffer()).getData();
      Samples rgb =
          new Samples.Bytes(reversedTriples(bgr, 3 * image.getWidth() * image.getHeight()));
      return new Pixels(image.getWidth(), image.getHeight(), Pixels.RGB, false, rgb);
    }
    int[] bits = model.getComponentSize();
    if (raster.getTransferType() == DataBuffer.TYPE_SHORT) {
      Arrays.fill(bits, Short.SIZE - 1);
    }
    return copy(raster, model.getNumColorComponents(), model.hasAlpha(), bits);
  }

  /** Takes over the array of a raster that nobody else holds, if it has our layout, or copies. */
  static Pixels adopt(Raster raster, int colours, boolean hasAlpha, int bits) throws Refusal {
    int channels = hasAlpha ? colours + 1 : colours;
    if (bits == Byte.SIZE
        && raster.getDataBuffer() instanceof DataBufferByte buffer
        && buffer.getData().length == raster.getWidth() * raster.getHeight() * channels
        && raster.getSampleModel() instanceof PixelInterleavedSampleModel layout
        && Arrays.equals(layout.getBandOffsets(), inOrder(channels))) {
      Samples samples = new Samples.Bytes(buffer.getData());
      return new Pixels(raster.getWidth(), raster.getHeight(), colours, hasAlpha, samples);
    }
    int[] bitsOfEach = new int[channels];
    Arrays.fill(bitsOfEach, bits);
    return copy(raster, colours, hasAlpha, bitsOfEach);
  }

  /** Copies whole-number samples, and refuses any above {@code maximum}. */
  static Pixels copyUpTo(int maximum, Raster raster, int colours, boolean hasAlpha) throws Refusal {
    Pixels pixels = Pixels.blank(raster.getWidth(), raster.getHeight(), colours, hasAlpha, maximum);
    int[] row = new int[pixels.width() * pixels.channels()];
    for (int y = 0; y < pixels.height(); y++) {
      pixels.setRow(y, raster.getPixels(0, y, pixels.width(), 1, row));
    }
    return pixels;
  }

  /** A raster that reads and writes the array of 8-bit or 16-bit pixels. */
  static WritableRaster view(Pixels pixels) {
    Samples samples = pixels.samples();
    DataBuffer buffer =
        samples instanceof Samples.Bytes bytes
            ? new DataBufferByte(bytes.values(), samples.length())
            : new DataBufferUShort(((Samples.Shorts) samples).values(), samples.length());
    int channels = pixels.channels();
    int width = pixels.width();
    return Raster.createInterleavedRaster(
        buffer, width, pixels.height(), width * channels, channels, inOrder(channels), null);
  }

  /** An image on the array of gray or RGB pixels of 8 or 16 bits, for a writer. */
  static BufferedImage asImage(Pixels pixels) {
    WritableRaster raster = view(pixels);
    ColorModel model =
        new ComponentColorModel(
            ColorSpace.getInstance(
                pixels.colours() == Pixels.GRAY ? ColorSpace.CS_GRAY : ColorSpace.CS_sRGB),
            pixels.hasAlpha(),
            false,
            pixels.hasAlpha() ? Transparency.TRANSLUCENT : Transparency.OPAQUE,
            raster.getTransferType());
    return new BufferedImage(model, raster, false, null);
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

  private static boolean isArgb(DirectColorModel model) {
    return model.getRedMask() == 0xFF0000
        && model.getGreenMask() == 0xFF00
        && model.getBlueMask() == 0xFF
        && (model.getAlphaMask() == 0xFF000000 || !model.hasAlpha());
  }

  private static int level(Samples samples, int index) {
    return samples instanceof Samples.Bytes bytes
        ? bytes.values()[index] & 0xFF
        : (int) (samples.at(index) + 0.5);
  }

  private static int[] inOrder(int channels) {
    return Arrays.copyOf(new int[] {0, 1, 2, 3, 4}, channels);
  }

  private static byte[] reversedTriples(byte[] bgr, int length) {
    byte[] rgb = new byte[length];
    for (int i = 0; i < length - 2; i += 3) {
      rgb[i] = bgr[i + 2];
      rgb[i + 1] = bgr[i + 1];
      rgb[i + 2] = bgr[i];
    }
    return rgb;
  }

  /** Looks each index up among the first {@code entries} colours of the palette. */
  static Pixels lookUp(Raster indices, IndexColorModel palette, int entries) throws Refusal {
    int[] argb = new int[palette.getMapSize()];
    palette.getRGBs(argb);
    int width = indices.getWidth();
    Pixels pixels = Pixels.blank(width, indices.getHeight(), Pixels.RGB, palette.hasAlpha(), 255);
    int[] row = new int[width];
    for (int y = 0; y < pixels.height(); y++) {
      indices.getSamples(0, y, width, 1, 0, row);
      for (int x = 0; x < width; x++) {
        if (row[x] >= entries) {
          throw Refusal.damaged("a pixel lies outside its palette");
        }
        row[x] = argb[row[x]];
      }
      pixels.setArgbRow(y, row);
    }
    return pixels;
  }

  private static Pixels copy(Raster whole, int colours, boolean hasAlpha, int[] bits)
      throws Refusal {
    int width = whole.getWidth();
    int height = whole.getHeight();
    int channels = hasAlpha ? colours + 1 : colours;
    if (whole.getNumBands() < channels) {
      throw Refusal.damaged("it has too few channels");
    }
    Raster raster =
        whole.getNumBands() == channels
            ? whole
            : whole.createChild(0, 0, width, height, 0, 0, inOrder(channels));
    boolean isFloat = raster.getTransferType() >= DataBuffer.TYPE_FLOAT;
    boolean deep = isFloat || Arrays.stream(bits).anyMatch(b -> b > Short.SIZE);
    if (!deep && Arrays.stream(bits).allMatch(b -> b == bits[0])) {
      return copyUpTo((1 << bits[0]) - 1, raster, colours, hasAlpha);
    }
    Samples fractions = new Samples.Floats(fractions(raster, isFloat, bits));
    if (deep) {
      return new Pixels(width, height, colours, hasAlpha, fractions);
    }
    // Channels of unequal depth, such as 5-6-5, meet at 16 bits.
    return new Pixels(width, height, colours, hasAlpha, fractions).rounded(0xFFFF);
  }

  private static float[] fractions(Raster raster, boolean isFloat, int[] bits) throws Refusal {
    int channels = raster.getNumBands();
    double[] row = new double[raster.getWidth() * channels];
    float[] fractions = new float[row.length * raster.getHeight()];
    for (int y = 0, to = 0; y < raster.getHeight(); y++) {
      raster.getPixels(0, y, raster.getWidth(), 1, row);
      for (int i = 0; i < row.length; i++) {
        fractions[to++] =
            isFloat
                ? inUnitRange(row[i])
                : (float) (((long) row[i] & 0xFFFFFFFFL) / ((1L << bits[i % channels]) - 1.0));
      }
    }
    return fractions;
  }

  /** Refuses a floating-point sample outside 0..1. */
  static float inUnitRange(double sample) throws Refusal {
    if (!(sample >= -FLOAT_SLACK && sample <= 1 + FLOAT_SLACK)) {
      throw new Refusal(
          "a floating-point sample is "
              + (float) sample
              + ", and only 0..1 has a defined score: rescale the image, or tone-map it if it is HDR");
    }
    return (float) Math.max(0, Math.min(1, sample));
  }
}
