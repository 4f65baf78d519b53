package org.madworkbench.image;

import java.awt.image.BufferedImage;
import java.awt.image.IndexColorModel;
import java.io.EOFException;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.Objects;
import javax.imageio.IIOException;

/** PNG, through the JDK's reader. */
final class PngDecoder implements Decoder {
  private static final int PALETTE = 3;

  @Override
  public Size size(ByteBuffer file) throws IOException {
    if (Binary.text(Binary.part(file, 0, 24), 12, 4).equals("CgBI")) {
      throw Refusal.unsupported("Apple's CgBI variant of PNG");
    }
    return Reading.size(Reading.jdkProvider("PNG"), file);
  }

  @Override
  public Stored decode(byte[] file) throws IOException {
    PngChunks chunks = new PngChunks(ByteBuffer.wrap(file));
    ByteBuffer cicp = chunks.find("cICP");
    ByteBuffer animation = chunks.find("acTL");
    if (cicp != null && cicp.get(3) == 0) {
      throw Refusal.unsupported("PNG with narrow-range video samples");
    }
    return new Stored(readPixels(chunks))
        .profile(chunks.profile())
        .codePoints(cicp == null ? null : new CodePoints(Binary.u8(cicp, 0), Binary.u8(cicp, 1)))
        .orientation(Orientation.ofExif(chunks.exif()))
        .frames(animation == null ? 1 : Binary.u32(animation, 0));
  }

  private static Pixels readPixels(PngChunks chunks) throws IOException {
    ByteBuffer header = Objects.requireNonNull(chunks.find("IHDR"));
    int bits = header.get(8);
    if (header.get(9) == PALETTE) {
      BufferedImage image = read(chunks.keeping("IHDR", "PLTE", "tRNS", "IDAT", "IEND"));
      // The reader pads a short palette, which would hide an index beyond its end.
      int entries = Objects.requireNonNull(chunks.find("PLTE")).limit() / 3;
      return Rasters.lookUp(image.getRaster(), (IndexColorModel) image.getColorModel(), entries);
    }
    BufferedImage image = read(chunks.keeping("IHDR", "IDAT", "IEND"));
    int channels = image.getRaster().getNumBands();
    int colours = channels < Pixels.RGB ? Pixels.GRAY : Pixels.RGB;
    Pixels pixels = Rasters.adopt(image.getRaster(), colours, channels > colours, bits);
    ByteBuffer key = chunks.find("tRNS");
    return key == null || pixels.hasAlpha() ? pixels : withColourKey(pixels, key, bits);
  }

  private static BufferedImage read(ByteBuffer file) throws IOException {
    try (Reading reading = new Reading(Reading.jdkProvider("PNG"), file)) {
      return reading.image();
    } catch (IIOException failure) {
      if (failure.getCause() instanceof EOFException) {
        throw Refusal.damaged("its pixel data ends before the image does");
      }
      throw failure;
    }
  }

  /** Makes the pixels of one colour transparent. The reader misses them below 8 bits. */
  private static Pixels withColourKey(Pixels opaque, ByteBuffer key, int bits) {
    int colours = opaque.colours();
    int maximum = (1 << bits) - 1;
    Pixels keyed = Pixels.blank(opaque.width(), opaque.height(), colours, true, maximum);
    for (int pixel = 0; pixel < opaque.count(); pixel++) {
      boolean matches = true;
      for (int c = 0; c < colours; c++) {
        double sample = opaque.samples().at(pixel * colours + c);
        keyed.samples().set(pixel * (colours + 1) + c, sample);
        matches &= Math.round(sample * maximum / 255) == (key.getShort(2 * c) & maximum);
      }
      keyed.samples().set(pixel * (colours + 1) + colours, matches ? 0 : 255);
    }
    return keyed;
  }
}
