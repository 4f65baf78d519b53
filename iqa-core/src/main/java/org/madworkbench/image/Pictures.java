package org.madworkbench.image;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.ClosedByInterruptException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.CancellationException;
import java.util.function.UnaryOperator;
import javax.imageio.IIOException;
import org.madworkbench.io.FileErrors;
import org.madworkbench.io.InputException;
import org.madworkbench.io.OutOfMemory;
import org.madworkbench.io.OutputException;

/**
 * The one path from a file to pixels. Every method may be called from several threads, and refuses
 * what it cannot read with an {@link InputException}.
 */
public final class Pictures {
  /** The usual extensions of the formats that can be read, in lower case and without the dot. */
  public static final List<String> EXTENSIONS =
      List.of(
          "png", "apng", "jpg", "jpeg", "jpe", "jfif", "bmp", "tif", "tiff", "pbm", "pgm", "ppm",
          "pnm", "pam", "gif", "webp", "avif", "heic", "heif", "hif", "jxl", "jp2", "j2k", "j2c",
          "jpc", "jpf", "jpx");

  /** The header of a larger file is checked before the file is read into memory. */
  private static final int LARGE_FILE_BYTES = 8 << 20;

  private static final int MAX_FILE_BYTES = Integer.MAX_VALUE - 8;

  private static final int MAX_REASON = 240;

  private Pictures() {}

  /** Whether the name suggests an image. Reading goes by the content alone. */
  public static boolean hasImageExtension(Path file) {
    String name = String.valueOf(file.getFileName()).toLowerCase(Locale.ROOT);
    int dot = name.lastIndexOf('.');
    return dot >= 0 && EXTENSIONS.contains(name.substring(dot + 1));
  }

  /** Reads an image file. */
  public static Picture read(Path file) {
    return read(file, MemoryNeed.DECODING);
  }

  /** The same, but refuses from its header an image for which the heap cannot meet {@code need}. */
  public static Picture read(Path file, MemoryNeed need) {
    String name = file.toString();
    if (Files.isDirectory(file)) {
      throw new InputException(name + ": this is a folder, not an image");
    }
    try {
      if (Files.size(file) > LARGE_FILE_BYTES) {
        checkHeader(file, need);
      }
      return decode(Files.readAllBytes(file), name, need);
    } catch (ClosedByInterruptException interrupted) {
      throw new CancellationException();
    } catch (IOException failure) {
      throw FileErrors.cannotRead(file, failure);
    } catch (OutOfMemoryError full) {
      throw refuse(name, full);
    }
  }

  /** Decodes the content of an image file; {@code name} stands for it in messages. */
  public static Picture decode(byte[] content, String name) {
    return decode(content, name, MemoryNeed.DECODING);
  }

  /** The same, but refuses from its header an image for which the heap cannot meet {@code need}. */
  public static Picture decode(byte[] content, String name, MemoryNeed need) {
    return decoding(
        name,
        () -> {
          Decoder decoder = Formats.checkHeader(ByteBuffer.wrap(content), need);
          Stored stored = decoder.decode(content);
          Picture first = stored.toPicture();
          return stored.isAnimated() && decoder instanceof AnimationDecoder frames
              ? first.firstOf(
                  new Animation(frames, content.clone(), name, UnaryOperator.identity()))
              : first;
        });
  }

  /** Work on a file's content. */
  interface Step<T> {
    T run() throws IOException;
  }

  /** Runs a step, and words whatever goes wrong as a refusal of the file called {@code name}. */
  static <T> T decoding(String name, Step<T> step) {
    try {
      return step.run();
    } catch (CancellationException | OutputException notTheFilesFault) {
      throw notTheFilesFault;
    } catch (IOException | RuntimeException | OutOfMemoryError failure) {
      throw refuse(name, failure);
    }
  }

  /**
   * Copies an image's samples as they are stored, and converts them if its colour space is neither
   * sRGB nor Java's gray.
   */
  public static Picture of(BufferedImage image) {
    try {
      Limits.check(new Size(image.getWidth(), image.getHeight()), MemoryNeed.DECODING);
      return Rasters.toStored(image).toPicture();
    } catch (Refusal refusal) {
      throw refuse("the image", refusal);
    }
  }

  /**
   * Copies 8-bit sRGB samples, row by row from the top, as a NumPy array of the shape (height,
   * width, channels) holds them.
   *
   * @param channels 1 for gray, 3 for RGB, or 4 for RGB and an alpha that is not premultiplied
   * @throws IllegalArgumentException if the samples are not of that shape
   */
  public static Picture of(int width, int height, int channels, byte[] samples) {
    if (channels != 1 && channels != 3 && channels != 4) {
      throw new IllegalArgumentException("an image has 1, 3 or 4 channels, not " + channels);
    }
    long needed = (long) width * height * channels;
    if (width < 1 || height < 1 || samples.length != needed) {
      throw new IllegalArgumentException(
          "%sx%s pixels of %s 8-bit samples need %s bytes, not %s"
              .formatted(width, height, channels, needed, samples.length));
    }
    Pixels pixels =
        new Pixels(
            width,
            height,
            Math.min(channels, Pixels.RGB),
            channels == 4,
            new Samples.Bytes(samples.clone()));
    return decoding("the image", () -> new Stored(pixels).toPicture());
  }

  /** Touches only the pages that hold the header, wherever in the file they are. */
  private static void checkHeader(Path file, MemoryNeed need) throws IOException {
    try (FileChannel channel = FileChannel.open(file)) {
      long length = channel.size();
      ByteBuffer start =
          channel.map(FileChannel.MapMode.READ_ONLY, 0, Math.min(length, MAX_FILE_BYTES));
      try {
        Formats.checkHeader(start, need);
      } catch (IOException | RuntimeException failure) {
        if (length <= MAX_FILE_BYTES) {
          throw refuse(file.toString(), failure);
        }
      }
      if (length > MAX_FILE_BYTES) {
        throw new InputException(file + ": the file is over the limit of 2 GB: crop or tile it");
      }
    }
  }

  private static InputException refuse(String name, Throwable failure) {
    // ImageIO's readers wrap whatever goes wrong, even a full heap.
    Throwable cause = failure;
    while (cause instanceof IIOException && cause.getCause() != null) {
      cause = cause.getCause();
    }
    Refusal refusal;
    if (cause instanceof Refusal known) {
      refusal = known;
    } else if (cause instanceof OutOfMemoryError) {
      refusal = new Refusal(OutOfMemory.advice());
    } else if (cause instanceof IOException && cause.getMessage() != null) {
      refusal = new Refusal("cannot decode it: " + cause.getMessage());
    } else {
      refusal = new Refusal("the file is damaged or cut off");
    }
    // A library's message may quote the file's bytes, at any length.
    String reason = String.valueOf(refusal.getMessage()).replaceAll("\\p{Cc}+", " ");
    reason = reason.substring(0, Math.min(reason.length(), MAX_REASON));
    return new InputException(name + ": " + reason, failure);
  }
}
