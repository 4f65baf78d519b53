package org.madworkbench.image;

import java.awt.image.BufferedImage;
import java.awt.image.DataBuffer;
import java.awt.image.DataBufferInt;
import java.awt.image.IndexColorModel;
import java.awt.image.WritableRaster;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import javax.imageio.IIOImage;
import javax.imageio.ImageIO;
import org.madworkbench.image.PngChunks.Chunk;

/** Makes PNG files, through the JDK's writer. */
public final class PngWriting {
  private static final int MOST_PALETTE_COLOURS = 256;
  private static final int BEST_LEVEL = 9;

  private PngWriting() {}

  /** {@code level} is zlib's, from 0 to 9. */
  public static byte[] write(BufferedImage image, int level) {
    try {
      return ImageWriting.write(
          ImageIO.getImageWritersByFormatName("png").next(),
          new IIOImage(image, null, null),
          parameters ->
              parameters.setCompressionQuality(Math.max(0, 1 - (level + 0.5f) / BEST_LEVEL)));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** The same pixels as indices into a palette, if they have few enough colours. */
  public static Optional<BufferedImage> indexed(BufferedImage packed) {
    int[] pixels = ((DataBufferInt) packed.getRaster().getDataBuffer()).getData();
    Set<Integer> seen = new HashSet<>();
    for (int i = 0; i < pixels.length; i++) {
      if ((i == 0 || pixels[i] != pixels[i - 1])
          && seen.add(pixels[i])
          && seen.size() > MOST_PALETTE_COLOURS) {
        return Optional.empty();
      }
    }
    int[] colours = seen.stream().mapToInt(Integer::intValue).sorted().toArray();
    int bits =
        IntStream.of(1, 2, 4, 8).filter(n -> colours.length <= 1 << n).findFirst().orElseThrow();
    IndexColorModel palette =
        new IndexColorModel(
            bits,
            colours.length,
            colours,
            0,
            packed.getColorModel().hasAlpha(),
            -1,
            DataBuffer.TYPE_BYTE);
    WritableRaster indices =
        palette.createCompatibleWritableRaster(packed.getWidth(), packed.getHeight());
    int[] row = new int[packed.getWidth()];
    for (int y = 0; y < packed.getHeight(); y++) {
      int start = y * row.length;
      Arrays.setAll(row, x -> Arrays.binarySearch(colours, pixels[start + x]));
      indices.setSamples(0, y, row.length, 1, 0, row);
    }
    return Optional.of(new BufferedImage(palette, indices, false, null));
  }

  /** An animated PNG of whole frames, which plays for ever (PNG specification, section 4.9). */
  public static byte[] animation(Picture picture, Credits credits) {
    List<Chunk> chunks = new ArrayList<>();
    int sequence = 0;
    try (Playback playback = picture.play()) {
      while (true) {
        // Frames may differ in whether they have transparency, but share one header.
        BufferedImage frame = new EncoderInput(playback.frame(), credits).packed();
        PngChunks still = chunksOf(withAlpha(frame));
        if (chunks.isEmpty()) {
          chunks.addAll(still.ofType("IHDR"));
          chunks.add(new Chunk("acTL", ByteBuffer.allocate(8).putInt(0, playback.count())));
        }
        chunks.add(frameControl(sequence++, frame, playback.duration()));
        for (Chunk data : still.ofType("IDAT")) {
          ByteBuffer numbered = ByteBuffer.allocate(4 + data.data().limit());
          chunks.add(
              playback.index() == 0
                  ? data
                  : new Chunk("fdAT", numbered.putInt(sequence++).put(data.data()).flip()));
        }
        if (!playback.hasNext()) {
          break;
        }
        playback.advance();
      }
    }
    chunks.add(new Chunk("IEND", ByteBuffer.allocate(0)));
    return new EncoderInput(picture, credits).tagged(PngChunks.fileOf(chunks).array());
  }

  private static BufferedImage withAlpha(BufferedImage packed) {
    BufferedImage image =
        new BufferedImage(packed.getWidth(), packed.getHeight(), BufferedImage.TYPE_INT_ARGB);
    int[] pixels = ((DataBufferInt) packed.getRaster().getDataBuffer()).getData();
    image.getRaster().setDataElements(0, 0, image.getWidth(), image.getHeight(), pixels);
    return image;
  }

  private static PngChunks chunksOf(BufferedImage image) {
    return Pictures.decoding(
        "a frame", () -> new PngChunks(ByteBuffer.wrap(write(image, BEST_LEVEL))));
  }

  /** It replaces the whole canvas. Long delays go in hundredths of a second, to fit 16 bits. */
  private static Chunk frameControl(int sequence, BufferedImage frame, Duration delay) {
    int ticksPerSecond = delay.toMillis() <= 0xFFFF ? 1000 : 100;
    long ticks = Math.min(0xFFFF, Math.round(delay.toNanos() / 1e9 * ticksPerSecond));
    ByteBuffer fields = ByteBuffer.allocate(26);
    fields.putInt(sequence).putInt(frame.getWidth()).putInt(frame.getHeight()).putLong(0);
    fields.putShort((short) ticks).putShort((short) ticksPerSecond);
    return new Chunk("fcTL", fields.rewind());
  }
}
