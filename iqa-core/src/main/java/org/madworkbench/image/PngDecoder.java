package org.madworkbench.image;

import java.awt.image.BufferedImage;
import java.awt.image.IndexColorModel;
import java.io.EOFException;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import javax.imageio.IIOException;
import org.madworkbench.image.PngChunks.Chunk;

/** PNG, through the JDK's reader or, for the commonest kind, {@link PngRows}. */
final class PngDecoder implements AnimationDecoder {
  private static final int PALETTE = 3;

  @Override
  public Container container(ByteBuffer file) throws Refusal {
    return new PngContainer(file);
  }

  @Override
  public Size size(ByteBuffer file) throws IOException {
    if (Binary.text(Binary.part(file, 0, 24), 12, 4).equals("CgBI")) {
      throw Refusal.unsupported("Apple's CgBI variant of PNG");
    }
    return Reading.size(Reading.jdkProvider("PNG"), file);
  }

  @Override
  public FrameReader open(byte[] file) throws IOException {
    return new ApngFrames(new PngChunks(ByteBuffer.wrap(file)));
  }

  /** Decodes IDAT chunks under an IHDR chunk's content, with the file's palette and tRNS. */
  static Pixels readPixels(PngChunks chunks, ByteBuffer header, List<Chunk> data)
      throws IOException {
    Pixels pixels =
        PngRows.reads(header) ? PngRows.read(header, data) : readAnyKind(chunks, header, data);
    ByteBuffer key = chunks.find("tRNS");
    return key == null || pixels.hasAlpha() || header.get(9) == PALETTE
        ? pixels
        : withColourKey(pixels, key, header.get(8));
  }

  private static Pixels readAnyKind(PngChunks chunks, ByteBuffer header, List<Chunk> data)
      throws IOException {
    boolean indexed = header.get(9) == PALETTE;
    // The reader gets nothing else, since it gives up on a flaw in metadata that we never use.
    List<Chunk> needed = new ArrayList<>(List.of(new Chunk("IHDR", header)));
    if (indexed) {
      needed.addAll(chunks.ofType("PLTE", "tRNS"));
    }
    needed.addAll(data);
    needed.add(new Chunk("IEND", ByteBuffer.allocate(0)));
    BufferedImage image = read(PngChunks.fileOf(needed));
    if (indexed) {
      // The reader pads a short palette, which would hide an index beyond its end.
      int entries = chunks.require("PLTE").limit() / 3;
      return Rasters.lookUp(image.getRaster(), (IndexColorModel) image.getColorModel(), entries);
    }
    int channels = image.getRaster().getNumBands();
    int colours = channels < Pixels.RGB ? Pixels.GRAY : Pixels.RGB;
    return Rasters.adopt(image.getRaster(), colours, channels > colours, header.get(8));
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
