package org.madworkbench.image;

import java.awt.image.BufferedImage;
import java.awt.image.DataBufferInt;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Makes an animated PNG of 8-bit RGBA frames. The first must cover the canvas. */
public final class ApngWriter {
  private final List<byte[]> chunks = new ArrayList<>();
  private byte[] header = {};
  private int frames;
  private int sequenceNumber;

  /** Adds a frame that replaces the whole canvas. */
  public ApngWriter add(BufferedImage frame, int millis) {
    return add(frame, millis, new Canvas.Placement(0, 0, false, Canvas.Disposal.KEEP));
  }

  ApngWriter add(BufferedImage frame, int millis, Canvas.Placement place) {
    int width = frame.getWidth();
    int height = frame.getHeight();
    ByteBuffer control =
        ByteBuffer.allocate(26).putInt(sequenceNumber++).putInt(width).putInt(height);
    control
        .putInt(place.left())
        .putInt(place.top())
        .putShort((short) millis)
        .putShort((short) 1000);
    control.put((byte) place.disposal().ordinal()).put((byte) (place.blend() ? 1 : 0));
    chunks.add(PngWriter.chunk("fcTL", control.array()));

    ByteBuffer rows = ByteBuffer.allocate(height * (1 + 4 * width));
    for (int y = 0; y < height; y++) {
      rows.put((byte) 0);
      for (int argb : frame.getRGB(0, y, width, 1, null, 0, width)) {
        rows.putInt(Integer.rotateLeft(argb, 8));
      }
    }
    byte[] data = PngWriter.deflate(rows.array());
    if (frames++ == 0) {
      header = new PngWriter(width, height, 6, 8, false).header();
      chunks.add(PngWriter.chunk("IDAT", data));
    } else {
      chunks.add(
          PngWriter.chunk(
              "fdAT",
              ByteBuffer.allocate(4 + data.length).putInt(sequenceNumber++).put(data).array()));
    }
    return this;
  }

  public byte[] bytes() {
    return TestImages.join(
        header,
        PngWriter.chunk("acTL", ByteBuffer.allocate(8).putInt(frames).array()),
        TestImages.join(chunks.toArray(byte[][]::new)),
        PngWriter.chunk("IEND", new byte[0]));
  }

  public Picture picture() {
    return Pictures.decode(bytes(), "animation.png");
  }

  /** A frame of one colour. */
  public static BufferedImage flat(int width, int height, int argb) {
    BufferedImage image = new BufferedImage(width, height, BufferedImage.TYPE_INT_ARGB);
    Arrays.fill(((DataBufferInt) image.getRaster().getDataBuffer()).getData(), argb);
    return image;
  }
}
