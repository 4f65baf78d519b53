package org.madworkbench.image;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * PNG, over the JDK's zlib. ImageIO's reader is not used because it never checks a CRC, so that a
 * damaged file would get a score, and because starting ImageIO takes longer than decoding a pair.
 */
final class PngDecoder implements Decoder {
  private static final int USES_PALETTE = 1;
  private static final int USES_COLOUR = 2;
  private static final int USES_ALPHA = 4;

  /** The pixels that one pass holds: where they start, and how far apart they are. */
  private record Pass(int left, int top, int stepX, int stepY) {}

  private static final List<Pass> WHOLE = List.of(new Pass(0, 0, 1, 1));
  private static final List<Pass> ADAM7 =
      List.of(
          new Pass(0, 0, 8, 8),
          new Pass(4, 0, 8, 8),
          new Pass(0, 4, 4, 8),
          new Pass(2, 0, 4, 4),
          new Pass(0, 2, 2, 4),
          new Pass(1, 0, 2, 2),
          new Pass(0, 1, 1, 2));

  @Override
  public Size size(ByteBuffer file) throws Refusal {
    String start = Binary.text(Binary.part(file, 0, 24), 0, 16);
    if (start.endsWith("CgBI")) {
      throw Refusal.unsupported("Apple's CgBI variant of PNG");
    }
    if (!start.equals(PngChunks.SIGNATURE + "\0\0\0\rIHDR")) {
      throw Refusal.damaged("it does not start as a PNG file does");
    }
    return new Size(Binary.u32(file, 16), Binary.u32(file, 20));
  }

  @Override
  public Stored decode(byte[] file) throws IOException {
    PngChunks chunks = new PngChunks(ByteBuffer.wrap(file));
    ByteBuffer cicp = chunks.find("cICP");
    ByteBuffer animation = chunks.find("acTL");
    if (cicp != null && cicp.get(3) == 0) {
      throw Refusal.unsupported("PNG with narrow-range video samples");
    }
    return new Stored(readPixels(Objects.requireNonNull(chunks.find("IHDR")), chunks))
        .profile(chunks.profile())
        .codePoints(cicp == null ? null : new CodePoints(Binary.u8(cicp, 0), Binary.u8(cicp, 1)))
        .orientation(Orientation.ofExif(chunks.exif()))
        .frames(animation == null ? 1 : Binary.u32(animation, 0));
  }

  private static Pixels readPixels(ByteBuffer header, PngChunks chunks) throws Refusal {
    int bits = header.get(8);
    int type = header.get(9);
    boolean allowed =
        switch (type) {
          case 0 -> Integer.bitCount(bits) == 1 && bits <= 16;
          case 3 -> Integer.bitCount(bits) == 1 && bits <= 8;
          case 2, 4, 6 -> bits == 8 || bits == 16;
          default -> false;
        };
    if (!allowed || header.getShort(10) != 0 || Binary.u8(header, 12) > 1) {
      throw Refusal.damaged("its header describes no kind of PNG");
    }
    boolean indexed = (type & USES_PALETTE) != 0;
    int colours = (type & USES_COLOUR) != 0 && !indexed ? Pixels.RGB : Pixels.GRAY;
    boolean hasAlpha = (type & USES_ALPHA) != 0;
    Pixels pixels =
        Pixels.blank(
            header.getInt(0), header.getInt(4), colours, hasAlpha, indexed ? 255 : (1 << bits) - 1);
    try (PngRows rows = new PngRows(chunks.imageData(), bits * pixels.channels())) {
      for (Pass pass : header.get(12) == 0 ? WHOLE : ADAM7) {
        readPass(rows, pass, bits, pixels);
      }
    }
    ByteBuffer transparency = chunks.find("tRNS");
    if (indexed) {
      return lookUp(pixels, chunks.find("PLTE"), transparency);
    }
    return transparency == null || hasAlpha ? pixels : withColourKey(pixels, transparency, bits);
  }

  private static void readPass(PngRows rows, Pass pass, int bits, Pixels pixels) throws Refusal {
    int width = (pixels.width() - pass.left + pass.stepX - 1) / pass.stepX;
    int height = (pixels.height() - pass.top + pass.stepY - 1) / pass.stepY;
    if (width == 0 || height == 0) {
      return;
    }
    int channels = pixels.channels();
    int count = width * channels;
    int[] unpacked = new int[count];
    Pixels line =
        new Pixels(width, 1, pixels.colours(), pixels.hasAlpha(), pixels.samples().blank(count));
    rows.beginPass(PackedRows.bytesFor(count, bits), height);
    for (int y = pass.top; y < pixels.height(); y += pass.stepY) {
      byte[] row = rows.nextRow();
      int to = (y * pixels.width() + pass.left) * channels;
      if (pass.stepX == 1 && bits == 8 && pixels.samples() instanceof Samples.Bytes bytes) {
        System.arraycopy(row, rows.start(), bytes.values(), to, count);
        continue;
      }
      PackedRows.unpack(row, rows.start(), bits, unpacked, count);
      if (pass.stepX == 1) {
        pixels.setRow(y, unpacked);
        continue;
      }
      line.setRow(0, unpacked);
      for (int from = 0; from < count; from += channels, to += pass.stepX * channels) {
        line.samples().copyPixels(from, 0, pixels.samples(), to, channels, 1);
      }
    }
  }

  private static Pixels lookUp(
      Pixels indices, @Nullable ByteBuffer colours, @Nullable ByteBuffer alphas) throws Refusal {
    if (colours == null) {
      throw Refusal.damaged("its palette is missing");
    }
    int[] palette = new int[colours.limit() / 3];
    for (int i = 0; i < palette.length; i++) {
      int alpha = alphas != null && i < alphas.limit() ? Binary.u8(alphas, i) : 0xFF;
      palette[i] = alpha << 24 | Binary.u16(colours, 3 * i) << 8 | Binary.u8(colours, 3 * i + 2);
    }
    int width = indices.width();
    Pixels pixels = Pixels.blank(width, indices.height(), Pixels.RGB, alphas != null, 255);
    int[] row = new int[width];
    for (int y = 0; y < pixels.height(); y++) {
      PackedRows.unpack(((Samples.Bytes) indices.samples()).values(), y * width, 8, row, width);
      PackedRows.lookUp(row, width, palette);
      pixels.setArgbRow(y, row);
    }
    return pixels;
  }

  /** Makes the pixels of exactly one colour transparent. */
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
