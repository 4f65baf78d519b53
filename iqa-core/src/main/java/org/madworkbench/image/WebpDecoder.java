package org.madworkbench.image;

import com.luciad.imageio.webp.WebPImageReaderSpi;
import com.luciad.imageio.webp.WebPReadParam;
import java.awt.Frame;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.madworkbench.io.NativeLibraries;

/**
 * WebP, through libwebp. Its binding knows neither metadata nor animation, so they are read here.
 */
final class WebpDecoder implements AnimationDecoder {
  private static final int RIFF_HEADER = WebpContainer.RIFF_HEADER;
  private static final int FRAME_HEADER = 16;

  // The flags of an ANMF chunk.
  private static final int DISPOSE_TO_BACKGROUND = 1;
  private static final int DO_NOT_BLEND = 2;

  private static @Nullable WebPReadParam sharedOptions;

  @Override
  public WebpContainer container(ByteBuffer file) throws Refusal {
    return new WebpContainer(file);
  }

  @Override
  public Size size(ByteBuffer file) throws Refusal {
    ByteBuffer data = Binary.from(file.order(ByteOrder.LITTLE_ENDIAN), RIFF_HEADER + 8);
    return switch (Binary.text(file, RIFF_HEADER, 4)) {
      case "VP8X" -> new Size(u24(data, 4) + 1, u24(data, 7) + 1);
      case "VP8L" -> new Size((data.getInt(1) & 0x3FFF) + 1, ((data.getInt(1) >> 14) & 0x3FFF) + 1);
      case "VP8 " -> new Size(data.getShort(6) & 0x3FFF, data.getShort(8) & 0x3FFF);
      default -> throw Refusal.damaged("it does not start as a WebP file does");
    };
  }

  @Override
  public FrameReader open(byte[] content) throws IOException {
    ByteBuffer file = ByteBuffer.wrap(content).order(ByteOrder.LITTLE_ENDIAN);
    WebpContainer chunks = container(file);
    List<ByteBuffer> frames = chunks.all("ANMF");
    byte[] profile = chunks.find("ICCP").map(Binary::copy).orElse(null);
    Orientation orientation = Orientation.ofExif(chunks.find("EXIF").orElse(null));
    Size size = size(file);
    Canvas canvas = new Canvas(size);
    return new FrameReader() {
      @Override
      public int count() {
        return Math.max(1, frames.size());
      }

      @Override
      public Frame read(int index) throws IOException {
        if (frames.isEmpty()) {
          return new Frame(described(readStill(content)), Duration.ZERO);
        }
        ByteBuffer frame = frames.get(index);
        Canvas.Placement place = placement(frame, size);
        return new Frame(
            described(canvas.draw(readFrame(frame), place)), Duration.ofMillis(u24(frame, 12)));
      }

      private Stored described(Pixels pixels) {
        return new Stored(pixels).profile(profile).orientation(orientation);
      }
    };
  }

  /** An ANMF chunk starts with x / 2, y / 2, width - 1, height - 1, the duration and the flags. */
  private static Canvas.Placement placement(ByteBuffer frame, Size canvas) throws Refusal {
    int left = 2 * u24(frame, 0);
    int top = 2 * u24(frame, 3);
    if (left + u24(frame, 6) >= canvas.width() || top + u24(frame, 9) >= canvas.height()) {
      throw Refusal.damaged("a frame lies outside the canvas");
    }
    int flags = frame.get(15);
    return new Canvas.Placement(
        left,
        top,
        (flags & DO_NOT_BLEND) == 0,
        (flags & DISPOSE_TO_BACKGROUND) == 0 ? Canvas.Disposal.KEEP : Canvas.Disposal.CLEAR);
  }

  /** Wraps an animation's frame as a file of its own. */
  private static Pixels readFrame(ByteBuffer frame) throws IOException {
    ByteBuffer image = Binary.from(frame, FRAME_HEADER);
    ByteBuffer still = ByteBuffer.allocate(RIFF_HEADER + 18 + image.limit());
    still.order(ByteOrder.LITTLE_ENDIAN);
    still.put("RIFF".getBytes(StandardCharsets.US_ASCII)).putInt(still.limit() - 8);
    still
        .put("WEBPVP8X".getBytes(StandardCharsets.US_ASCII))
        .putInt(10)
        .putInt(WebpContainer.HAS_ALPHA);
    still.put(Binary.part(frame, 6, 6)).put(image);
    return readStill(still.array());
  }

  /** The binding never frees these native options, so all reads share one set. */
  private static synchronized WebPReadParam options() {
    if (sharedOptions == null) {
      NativeLibraries.requireRoomFor("libwebp");
      sharedOptions = new WebPReadParam();
    }
    return sharedOptions;
  }

  private static Pixels readStill(byte[] file) throws IOException {
    try (Reading reading = new Reading(new WebPImageReaderSpi(), ByteBuffer.wrap(file))) {
      return Rasters.toPixels(reading.reader().read(0, options()));
    } catch (OutOfMemoryError failure) {
      // One with no message is the binding's, and libwebp gives that status for a bad alpha plane.
      if (failure.getMessage() != null) {
        throw failure;
      }
      throw Refusal.damaged("libwebp cannot decode it");
    } catch (LinkageError noLibrary) {
      throw new Refusal(
          "libwebp could not be loaded: it needs a temporary folder (java.io.tmpdir)"
              + " where files can be written and run");
    }
  }

  private static int u24(ByteBuffer data, int at) {
    return Binary.u16(data, at) | Binary.u8(data, at + 2) << 16;
  }
}
