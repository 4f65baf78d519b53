package org.madworkbench.sweep;

import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.function.Consumer;
import javax.imageio.IIOImage;
import javax.imageio.ImageWriteParam;
import javax.imageio.ImageWriter;
import javax.imageio.stream.MemoryCacheImageOutputStream;
import org.madworkbench.image.Picture;

/** Runs an ImageIO writer in memory. */
final class ImageWriting {
  private ImageWriting() {}

  /** Writes {@code image} with compression under the control of {@code settings}. */
  static byte[] write(ImageWriter writer, BufferedImage image, Consumer<ImageWriteParam> settings)
      throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (var stream = new MemoryCacheImageOutputStream(bytes)) {
      ImageWriteParam parameters = writer.getDefaultWriteParam();
      parameters.setCompressionMode(ImageWriteParam.MODE_EXPLICIT);
      settings.accept(parameters);
      writer.setOutput(stream);
      writer.write(null, new IIOImage(image, null, null), parameters);
    } finally {
      writer.dispose();
    }
    return bytes.toByteArray();
  }

  /** The picture with one channel if it is opaque gray, which makes a smaller file. */
  static BufferedImage leanImage(Picture picture) {
    BufferedImage colour = picture.toBufferedImage();
    if (!picture.isGray() || picture.hasTransparency()) {
      return colour;
    }
    // Drawing one image onto the other would change the gamma.
    BufferedImage gray =
        new BufferedImage(picture.width(), picture.height(), BufferedImage.TYPE_BYTE_GRAY);
    int[] row = new int[picture.width()];
    for (int y = 0; y < picture.height(); y++) {
      colour.getRaster().getSamples(0, y, row.length, 1, 0, row);
      gray.getRaster().setSamples(0, y, row.length, 1, 0, row);
    }
    return gray;
  }
}
