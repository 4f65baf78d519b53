package org.madworkbench.maps;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.awt.image.RenderedImage;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.imageio.IIOException;
import javax.imageio.ImageIO;
import javax.imageio.stream.MemoryCacheImageOutputStream;
import org.madworkbench.image.FloatMap;
import org.madworkbench.io.WholeFile;

/**
 * Saves maps and other pictures. Each file appears whole or not at all; a failure is an {@link
 * org.madworkbench.io.OutputException}.
 */
public final class MapFiles {
  private static final Pattern PFM_HEADER =
      Pattern.compile("Pf\n([0-9]{1,9}) ([0-9]{1,9})\n-1\\.0\n");

  private MapFiles() {}

  /** Saves the map in colour. */
  public static void writePng(Path file, FloatMap map, MapScale scale) {
    writePng(file, MapImages.render(map, scale));
  }

  /** Saves any picture, such as a chart or a view. */
  public static void writePng(Path file, RenderedImage image) {
    WholeFile.write(
        file,
        out -> {
          // ImageIO's default stream would go through a temporary file.
          try (var stream = new MemoryCacheImageOutputStream(out)) {
            if (!ImageIO.write(image, "png", stream)) {
              throw new IOException("PNG cannot hold this kind of image");
            }
          } catch (IIOException e) {
            // The writer's own message hides the cause, such as a full disk.
            throw e.getCause() instanceof IOException cause ? cause : e;
          }
        });
  }

  /** Reads a file of {@link #writePfm}. Empty if it is missing, or is not whole. */
  static Optional<FloatMap> readPfm(Path file) {
    byte[] content;
    try {
      content = Files.readAllBytes(file);
    } catch (IOException unreadable) {
      return Optional.empty();
    }
    Matcher header =
        PFM_HEADER.matcher(new String(content, 0, Math.min(content.length, 32), US_ASCII));
    if (!header.lookingAt()) {
      return Optional.empty();
    }
    int width = Integer.parseInt(header.group(1));
    int height = Integer.parseInt(header.group(2));
    int length = content.length - header.end();
    if (length != (long) Float.BYTES * width * height) {
      return Optional.empty();
    }
    var floats =
        ByteBuffer.wrap(content, header.end(), length)
            .order(ByteOrder.LITTLE_ENDIAN)
            .asFloatBuffer();
    FloatMap map = FloatMap.blank(width, height);
    for (int y = height - 1; y >= 0; y--) {
      floats.get(map.values(), y * width, width);
    }
    return Optional.of(map);
  }

  /** Saves the exact values as a gray Portable FloatMap: little-endian, bottom row first. */
  public static void writePfm(Path file, FloatMap map) {
    int width = map.width();
    WholeFile.write(
        file,
        out -> {
          out.write(("Pf\n" + width + " " + map.height() + "\n-1.0\n").getBytes(US_ASCII));
          byte[] row = new byte[width * Float.BYTES];
          var floats = ByteBuffer.wrap(row).order(ByteOrder.LITTLE_ENDIAN).asFloatBuffer();
          for (int y = map.height() - 1; y >= 0; y--) {
            floats.put(0, map.values(), y * width, width);
            out.write(row);
          }
        });
  }
}
