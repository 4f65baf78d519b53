package org.madworkbench.image;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.madworkbench.io.OutsideProgram;
import org.madworkbench.testing.Fixtures;
import org.madworkbench.testing.Prerequisites;

/** What the image tests share. */
final class TestImages {
  private TestImages() {}

  /** A small file of one kind, written by another program. */
  static Path kind(String name) {
    return resource("kinds/" + name);
  }

  static Path resource(String name) {
    return Fixtures.projectRoot().resolve("iqa-core/src/test/resources").resolve(name);
  }

  static byte[] bytes(Path file) {
    try {
      return Files.readAllBytes(file);
    } catch (IOException failure) {
      throw new UncheckedIOException(failure);
    }
  }

  static Optional<OutsideProgram> outsideDecoder(String name) {
    return switch (name.substring(name.lastIndexOf('.') + 1)) {
      case "avif" -> Optional.of(AvifDecoder.PROGRAM);
      case "heic" -> Optional.of(HeicDecoder.program());
      case "jxl" -> Optional.of(JxlDecoder.PROGRAM);
      case "jp2", "j2k" -> Optional.of(Jpeg2000Decoder.PROGRAM);
      default -> Optional.empty();
    };
  }

  static void requireDecoder(String name) {
    outsideDecoder(name).ifPresent(TestImages::require);
  }

  static void require(OutsideProgram program) {
    Prerequisites.require(program.isInstalled(), program.debianPackage());
  }

  /** Red, green and blue of each pixel in turn, as seen over {@code background}. */
  static double[] samples(Picture picture, Rgb background) {
    Picture flat = picture.over(background);
    int width = picture.width();
    double[][] row = new double[3][width];
    double[] samples = new double[3 * width * picture.height()];
    for (int y = 0; y < picture.height(); y++) {
      flat.readRow(y, row[0], row[1], row[2]);
      for (int i = 0; i < 3 * width; i++) {
        samples[3 * width * y + i] = row[i % 3][i / 3];
      }
    }
    return samples;
  }

  /** The linear red, green and blue of each row. */
  static float[][][] light(Picture picture) {
    LinearImage linear = picture.linear();
    float[][][] rows = new float[picture.height()][3][picture.width()];
    for (int y = 0; y < rows.length; y++) {
      linear.read(y, 0, picture.width(), rows[y]);
    }
    return rows;
  }

  static void assertLooksLike(Picture actual, Picture expected, double tolerance) {
    assertThat(List.of(actual.width(), actual.height()))
        .isEqualTo(List.of(expected.width(), expected.height()));
    for (Rgb background : List.of(Rgb.WHITE, Rgb.BLACK)) {
      double[] got = samples(actual, background);
      double[] wanted = samples(expected, background);
      double worst =
          IntStream.range(0, got.length)
              .mapToDouble(i -> Math.abs(got[i] - wanted[i]))
              .max()
              .orElseThrow();
      assertThat(worst).as("largest difference over " + background).isLessThanOrEqualTo(tolerance);
    }
  }

  static byte[] latin1(String text) {
    return text.getBytes(StandardCharsets.ISO_8859_1);
  }

  static byte[] join(byte[]... parts) {
    ByteArrayOutputStream joined = new ByteArrayOutputStream();
    Arrays.stream(parts).forEach(joined::writeBytes);
    return joined.toByteArray();
  }

  static byte[] insert(byte[] file, int at, byte[] extra) {
    return join(Arrays.copyOf(file, at), extra, Arrays.copyOfRange(file, at, file.length));
  }

  static int indexOf(byte[] file, String text) {
    return new String(file, StandardCharsets.ISO_8859_1).indexOf(text);
  }

  static byte[] jpegSegment(int marker, byte[] data) {
    return ByteBuffer.allocate(data.length + 4)
        .putShort((short) (0xFF00 | marker))
        .putShort((short) (data.length + 2))
        .put(data)
        .array();
  }
}
