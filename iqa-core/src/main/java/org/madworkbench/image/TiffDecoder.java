package org.madworkbench.image;

import com.twelvemonkeys.imageio.metadata.tiff.TIFF;
import com.twelvemonkeys.imageio.plugins.tiff.TIFFImageReaderSpi;
import java.awt.image.Raster;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.List;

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

  private static final int ASSOCIATED_ALPHA = 1;
  private static final int UNASSOCIATED_ALPHA = 2;

  private static final int UNSIGNED = 1;
  private static final int FLOATING_POINT = 3;
  private static final int UNDEFINED = 4;

  /** Writers use tiles of 256 or 512 pixels a side whatever the size of the image. */
  private static final long USUAL_TILE_PIXELS = 4096 * 4096;

  private static final int MAX_SAMPLES_PER_PIXEL = 16;

  /** LZW and Deflate stay under 1400 to 1, and subsampled chroma saves less than 3 to 1. */
  private static final double BEST_COMPRESSION = 4200;

  @Override
  public Container container(ByteBuffer file) {
    return into -> EncodedImage.collectFromTiff(file, into);
  }

  @Override
  public Size size(ByteBuffer file) throws IOException {
    return size(TiffDirectory.first(file));
  }

  private static Size size(TiffDirectory tags) throws Refusal {
    return new Size(tags.number(TIFF.TAG_IMAGE_WIDTH, 0), tags.number(TIFF.TAG_IMAGE_HEIGHT, 0));
  }

  @Override
  public Stored decode(byte[] content) throws IOException {
    ByteBuffer file = ByteBuffer.wrap(content);
    TiffDirectory tags = TiffDirectory.first(file);
    checkLayout(tags);
    List<TiffDirectory> pages = TiffDirectory.pages(file);
    for (TiffDirectory page : pages) {
      checkInside(page, TIFF.TAG_STRIP_OFFSETS, TIFF.TAG_STRIP_BYTE_COUNTS, content.length);
      checkInside(page, TIFF.TAG_TILE_OFFSETS, TIFF.TAG_TILE_BYTE_COUNTS, content.length);
    }
    int photometric = (int) tags.number(TIFF.TAG_PHOTOMETRIC_INTERPRETATION, -1);
    int colours = colours(photometric);
    byte[] profile = tags.bytes(TIFF.TAG_ICC_PROFILE);
    Raster raster =
        switch (TiffCompression.of(tags.number(TIFF.TAG_COMPRESSION, 1))) {
          case JPEG ->
              readTiles(file, tags, 255, TiffJpegTiles.decoder(tags, photometric == YCBCR));
          case FAX -> readTiles(file, tags, 1, TiffFaxTile.decoder(tags));
          case GENERAL -> {
            checkEnoughData(tags, content.length);
            yield readRaster(file, isFloatingPoint(tags) || photometric == WHITE_IS_ZERO);
          }
        };
    long extra = tags.number(TIFF.TAG_EXTRA_SAMPLES, UNASSOCIATED_ALPHA);
    boolean hasAlpha =
        raster.getNumBands() > colours
            && (extra == ASSOCIATED_ALPHA || extra == UNASSOCIATED_ALPHA);
    int bits = (int) tags.number(TIFF.TAG_BITS_PER_SAMPLE, 1);
    Pixels pixels = Rasters.adopt(raster, colours, hasAlpha, bits);
    if (photometric == WHITE_IS_ZERO) {
      pixels.invert();
    } else if (photometric == PALETTE) {
      pixels = lookUp(pixels, tags.numbers(TIFF.TAG_COLOR_MAP), 1 << bits);
    }
    return new Stored(pixels)
        .profile(profile)
        .premultiplied(extra == ASSOCIATED_ALPHA)
        .orientation(Orientation.ofTag(tags.number(TIFF.TAG_ORIENTATION, 1)))
        .frames(pages.size());
  }

  private static void checkLayout(TiffDirectory tags) throws Refusal {
    if (!tags.isPage()) {
      throw Refusal.unsupported("a TIFF that starts with a preview, as camera raw files do,");
    }
    long samplesPerPixel = tags.number(TIFF.TAG_SAMPLES_PER_PIXEL, 1);
    if (samplesPerPixel > MAX_SAMPLES_PER_PIXEL) {
      throw Refusal.unsupported("a TIFF with " + samplesPerPixel + " channels");
    }
    long bits = tags.number(TIFF.TAG_BITS_PER_SAMPLE, 1);
    if (bits > 16 && bits != 32 && bits != 64) {
      throw Refusal.unsupported("TIFF with " + bits + "-bit samples");
    }
    Size tile = new Size(tags.number(TIFF.TAG_TILE_WIDTH, 1), tags.number(TIFF.TAG_TILE_HEIGTH, 1));
    if (tile.pixels() < 1 || tile.pixels() > Math.max(USUAL_TILE_PIXELS, 4 * size(tags).pixels())) {
      throw Refusal.damaged("its tiles are given as " + tile);
    }
  }

  /** The reader would allocate the whole image before it found the data too short. */
  private static void checkEnoughData(TiffDirectory tags, int fileLength) throws Refusal {
    // Equal strips may share their bytes, and so add up to more than the file.
    long listed =
        Arrays.stream(tags.numbers(TIFF.TAG_STRIP_BYTE_COUNTS)).sum()
            + Arrays.stream(tags.numbers(TIFF.TAG_TILE_BYTE_COUNTS)).sum();
    long bitsPerPixel =
        tags.number(TIFF.TAG_SAMPLES_PER_PIXEL, 1) * tags.number(TIFF.TAG_BITS_PER_SAMPLE, 1);
    if (size(tags).pixels() * bitsPerPixel / Byte.SIZE
        > BEST_COMPRESSION * Math.max(listed, fileLength)) {
      throw Refusal.damaged("it has too little data for " + size(tags));
    }
  }

  /** A file is cut off even if only a later page is. */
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
    long format = tags.number(TIFF.TAG_SAMPLE_FORMAT, UNSIGNED);
    if (format != UNSIGNED && format != FLOATING_POINT && format != UNDEFINED) {
      throw Refusal.unsupported("TIFF with signed or complex samples");
    }
    return format == FLOATING_POINT;
  }

  private static Raster readTiles(
      ByteBuffer file, TiffDirectory tags, int maximum, TiffTiles.TileDecoder decoder)
      throws IOException {
    int channels = (int) tags.number(TIFF.TAG_SAMPLES_PER_PIXEL, 1);
    if (channels > 1 && tags.number(TIFF.TAG_PLANAR_CONFIGURATION, 1) != 1) {
      throw Refusal.unsupported("planar TIFF with JPEG or fax compression");
    }
    Size size = size(tags);
    Pixels image = Pixels.blank((int) size.width(), (int) size.height(), channels, false, maximum);
    TiffTiles.readInto(image, file, tags, decoder);
    return Rasters.view(image);
  }

  /** Only read() turns YCbCr into RGB, and only readRaster() neither clamps nor inverts. */
  private static Raster readRaster(ByteBuffer file, boolean untouched) throws IOException {
    try (Reading reading = new Reading(new TIFFImageReaderSpi(), file)) {
      return untouched
          ? reading.reader().readRaster(0, reading.asStored())
          : reading.image().getRaster();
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
