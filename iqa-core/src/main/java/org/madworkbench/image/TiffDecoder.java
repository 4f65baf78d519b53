package org.madworkbench.image;

import com.twelvemonkeys.imageio.plugins.tiff.TIFFImageReaderSpi;
import java.awt.image.Raster;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.Arrays;
import javax.imageio.ImageReadParam;
import javax.imageio.ImageReader;

/**
 * TIFF. TwelveMonkeys unpacks the strips or tiles, but is kept from interpreting them: it would cut
 * a colour map to 8 bits, invert alpha along with gray, and clamp floats.
 */
final class TiffDecoder implements Decoder {
  private static final int WHITE_IS_ZERO = 0;
  private static final int BLACK_IS_ZERO = 1;
  private static final int RGB = 2;
  private static final int PALETTE = 3;
  private static final int SEPARATED = 5;
  private static final int YCBCR = 6;

  private static final int OLD_JPEG = 6;
  private static final int JPEG = 7;

  private static final int ASSOCIATED_ALPHA = 1;
  private static final int UNASSOCIATED_ALPHA = 2;

  private static final int UNSIGNED = 1;
  private static final int FLOATING_POINT = 3;
  private static final int UNDEFINED = 4;

  /** Writers use tiles of 256 or 512 pixels a side whatever the size of the image. */
  private static final long USUAL_TILE_PIXELS = 4096 * 4096;

  private static final int MAX_SAMPLES_PER_PIXEL = 16;

  @Override
  public Size size(ByteBuffer file) throws Refusal {
    TiffDirectory tags = TiffDirectory.first(file);
    return new Size(tags.number(TiffDirectory.WIDTH, 0), tags.number(TiffDirectory.HEIGHT, 0));
  }

  @Override
  public Stored decode(byte[] original) throws IOException {
    byte[] file = original.clone();
    TiffDirectory tags = TiffDirectory.first(ByteBuffer.wrap(file));
    checkLayout(tags, size(ByteBuffer.wrap(file)), file.length);
    int photometric = (int) tags.number(TiffDirectory.PHOTOMETRIC, -1);
    int colours = colours(photometric);
    long[] colourMap = tags.numbers(TiffDirectory.COLOUR_MAP);
    byte[] profile = tags.bytes(TiffDirectory.ICC_PROFILE);
    tags.hide(TiffDirectory.ICC_PROFILE);
    if (colours == Pixels.GRAY) {
      tags.replace(TiffDirectory.PHOTOMETRIC, BLACK_IS_ZERO);
    }

    Raster raster =
        tags.number(TiffDirectory.COMPRESSION, 1) == JPEG
            ? readJpeg(ByteBuffer.wrap(file), tags, photometric == YCBCR)
            : readRaster(file, isFloatingPoint(tags));
    long extra = tags.number(TiffDirectory.EXTRA_SAMPLES, UNASSOCIATED_ALPHA);
    boolean hasAlpha =
        raster.getNumBands() > colours
            && (extra == ASSOCIATED_ALPHA || extra == UNASSOCIATED_ALPHA);
    int[] bits = new int[raster.getNumBands()];
    Arrays.fill(bits, (int) tags.number(TiffDirectory.BITS_PER_SAMPLE, 1));
    Pixels pixels = Rasters.adopt(raster, colours, hasAlpha, bits);
    if (photometric == WHITE_IS_ZERO) {
      pixels.invert();
    } else if (photometric == PALETTE) {
      pixels = lookUp(pixels, colourMap, 1 << bits[0]);
    }
    return new Stored(pixels)
        .profile(profile)
        .premultiplied(extra == ASSOCIATED_ALPHA)
        .orientation(Orientation.ofTag(tags.number(TiffDirectory.ORIENTATION, 1)))
        .frames(tags.pages().size());
  }

  private static void checkLayout(TiffDirectory tags, Size size, int fileLength) throws Refusal {
    if (!tags.isPage()) {
      throw Refusal.unsupported("a TIFF that starts with a preview, as camera raw files do,");
    }
    if (tags.number(TiffDirectory.COMPRESSION, 1) == OLD_JPEG) {
      throw Refusal.unsupported("TIFF with old-style JPEG compression");
    }
    long samplesPerPixel = tags.number(TiffDirectory.SAMPLES_PER_PIXEL, 1);
    if (samplesPerPixel > MAX_SAMPLES_PER_PIXEL) {
      throw Refusal.unsupported("a TIFF with " + samplesPerPixel + " channels");
    }
    long bits = tags.number(TiffDirectory.BITS_PER_SAMPLE, 1);
    if (bits > 16 && bits != 32 && bits != 64) {
      throw Refusal.unsupported("TIFF with " + bits + "-bit samples");
    }
    Size tile =
        new Size(
            tags.number(TiffDirectory.TILE_WIDTH, 1), tags.number(TiffDirectory.TILE_HEIGHT, 1));
    if (tile.pixels() < 1 || tile.pixels() > Math.max(USUAL_TILE_PIXELS, 4 * size.pixels())) {
      throw Refusal.damaged("its tiles are given as " + tile);
    }
    for (TiffDirectory page : tags.pages()) {
      checkInside(page, TiffDirectory.STRIP_OFFSETS, TiffDirectory.STRIP_BYTE_COUNTS, fileLength);
      checkInside(page, TiffDirectory.TILE_OFFSETS, TiffDirectory.TILE_BYTE_COUNTS, fileLength);
    }
  }

  /** The fax decompressor fills in what is missing. */
  private static void checkInside(TiffDirectory tags, int offsetTag, int lengthTag, int fileLength)
      throws Refusal {
    long[] offsets = tags.numbers(offsetTag);
    long[] lengths = tags.numbers(lengthTag);
    for (int i = 0; i < Math.min(offsets.length, lengths.length); i++) {
      if (offsets[i] + lengths[i] > fileLength) {
        throw Refusal.cutOff();
      }
    }
  }

  private static int colours(int photometric) throws Refusal {
    return switch (photometric) {
      case WHITE_IS_ZERO, BLACK_IS_ZERO, PALETTE -> Pixels.GRAY;
      case RGB, YCBCR -> Pixels.RGB;
      case SEPARATED -> Pixels.CMYK;
      case 8, 9, 10 -> throw Refusal.unsupported("TIFF in Lab colour");
      case 32844, 32845 -> throw Refusal.highDynamicRange("LogLuv TIFF");
      case -1 -> throw Refusal.damaged("it does not say what its samples mean");
      default -> throw Refusal.unsupported("TIFF with photometric interpretation " + photometric);
    };
  }

  private static boolean isFloatingPoint(TiffDirectory tags) throws Refusal {
    long format = tags.number(TiffDirectory.SAMPLE_FORMAT, UNSIGNED);
    if (format != UNSIGNED && format != FLOATING_POINT && format != UNDEFINED) {
      throw Refusal.unsupported("TIFF with signed or complex samples");
    }
    return format == FLOATING_POINT;
  }

  private Raster readJpeg(ByteBuffer file, TiffDirectory tags, boolean ycc) throws IOException {
    int channels = (int) tags.number(TiffDirectory.SAMPLES_PER_PIXEL, 1);
    if (channels > 1 && tags.number(TiffDirectory.PLANAR_CONFIGURATION, 1) != 1) {
      throw Refusal.unsupported("planar TIFF with JPEG compression");
    }
    Size size = size(file);
    Pixels image = Pixels.blank((int) size.width(), (int) size.height(), channels, false, 255);
    TiffJpegTiles.readInto(image, file, tags, ycc);
    return Rasters.view(image);
  }

  private static Raster readRaster(byte[] file, boolean floatingPoint) throws IOException {
    try (Reading reading = new Reading(new TIFFImageReaderSpi(), file)) {
      ImageReader reader = reading.reader();
      ImageReadParam asStored = reader.getDefaultReadParam();
      asStored.setDestinationType(reader.getRawImageType(0));
      // Only read() turns YCbCr into RGB, and only readRaster() leaves floats unclamped.
      return floatingPoint ? reader.readRaster(0, asStored) : reader.read(0, asStored).getRaster();
    }
  }

  /** The map holds all reds, then all greens, then all blues. */
  private static Pixels lookUp(Pixels indices, long[] map, int entries) throws Refusal {
    if (map.length != 3 * entries) {
      throw Refusal.damaged("its colour map has the wrong length");
    }
    // Entries are meant to fill 16 bits, but many writers put 8 bits in the low or the high byte.
    long usedBits = Arrays.stream(map).reduce(0, (a, b) -> a | b);
    double scale = usedBits <= 0xFF ? 1 : (usedBits & 0xFF) == 0 ? 256 : 257;
    Samples from = indices.samples();
    int channels = indices.channels() + 2;
    Samples to = new Samples.Shorts(new short[indices.count() * channels], 0xFFFF);
    for (int pixel = 0; pixel < indices.count(); pixel++) {
      int at = pixel * indices.channels();
      int index = (int) Math.round(from.at(at) * (entries - 1) / 255);
      for (int c = 0; c < channels; c++) {
        to.set(pixel * channels + c, c < 3 ? map[c * entries + index] / scale : from.at(at + 1));
      }
    }
    return new Pixels(indices.width(), indices.height(), Pixels.RGB, indices.hasAlpha(), to);
  }
}
