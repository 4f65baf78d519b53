package org.madworkbench.image;

import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import javax.imageio.ImageReader;
import javax.imageio.event.IIOReadUpdateListener;
import org.jspecify.annotations.Nullable;

/** GIF: ImageIO decodes the first frame, and the blocks around it are read here. */
final class GifDecoder implements Decoder {
  private static final int EXTENSION = 0x21;
  private static final int IMAGE = 0x2C;
  private static final String PROFILE_EXTENSION = "\377\013ICCRGBG1012";

  /** What the blocks say. {@code frame} is the descriptor of the first image. */
  private record Blocks(Size screen, ByteBuffer frame, int frames, byte @Nullable [] profile) {
    /** Browsers enlarge a screen that is too small for the first frame. */
    Size canvas() {
      return new Size(
          Math.max(screen.width(), left() + Binary.u16(frame, 4)),
          Math.max(screen.height(), top() + Binary.u16(frame, 6)));
    }

    int left() {
      return Binary.u16(frame, 0);
    }

    int top() {
      return Binary.u16(frame, 2);
    }
  }

  @Override
  public Size size(ByteBuffer file) throws Refusal {
    return readBlocks(file).canvas();
  }

  @Override
  public Stored decode(byte[] file) throws IOException {
    Blocks blocks = readBlocks(ByteBuffer.wrap(file));
    try (Reading reading = new Reading(Reading.jdkProvider("gif"), file)) {
      RowCounter decoded = new RowCounter();
      reading.reader().addIIOReadUpdateListener(decoded);
      BufferedImage frame = reading.reader().read(0);
      if (decoded.rows < frame.getHeight() || !reading.warnings().isEmpty()) {
        throw Refusal.damaged("its pixel data does not fill the image");
      }
      Pixels pixels =
          Rasters.toPixels(frame).onCanvas(blocks.canvas(), blocks.left(), blocks.top());
      return new Stored(pixels).profile(blocks.profile).frames(blocks.frames);
    }
  }

  private static Blocks readBlocks(ByteBuffer file) throws Refusal {
    file.order(ByteOrder.LITTLE_ENDIAN);
    ByteBuffer first = null;
    int frames = 0;
    ByteArrayOutputStream profile = new ByteArrayOutputStream();
    int at = 13 + paletteBytes(file.get(10));
    // Files in the wild may lack the trailer, or have stray bytes in its place.
    while (at < file.limit() && (file.get(at) == EXTENSION || file.get(at) == IMAGE)) {
      if (file.get(at++) == IMAGE) {
        ByteBuffer descriptor = Binary.part(file, at, 9);
        if (frames++ == 0) {
          first = descriptor;
        }
        at = readSubBlocks(file, at + 9 + paletteBytes(descriptor.get(8)) + 1, null);
      } else if (Binary.text(file, at, PROFILE_EXTENSION.length()).equals(PROFILE_EXTENSION)) {
        at = readSubBlocks(file, at + PROFILE_EXTENSION.length(), profile);
      } else {
        at = readSubBlocks(file, at + 1, null);
      }
    }
    if (first == null) {
      throw at >= file.limit() ? Refusal.cutOff() : Refusal.damaged("it holds no image");
    }
    Size screen = new Size(Binary.u16(file, 6), Binary.u16(file, 8));
    return new Blocks(screen, first, frames, profile.size() == 0 ? null : profile.toByteArray());
  }

  private static int paletteBytes(byte flags) {
    return (flags & 0x80) == 0 ? 0 : 3 << ((flags & 7) + 1);
  }

  /** Returns the position after the empty sub-block that ends them. */
  private static int readSubBlocks(ByteBuffer file, int start, @Nullable ByteArrayOutputStream kept)
      throws Refusal {
    for (int at = start; ; ) {
      ByteBuffer data = Binary.part(file, at + 1, Binary.u8(Binary.part(file, at, 1), 0));
      at += 1 + data.limit();
      if (data.limit() == 0) {
        return at;
      }
      if (kept != null) {
        kept.writeBytes(Binary.copy(data));
      }
    }
  }

  /** The reader returns in silence when the data ends early; only its progress tells. */
  private static final class RowCounter implements IIOReadUpdateListener {
    private int rows;

    @Override
    public void imageUpdate(
        ImageReader source,
        BufferedImage image,
        int x,
        int y,
        int width,
        int height,
        int periodX,
        int periodY,
        int[] bands) {
      rows++;
    }

    @Override
    public void passStarted(
        ImageReader source,
        BufferedImage image,
        int pass,
        int minPass,
        int maxPass,
        int x,
        int y,
        int periodX,
        int periodY,
        int[] bands) {}

    @Override
    public void passComplete(ImageReader source, BufferedImage image) {}

    @Override
    public void thumbnailPassStarted(
        ImageReader source,
        BufferedImage image,
        int pass,
        int minPass,
        int maxPass,
        int x,
        int y,
        int periodX,
        int periodY,
        int[] bands) {}

    @Override
    public void thumbnailUpdate(
        ImageReader source,
        BufferedImage image,
        int x,
        int y,
        int width,
        int height,
        int periodX,
        int periodY,
        int[] bands) {}

    @Override
    public void thumbnailPassComplete(ImageReader source, BufferedImage image) {}
  }
}
