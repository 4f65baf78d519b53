package org.madworkbench.image;

import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import javax.imageio.ImageIO;
import javax.imageio.stream.MemoryCacheImageInputStream;
import org.madworkbench.io.FileErrors;
import org.madworkbench.io.InputException;

/**
 * The one path from a file to pixels. Every method may be called from several threads, and refuses
 * what it cannot read with an {@link InputException}.
 */
public final class Pictures {
  /** The usual extensions of the formats that can be read, in lower case and without the dot. */
  public static final List<String> EXTENSIONS =
      List.of(
          "png", "apng", "jpg", "jpeg", "jpe", "jfif", "bmp", "tif", "tiff", "pbm", "pgm", "ppm",
          "pnm", "pam", "gif", "webp", "avif", "jxl", "jp2", "j2k", "j2c", "jpc", "jpf", "jpx");

  private Pictures() {}

  /** Whether the name suggests an image. Reading goes by the content alone. */
  public static boolean hasImageExtension(Path file) {
    String name = String.valueOf(file.getFileName()).toLowerCase(Locale.ROOT);
    int dot = name.lastIndexOf('.');
    return dot >= 0 && EXTENSIONS.contains(name.substring(dot + 1));
  }

  public static Picture read(Path file) {
    try {
      return decode(Files.readAllBytes(file), file.toString());
    } catch (IOException failure) {
      throw FileErrors.cannotRead(file, failure);
    }
  }

  /** Decodes the content of an image file; {@code name} stands for it in messages. */
  public static Picture decode(byte[] content, String name) {
    try {
      BufferedImage image =
          ImageIO.read(new MemoryCacheImageInputStream(new ByteArrayInputStream(content)));
      if (image == null) {
        throw new InputException(name + ": not an image");
      }
      return of(image);
    } catch (IOException failure) {
      throw new InputException(name + ": the file is damaged", failure);
    }
  }

  /** Copies an image's samples as they are stored. */
  public static Picture of(BufferedImage image) {
    return new Picture(Rasters.toPixels(image).simplified(), List.of());
  }
}
