package org.madworkbench.image;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.awt.image.Raster;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.Random;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.madworkbench.io.InputException;

class PngDecoderTest {
  private static final int[][] SIZES = {{1, 1}, {2, 9}, {9, 2}, {13, 11}, {251, 97}};

  @ParameterizedTest(name = "colour type {0}, {1} bits")
  @CsvSource({
    "0,1", "0,2", "0,4", "0,8", "0,16", "2,8", "2,16", "3,1", "3,2", "3,4", "3,8", "4,8", "4,16",
    "6,8", "6,16"
  })
  void readsEveryKindWithAndWithoutInterlacingAndTransparency(int type, int bits)
      throws IOException {
    Random random = new Random(type * 100L + bits);
    for (int[] size : SIZES) {
      for (int variant = 0; variant < 4; variant++) {
        check(
            new PngWriter(size[0], size[1], type, bits, variant % 2 == 1),
            variant >= 2 && type < 4,
            random);
      }
    }
  }

  private static void check(PngWriter png, boolean keyed, Random random) throws IOException {
    int maximum = (1 << png.bits()) - 1;
    int channels = png.channels();
    int[] stored =
        random.ints((long) png.width() * png.height() * channels, 0, maximum + 1).toArray();
    boolean indexed = png.colourType() == 3;
    byte[] palette = new byte[indexed ? 3 * (maximum + 1) : 0];
    random.nextBytes(palette);
    // Entry 0 of the palette, or the colour of the first pixel, is the transparent one.
    ByteBuffer key = ByteBuffer.allocate(indexed ? 1 : 2 * channels);
    for (int c = 0; c < channels && !indexed; c++) {
      key.putShort((short) stored[c]);
    }
    byte[] file =
        png.write(
            stored,
            indexed ? PngWriter.chunk("PLTE", palette) : new byte[0],
            keyed ? PngWriter.chunk("tRNS", key.array()) : new byte[0]);
    if (!indexed && !keyed) {
      Raster byTheJdk = ImageIO.read(new ByteArrayInputStream(file)).getRaster();
      assertThat(byTheJdk.getPixels(0, 0, png.width(), png.height(), (int[]) null))
          .isEqualTo(stored);
    }

    double[] overBlack = TestImages.samples(Pictures.decode(file, "test"), Rgb.BLACK);

    double worst = 0;
    for (int i = 0; i < overBlack.length; i++) {
      int at = i / 3 * channels;
      double colour =
          indexed
              ? palette[3 * stored[at] + i % 3] & 0xFF
              : stored[at + (channels >= 3 ? i % 3 : 0)] * 255.0 / maximum;
      double alpha = png.colourType() >= 4 ? (double) stored[at + channels - 1] / maximum : 1;
      if (keyed
          && (indexed
              ? stored[at] == 0
              : Arrays.equals(stored, at, at + channels, stored, 0, channels))) {
        alpha = 0;
      }
      worst = Math.max(worst, Math.abs(overBlack[i] - colour * alpha));
    }
    double compositingRounds = png.colourType() >= 4 ? 0.5 * 255 / maximum : 0;
    assertThat(worst).as(png + (keyed ? " with tRNS" : "")).isLessThanOrEqualTo(compositingRounds);
  }

  @Test
  void refusesAnyFlippedBit() {
    byte[] file = TestImages.bytes(TestImages.kind("transparent-entry.png"));
    for (int i = 0; i < file.length; i++) {
      byte[] damaged = file.clone();
      damaged[i] ^= (byte) (1 << (i % 8));
      assertThatThrownBy(() -> Pictures.decode(damaged, "a.png"))
          .isInstanceOf(InputException.class);
    }
  }

  @Test
  void refusesRowsMissingFromAWellFormedFile() {
    byte[] twoRows = new PngWriter(4, 2, 0, 8, false).write(new int[8]);
    byte[] header = new PngWriter(4, 3, 0, 8, false).header();
    System.arraycopy(header, 0, twoRows, 0, header.length);

    assertThatThrownBy(() -> Pictures.decode(twoRows, "a.png"))
        .hasMessage("a.png: the file is damaged: its pixel data ends before the image does");
  }
}
