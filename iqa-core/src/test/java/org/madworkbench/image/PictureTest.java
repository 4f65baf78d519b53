package org.madworkbench.image;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.awt.Transparency;
import java.awt.color.ColorSpace;
import java.awt.image.BufferedImage;
import java.awt.image.ColorModel;
import java.awt.image.ComponentColorModel;
import java.awt.image.DataBuffer;
import java.awt.image.DataBufferInt;
import java.awt.image.WritableRaster;
import java.util.Arrays;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PictureTest {
  private static final double RED = 0.298936021293775;
  private static final double GREEN = 0.587043074451121;
  private static final double BLUE = 0.114020904255103;

  @Test
  void roundsTheLumaOfEveryEightBitColourAsDoublePrecisionDoes() {
    BufferedImage image = new BufferedImage(256, 256, BufferedImage.TYPE_INT_RGB);
    int[] colours = ((DataBufferInt) image.getRaster().getDataBuffer()).getData();
    byte[] expected = new byte[colours.length];
    for (int red = 0; red < 256; red++) {
      for (int i = 0; i < colours.length; i++) {
        colours[i] = red << 16 | i;
        expected[i] = (byte) Math.round(RED * red + GREEN * (i >> 8) + BLUE * (i & 0xFF));
      }
      byte[] luma = ((Luma.EightBit) Pictures.of(image).luma()).samples();
      assertThat(Arrays.mismatch(luma, expected)).as("red " + red).isEqualTo(-1);
    }
  }

  @Test
  void keepsTheFractionsOfDeepLuma() {
    byte[] file = new PngWriter(1, 1, 2, 16, false).write(new int[] {1000, 2000, 3001});

    assertThat(Pictures.decode(file, "deep").luma().at(0, 0))
        .isCloseTo((RED * 1000 + GREEN * 2000 + BLUE * 3001) / 257, within(1e-13));
  }

  @Test
  void ignoresDeepColourThatCannotBeSeen() {
    int[] samples = {257, 514, 771, 65535, 1, 2, 3, 0};

    Luma luma = Pictures.decode(new PngWriter(2, 1, 6, 16, false).write(samples), "deep").luma();

    assertThat(((Luma.EightBit) luma).samples()).containsExactly(2, 255);
  }

  @ParameterizedTest
  @ValueSource(ints = {BufferedImage.TYPE_BYTE_GRAY, BufferedImage.TYPE_USHORT_GRAY})
  void takesGrayAsStored(int type) {
    BufferedImage image = new BufferedImage(1, 1, type);
    image.getRaster().setSample(0, 0, 0, type == BufferedImage.TYPE_BYTE_GRAY ? 128 : 128 * 257);

    assertThat(Pictures.of(image).luma().at(0, 0)).isEqualTo(128);
    assertThat(Pictures.of(image).toBufferedImage().getRGB(0, 0)).isEqualTo(0xFF808080);
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 2, 3, 4, 5, 6, 7, 8, 9, 12, 13})
  void readsPartOfAnImageOfEveryOtherStandardType(int type) {
    BufferedImage whole = new BufferedImage(13, 9, type);
    whole.setRGB(0, 0, 13, 9, new Random(type).ints(13 * 9).toArray(), 0, 13);
    BufferedImage part = whole.getSubimage(3, 2, 7, 5);
    BufferedImage plain = new BufferedImage(7, 5, BufferedImage.TYPE_INT_ARGB);
    plain.setRGB(0, 0, 7, 5, part.getRGB(0, 0, 7, 5, null, 0, 7), 0, 7);

    Picture picture = Pictures.of(part);

    // getRGB rounds 5-bit and 6-bit samples.
    TestImages.assertLooksLike(picture, Pictures.of(plain), picture.isEightBit() ? 0 : 0.5);
  }

  @Test
  void isNotChangedByChangingTheImage() {
    BufferedImage image = new BufferedImage(1, 1, BufferedImage.TYPE_BYTE_GRAY);
    Picture picture = Pictures.of(image);

    image.getRaster().setSample(0, 0, 0, 9);

    assertThat(picture.luma().at(0, 0)).isZero();
  }

  @Test
  void convertsAnImageInAnotherColourSpace() {
    ColorModel linear =
        new ComponentColorModel(
            ColorSpace.getInstance(ColorSpace.CS_LINEAR_RGB),
            false,
            false,
            Transparency.OPAQUE,
            DataBuffer.TYPE_BYTE);
    WritableRaster raster = linear.createCompatibleWritableRaster(1, 1);
    raster.setPixel(0, 0, new int[] {128, 128, 128});

    assertThat(Pictures.of(new BufferedImage(linear, raster, false, null)).luma().at(0, 0))
        .isEqualTo(188);
  }

  @Test
  void compositesGrayOverAColour() {
    Picture picture =
        Pictures.decode(new PngWriter(1, 1, 4, 8, false).write(new int[] {100, 51}), "gray");

    assertThat(TestImages.samples(picture, Rgb.parse("#FF0a00"))).containsExactly(224, 28, 20);
    assertThat(picture.toBufferedImage().getRGB(0, 0)).isEqualTo(0x33646464);
  }

  @Test
  void namesColoursAsItReadsThem() {
    assertThat(Stream.of("WHITE", "000000", "#00ff7f").map(Rgb::parse).map(Rgb::toString))
        .containsExactly("white", "black", "00FF7F");
    assertThatThrownBy(() -> Rgb.parse("fff")).hasMessageContaining("white, black or RRGGBB");
  }
}
