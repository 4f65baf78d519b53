package org.madworkbench.image;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.nio.ByteBuffer;
import java.util.List;
import java.util.Random;
import java.util.function.DoubleUnaryOperator;
import org.junit.jupiter.api.Test;
import org.madworkbench.testing.Fixtures;

/** Every way of saying the same thing about colour gives the same pixels. */
class RgbSpaceTest {
  private static final int PIXELS = 3000;
  private static final int[] SAMPLES = new Random(1).ints(3 * PIXELS, 0, 256).toArray();
  private static final byte[] P3_CHRM =
      numbers("cHRM", 31270, 32900, 68000, 32000, 26500, 69000, 15000, 6000);

  private static Picture rgb(byte[]... chunks) {
    return Pictures.decode(new PngWriter(PIXELS, 1, 2, 8, false).write(SAMPLES, chunks), "a.png");
  }

  private static byte[] numbers(String type, int... values) {
    ByteBuffer data = ByteBuffer.allocate(4 * values.length);
    data.asIntBuffer().put(values);
    return PngWriter.chunk(type, data.array());
  }

  private static byte[] cicp(int primaries, int transfer) {
    return PngWriter.chunk("cICP", new byte[] {(byte) primaries, (byte) transfer, 0, 1});
  }

  /** A profile as other programs write one: with rounding of its own, and its curve as a table. */
  private static byte[] iccp(Primaries primaries, DoubleUnaryOperator curve) {
    Primaries rounded =
        new Primaries(primaries.colorants().stream().map(value -> value / 16 * 16).toList());
    ByteBuffer profile =
        ByteBuffer.allocate(3000).put(RgbSpace.of(rounded, TransferCurve.SRGB).toProfile());
    int table = profile.position();
    profile.put(TestImages.latin1("curv\0\0\0\0")).putInt(1024);
    for (int i = 0; i < 1024; i++) {
      profile.putShort((short) Math.round(65535 * curve.applyAsDouble(i / 1023.0)));
    }
    for (int tag = 3; tag < 6; tag++) {
      profile.putInt(136 + 12 * tag, table).putInt(140 + 12 * tag, profile.position() - table);
    }
    return PngWriter.chunk(
        "iCCP",
        TestImages.join(
            TestImages.latin1("p\0\0"), PngWriter.deflate(profile.putInt(0, 3000).array())));
  }

  private static DoubleUnaryOperator power(double gamma) {
    return x -> Math.pow(x, gamma);
  }

  private static double bt709(double x) {
    return x < 0.081 ? x / 4.5 : Math.pow((x + 0.099) / 1.099, 1 / 0.45);
  }

  private static void assertAllSame(Picture first, Picture... others) {
    for (Picture other : others) {
      TestImages.assertLooksLike(other, first, 0);
      assertThat(TestImages.light(other)).isEqualTo(TestImages.light(first));
    }
  }

  @Test
  void srgbsPrimariesWithGamma22OrTheVideoCurveAreSrgb() {
    assertAllSame(
        rgb(),
        rgb(numbers("gAMA", 45455)),
        rgb(
            numbers("gAMA", 45000),
            numbers("cHRM", 31269, 32899, 63999, 33001, 30000, 60000, 15000, 5999)),
        rgb(cicp(1, 4)),
        rgb(cicp(1, 1)),
        rgb(iccp(Primaries.BT709, power(2.2))),
        rgb(iccp(Primaries.BT709, RgbSpaceTest::bt709)));
  }

  @Test
  void otherSpacesAreTheSameInEveryForm() {
    assertAllSame(
        rgb(cicp(1, 8)), rgb(numbers("gAMA", 100000)), rgb(iccp(Primaries.BT709, power(1))));
    assertAllSame(rgb(cicp(12, 13)), rgb(P3_CHRM), rgb(iccp(Primaries.P3, Srgb::toLinear)));
    assertAllSame(
        rgb(cicp(12, 4)),
        rgb(P3_CHRM, numbers("gAMA", 45455)),
        rgb(iccp(Primaries.P3, power(563 / 256.0))));
    assertAllSame(rgb(cicp(9, 1)), rgb(iccp(Primaries.BT2020, RgbSpaceTest::bt709)));
  }

  @Test
  void gammaIsAppliedToColourAndGrayAlike() {
    byte[] gamma = numbers("gAMA", 55556);
    Picture gray =
        Pictures.decode(new PngWriter(3 * PIXELS, 1, 0, 8, false).write(SAMPLES, gamma), "a.png");
    double[] colours = TestImages.samples(rgb(gamma), Rgb.WHITE);
    double[] grays = TestImages.samples(gray, Rgb.WHITE);

    assertThat(gray.isGray()).isTrue();
    for (int i = 0; i < SAMPLES.length; i++) {
      assertThat(colours[i])
          .isCloseTo(255 * Srgb.fromLinear(Math.pow(SAMPLES[i] / 255.0, 1.8)), within(0.6))
          .isEqualTo(grays[3 * i]);
    }
  }

  @Test
  void outrankedAndSenselessChunksAreIgnored() {
    byte[] linear = numbers("gAMA", 100000);
    assertAllSame(
        rgb(),
        rgb(linear, P3_CHRM, PngWriter.chunk("sRGB", new byte[1])),
        rgb(linear, iccp(Primaries.BT709, Srgb::toLinear)),
        rgb(numbers("gAMA", 0), numbers("cHRM", new int[8])));
  }

  @Test
  void aLosslessJpegXlCopyIsExact() {
    TestImages.require(JxlDecoder.PROGRAM);
    for (String name : List.of("gamma18", "chrm-wide")) {
      assertAllSame(
          Pictures.read(Fixtures.reportedImage(name + ".png")),
          Pictures.read(Fixtures.reportedImage(name + "-lossless.jxl")));
    }
  }
}
