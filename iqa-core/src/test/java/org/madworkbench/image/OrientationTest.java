package org.madworkbench.image;

import static org.assertj.core.api.Assertions.assertThat;
import static org.madworkbench.image.TestImages.insert;
import static org.madworkbench.image.TestImages.join;
import static org.madworkbench.image.TestImages.latin1;

import java.awt.image.BufferedImage;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.time.Duration;
import java.util.HexFormat;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.madworkbench.io.OutsideProgram;
import org.madworkbench.io.ScratchFolder;

class OrientationTest {
  private static final OutsideProgram AVIFENC = new OutsideProgram("avifenc", "libavif-bin");
  private static final OutsideProgram CJXL = new OutsideProgram("cjxl", "libjxl-tools");

  @ParameterizedTest
  @ValueSource(strings = {"jpeg", "png", "png-text", "tiff", "webp", "jp2", "avif", "jxl"})
  void appliesEachValueOnceInEachContainer(String container) throws Exception {
    Picture stored = Pictures.decode(file(container, 1), container);
    assertThat(stored.notes()).isEmpty();
    for (int value = 2; value <= 8; value++) {
      Picture picture = Pictures.decode(file(container, value), container);

      // djxl dithers, and the pattern does not turn with the image.
      TestImages.assertLooksLike(picture, upright(stored, value), container.equals("jxl") ? 1 : 0);
      assertThat(picture.notes()).containsExactly("orientation " + value + " applied");
    }
  }

  @Test
  void turnsImagesLargerThanATile() {
    PngWriter png = new PngWriter(131, 70, 2, 8, false);
    int[] samples = new Random(1).ints(131 * 70 * 3, 0, 256).toArray();
    Picture stored = Pictures.decode(png.write(samples), "stored");
    for (int value = 2; value <= 8; value++) {
      byte[] file = png.write(samples, PngWriter.chunk("eXIf", exif(value)));
      TestImages.assertLooksLike(Pictures.decode(file, "turned"), upright(stored, value), 0);
    }
  }

  @Test
  void showsTheImageAsStoredWhenTheValueMeansNothing() throws Exception {
    byte[] cutExif = TestImages.jpegSegment(0xE1, latin1("Exif\0\0II*\0\377\377"));
    for (byte[] file :
        List.of(file("jpeg", 0), file("jpeg", 9), insert(kind("progressive.jpg"), 2, cutExif))) {
      assertThat(Pictures.decode(file, "a.jpg").notes()).isEmpty();
    }
  }

  /** EXIF's table: the sides of the scene on which the stored first row and first column lie. */
  private static Picture upright(Picture stored, int value) {
    BufferedImage from = stored.toBufferedImage();
    int w = from.getWidth();
    int h = from.getHeight();
    BufferedImage to = new BufferedImage(value > 4 ? h : w, value > 4 ? w : h, from.getType());
    for (int row = 0; row < h; row++) {
      for (int column = 0; column < w; column++) {
        int colour = from.getRGB(column, row);
        switch (value) {
          case 2 -> to.setRGB(w - 1 - column, row, colour); // top, right
          case 3 -> to.setRGB(w - 1 - column, h - 1 - row, colour); // bottom, right
          case 4 -> to.setRGB(column, h - 1 - row, colour); // bottom, left
          case 5 -> to.setRGB(row, column, colour); // left, top
          case 6 -> to.setRGB(h - 1 - row, column, colour); // right, top
          case 7 -> to.setRGB(h - 1 - row, w - 1 - column, colour); // right, bottom
          default -> to.setRGB(row, w - 1 - column, colour); // left, bottom
        }
      }
    }
    return Pictures.of(to);
  }

  private static byte[] file(String container, int value) throws Exception {
    byte[] exif = exif(value);
    byte[] prefixed = join(latin1("Exif\0\0"), exif);
    return switch (container) {
      case "jpeg" -> insert(kind("progressive.jpg"), 2, TestImages.jpegSegment(0xE1, prefixed));
      case "png" -> pngWith(PngWriter.chunk("eXIf", exif));
      case "png-text" -> {
        String text = "\nexif\n      32\n" + HexFormat.of().formatHex(prefixed) + "\n";
        yield pngWith(
            PngWriter.chunk(
                "zTXt",
                join(latin1("Raw profile type exif\0\0"), PngWriter.deflate(latin1(text)))));
      }
      case "tiff" -> tiff(value);
      case "webp" -> {
        byte[] file = join(kind("alpha-lossy.webp"), latin1("EXIF\32\0\0\0"), exif);
        int hasExif = 8;
        file[20] |= (byte) hasExif;
        yield ByteBuffer.wrap(file)
            .order(ByteOrder.LITTLE_ENDIAN)
            .putInt(4, file.length - 8)
            .array();
      }
      case "jp2" -> {
        TestImages.requireDecoder("a.jp2");
        yield join(kind("lossless.jp2"), latin1("\0\0\0\62uuidJpgTiffExif->JP2"), exif);
      }
      case "avif" -> encode(AVIFENC, value, "--speed", "10", "in.jpg", "out");
      default -> encode(CJXL, value, "in.jpg", "out");
    };
  }

  /** The encoders turn a JPEG's EXIF orientation into their format's own. */
  private static byte[] encode(OutsideProgram encoder, int value, String... arguments)
      throws Exception {
    TestImages.require(encoder);
    try (ScratchFolder folder = ScratchFolder.create()) {
      folder.write("in.jpg", file("jpeg", value));
      encoder.run(folder, Duration.ofMinutes(1), List.of(arguments));
      return TestImages.bytes(folder.resolve("out"));
    }
  }

  private static byte[] exif(int value) {
    ByteBuffer exif =
        ByteBuffer.allocate(26)
            .order(value % 2 == 0 ? ByteOrder.LITTLE_ENDIAN : ByteOrder.BIG_ENDIAN);
    exif.put(latin1(value % 2 == 0 ? "II" : "MM"))
        .putShort((short) 42)
        .putInt(8)
        .putShort((short) 1);
    return putTag(exif, 274, value).array();
  }

  /** Three by two gray pixels. */
  private static byte[] tiff(int value) {
    int[][] tags = {
      {256, 3}, {257, 2}, {258, 8}, {259, 1}, {262, 1}, {273, 8}, {274, value}, {279, 6}
    };
    ByteBuffer file = ByteBuffer.allocate(128).put(latin1("MM\0*\0\0\0\16abcdef"));
    file.putShort((short) tags.length);
    for (int[] tag : tags) {
      putTag(file, tag[0], tag[1]);
    }
    return file.array();
  }

  private static ByteBuffer putTag(ByteBuffer to, int tag, int value) {
    return to.putShort((short) tag)
        .putShort((short) 3)
        .putInt(1)
        .putShort((short) value)
        .putShort((short) 0);
  }

  private static byte[] pngWith(byte[] chunk) {
    return insert(kind("expected/rgba.png"), PngWriter.AFTER_HEADER, chunk);
  }

  private static byte[] kind(String name) {
    return TestImages.bytes(TestImages.kind(name));
  }
}
