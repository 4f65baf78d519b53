package org.madworkbench.image;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.awt.color.ColorSpace;
import java.awt.color.ICC_Profile;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.madworkbench.testing.Fixtures;

class WideColourTest {
  /** Display P3's red in linear sRGB, from the chromaticities of the two standards. */
  private static final float[] P3_RED = {1.2249f, -0.0421f, -0.0196f};

  private static final RgbSpace P3 = RgbSpace.of(Primaries.P3, TransferCurve.SRGB);

  private static float[] colourAt(Picture picture, int x, int y) {
    float[][] rgb = new float[3][1];
    picture.linear().read(y, x, 1, rgb);
    return new float[] {rgb[0][0], rgb[1][0], rgb[2][0]};
  }

  /** One row of red at these alphas. */
  private static Stored red(int maximum, int... alphas) throws Refusal {
    Pixels pixels = Pixels.blank(alphas.length, 1, Pixels.RGB, true, maximum);
    pixels.setRow(
        0, IntStream.of(alphas).flatMap(alpha -> IntStream.of(maximum, 0, 0, alpha)).toArray());
    return new Stored(pixels);
  }

  @Test
  void codePointsAndProfilesKeepTheirGamut() throws Refusal {
    for (Stored stored :
        List.of(red(255, 255).space(P3), red(1023, 1023, 3).profile(P3.toProfile()))) {
      Picture picture = stored.toPicture();

      assertThat(colourAt(picture, 0, 0)).containsExactly(P3_RED, within(5e-4f));
      assertThat(picture.toBufferedImage().getRGB(0, 0)).isEqualTo(0xFFFF0000);
    }
  }

  @Test
  void wideColoursAreTurnedAndCompositedLikeTheOthers() throws Refusal {
    Picture picture =
        red(255, 255, 0, 51).space(P3).orientation(Orientation.ANTICLOCKWISE).toPicture();

    assertThat(colourAt(picture, 0, 2)).containsExactly(P3_RED, within(5e-4f));
    assertThat(colourAt(picture, 0, 1)).containsExactly(1, 1, 1);
    assertThat(colourAt(picture.over(Rgb.BLACK), 0, 1)).containsExactly(0, 0, 0);
    // A fifth of 1.0931, which is 1.2249 encoded, is 0.2186, and that decodes to 0.0392.
    assertThat(colourAt(picture.over(Rgb.BLACK), 0, 0)[0]).isCloseTo(0.0392f, within(2e-4f));
  }

  /** Little CMS is the other implementation here. The files have curves and tables of each kind. */
  @Test
  void clippedAgainEveryKindOfFileHasItsSrgbPixels() {
    int wideFiles = 0;
    for (List<String> row : Fixtures.rows(TestImages.kind("expected.csv"))) {
      if (row.get(0).matches(".*\\.(png|jpg|tif)") && !row.get(0).startsWith("refused")) {
        Picture picture = Pictures.read(TestImages.kind(row.get(0)));
        wideFiles += !picture.hasTransparency() && leavesSrgb(picture, row.get(0)) ? 1 : 0;
      }
    }
    assertThat(wideFiles).isGreaterThan(1);
  }

  private static boolean leavesSrgb(Picture picture, String name) {
    double[][] levels = new double[3][picture.width()];
    boolean leaves = false;
    for (int y = 0; y < picture.height(); y++) {
      picture.readRow(y, levels[0], levels[1], levels[2]);
      for (int x = 0; x < picture.width(); x++) {
        float[] linear = colourAt(picture, x, y);
        for (int c = 0; c < 3; c++) {
          double clipped = Math.max(0, Math.min(1, linear[c]));
          assertThat(clipped).as(name).isCloseTo(Srgb.toLinear(levels[c][x] / 255), within(0.012));
          leaves |= Math.abs(clipped - linear[c]) > 0.01;
        }
      }
    }
    return leaves;
  }

  @Test
  void lossyJpegXlWithAProfileKeepsItsGamut() {
    TestImages.require(JxlDecoder.PROGRAM);

    assertThat(leavesSrgb(Pictures.read(TestImages.kind("profile-xyb.jxl")), "XYB")).isTrue();
  }

  @Test
  void everyFrameKeepsItsGamut() {
    byte[] file =
        new ApngWriter()
            .add(ApngWriter.flat(2, 2, -1), 50)
            .add(ApngWriter.flat(2, 2, 0xFFFF0000), 50)
            .bytes();
    byte[] cicp = PngWriter.chunk("cICP", new byte[] {12, 13, 0, 1});

    Picture animation = Pictures.decode(TestImages.insert(file, PngWriter.AFTER_HEADER, cicp), "a");

    assertThat(colourAt(animation.frame(1), 0, 0)).containsExactly(P3_RED, within(5e-4f));
  }

  @Test
  void aProfileOfTablesKeepsItsGamutToo() throws Refusal {
    // Java's Photo CD profile is made of tables, and its gamut is far wider than sRGB's.
    ByteBuffer profile = ByteBuffer.wrap(ICC_Profile.getInstance(ColorSpace.CS_PYCC).getData());
    profile.putInt(ICC_Profile.icHdrColorSpace, ICC_Profile.icSigRgbData);
    Pixels pixels = Pixels.blank(2, 1, Pixels.RGB, false, 255);
    pixels.setRow(0, new int[] {100, 156, 137, 100, 156, 70});

    assertThat(leavesSrgb(new Stored(pixels).profile(profile.array()).toPicture(), "Photo CD"))
        .isTrue();
  }
}
