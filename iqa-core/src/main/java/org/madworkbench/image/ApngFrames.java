package org.madworkbench.image;

import java.awt.Frame;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.madworkbench.image.PngChunks.Chunk;

/** The frames of a PNG file: those of its acTL, fcTL and fdAT chunks, or else its one image. */
final class ApngFrames implements FrameReader {
  // Where the fields of an fcTL chunk lie.
  private static final int WIDTH = 4;
  private static final int HEIGHT = 8;
  private static final int X_OFFSET = 12;
  private static final int Y_OFFSET = 16;
  private static final int DELAY_NUM = 20;
  private static final int DELAY_DEN = 22;
  private static final int DISPOSE_OP = 24;
  private static final int BLEND_OP = 25;

  private static final int SEQUENCE_NUMBER_BYTES = 4;

  /** An fcTL chunk, and the frame's data as IDAT chunks. */
  private record Coded(ByteBuffer control, List<Chunk> data) {}

  private final PngChunks chunks;
  private final PngMetadata metadata;
  private final ByteBuffer header;
  private final Canvas canvas;
  private final List<Coded> frames = new ArrayList<>();

  ApngFrames(PngChunks chunks) throws IOException {
    this.chunks = chunks;
    metadata = new PngMetadata(chunks);
    header = chunks.require("IHDR");
    canvas = new Canvas(new Size(header.getInt(0), header.getInt(4)));
    // An acTL chunk counts only before the image data.
    List<Chunk> opening = chunks.ofType("acTL", "IDAT");
    if (!opening.isEmpty() && opening.get(0).type().equals("acTL")) {
      findFrames();
      if (frames.size() != Binary.u32(opening.get(0).data(), 0)) {
        throw Refusal.damaged("it does not have the number of frames that it states");
      }
    }
  }

  /** IDAT chunks before the first fcTL are a picture for old viewers, and are never played. */
  private void findFrames() throws Refusal {
    for (Chunk chunk : chunks.ofType("fcTL", "IDAT", "fdAT")) {
      if (chunk.type().equals("fcTL")) {
        frames.add(new Coded(chunk.data(), new ArrayList<>()));
      } else if (!frames.isEmpty()) {
        ByteBuffer data =
            Binary.from(chunk.data(), chunk.type().equals("fdAT") ? SEQUENCE_NUMBER_BYTES : 0);
        frames.get(frames.size() - 1).data.add(new Chunk("IDAT", data));
      }
    }
  }

  @Override
  public int count() {
    return Math.max(1, frames.size());
  }

  @Override
  public Frame read(int index) throws IOException {
    if (frames.isEmpty()) {
      return new Frame(
          metadata.describe(PngDecoder.readPixels(chunks, header, chunks.ofType("IDAT"))),
          Duration.ZERO);
    }
    ByteBuffer control = frames.get(index).control;
    if (Binary.u32(control, X_OFFSET) + Binary.u32(control, WIDTH) > header.getInt(0)
        || Binary.u32(control, Y_OFFSET) + Binary.u32(control, HEIGHT) > header.getInt(4)) {
      throw Refusal.damaged("a frame lies outside the canvas");
    }
    ByteBuffer frameHeader =
        ByteBuffer.wrap(Binary.copy(header))
            .putInt(0, control.getInt(WIDTH))
            .putInt(4, control.getInt(HEIGHT));
    Pixels shown =
        canvas.draw(
            PngDecoder.readPixels(chunks, frameHeader, frames.get(index).data),
            new Canvas.Placement(
                control.getInt(X_OFFSET),
                control.getInt(Y_OFFSET),
                control.get(BLEND_OP) == 1,
                Canvas.Disposal.values()[control.get(DISPOSE_OP)]));
    int ticksPerSecond = Binary.u16(control, DELAY_DEN);
    return new Frame(
        metadata.describe(shown),
        Binary.u16(control, DELAY_NUM),
        ticksPerSecond == 0 ? 100 : ticksPerSecond);
  }
}
