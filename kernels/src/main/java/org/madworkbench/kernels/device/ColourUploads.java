package org.madworkbench.kernels.device;

import java.lang.ref.WeakReference;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.Map;
import java.util.Optional;
import org.madworkbench.image.LinearImage;
import org.madworkbench.image.Luma;
import org.madworkbench.kernels.runtime.Buffer;
import org.madworkbench.metric.OpaqueImage;

/** The pair of colour images that went to the device last, which every metric there reads. */
public final class ColourUploads {
  /**
   * One image on the device.
   *
   * @param channels 1 or 3 for interleaved 8-bit sRGB, and 0 for rows of linear red, green and blue
   */
  public record Image(Buffer buffer, int channels) {}

  /** What a buffer holds, for as long as the session does not replace that buffer. */
  private record Upload(WeakReference<OpaqueImage> source, Image image) {}

  private final DeviceSession session;
  private final Map<Scratch.Use, Upload> uploads = new EnumMap<>(Scratch.Use.class);

  ColourUploads(DeviceSession session) {
    this.session = session;
  }

  /** Uploads the image, unless that buffer holds it already. */
  public Image of(OpaqueImage image, Scratch.Use use) {
    Upload known = uploads.remove(use);
    if (known == null || !known.source.refersTo(image) || !isIntact(use, known)) {
      known = new Upload(new WeakReference<>(image), upload(image.linear(), use));
      // The device can start on this image while the host copies the other.
      session.queue.flush();
    }
    uploads.put(use, known);
    return known.image;
  }

  /** The 8-bit red, green and blue that {@code luma} was computed from, if they are here. */
  public Optional<Buffer> sourceOf(Luma luma) {
    for (Map.Entry<Scratch.Use, Upload> entry : uploads.entrySet()) {
      Upload upload = entry.getValue();
      OpaqueImage source = upload.source.get();
      if (source != null
          && upload.image.channels == 3
          && source.isSourceOf(luma)
          && isIntact(entry.getKey(), upload)) {
        return Optional.of(upload.image.buffer);
      }
    }
    return Optional.empty();
  }

  private boolean isIntact(Scratch.Use use, Upload upload) {
    return upload.image.buffer.equals(session.scratch.buffer(use, 0));
  }

  private Image upload(LinearImage image, Scratch.Use use) {
    int width = image.width();
    Optional<byte[]> bytes = image.srgbBytes();
    if (bytes.isPresent()) {
      return new Image(
          Pixels.upload(session, bytes.get(), use), bytes.get().length / width / image.height());
    }
    Buffer buffer = session.scratch.buffer(use, 3L * Float.BYTES * width * image.height());
    try (Tables writer = session.newTables()) {
      writer.write(
          buffer,
          Precision.SINGLE,
          image.height(),
          3 * width,
          (y, values) -> {
            float[][] rgb = new float[3][width];
            image.read(y, 0, width, rgb);
            Arrays.setAll(values, i -> rgb[i / width][i % width]);
          });
    }
    return new Image(buffer, 0);
  }
}
