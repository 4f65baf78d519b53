package org.madworkbench.metric;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.madworkbench.image.Luma;

class MetricsTest {
  @Test
  void psnrAveragesOverAllThreeChannels() {
    // One of six samples is off by 255, so the peak is six times the mean squared error.
    ImagePair pair =
        Pairs.of(Pairs.colour(2, 1, (x, y) -> 0), Pairs.colour(2, 1, (x, y) -> x * 0xFF0000));
    assertThat(Metrics.PSNR.measure(pair)).isCloseTo(10 * Math.log10(6), within(1e-12));
  }

  @Test
  void psnrKeepsFractions() {
    ImagePair pair =
        Pairs.of(
            OpaqueImage.of(Luma.of(1, 1, new double[] {10})),
            OpaqueImage.of(Luma.of(1, 1, new double[] {10.255})));
    assertThat(Metrics.PSNR.measure(pair)).isCloseTo(60, within(1e-9));
  }

  @Test
  void ssimOfFlatImagesIsItsLuminanceTerm() {
    double luminance = (2 * 100 * 110 + 6.5025) / (100 * 100 + 110 * 110 + 6.5025);
    ImagePair pair =
        Pairs.of(Pairs.gray(161, 161, (x, y) -> 100), Pairs.gray(161, 161, (x, y) -> 110));
    assertThat(Metrics.SSIM.measure(pair)).isCloseTo(luminance, within(1e-6));
    assertThat(Metrics.MS_SSIM.measure(pair)).isCloseTo(Math.pow(luminance, 0.1333), within(1e-6));
  }

  @Test
  void gmsdOfOneBrightCorner() {
    // Halved, the image is [30 0; 0 0]. Its squared gradients are 0, 100, 100 and 200.
    ImagePair pair =
        Pairs.of(
            Pairs.gray(4, 4, (x, y) -> 0), Pairs.gray(4, 4, (x, y) -> x < 2 && y < 2 ? 30 : 0));
    double edge = 170.0 / 270;
    double corner = 170.0 / 370;
    double sum = 1 + 2 * edge + corner;
    double squares = 1 + 2 * edge * edge + corner * corner;
    assertThat(Metrics.GMSD.measure(pair))
        .isCloseTo(Math.sqrt((squares - sum * sum / 4) / 3), within(1e-12));
  }

  @Test
  void deltaEOfBlackAgainstWhiteIsAHundred() {
    ImagePair half = Pairs.of(Pairs.gray(2, 1, (x, y) -> 0), Pairs.gray(2, 1, (x, y) -> 255 * x));
    assertThat(Metrics.DELTA_E.measure(half)).isCloseTo(50, within(1e-4));
  }

  /** From Sharma, Wu and Dalal's test data, with the cases on either side of opposite hues. */
  @ParameterizedTest
  @CsvSource({
    "50, 2.6772, -79.7751, 50, 0, -82.7485, 2.0425",
    "50, 0, 0, 50, -1, 2, 2.3669",
    "50, 2.49, -0.001, 50, -2.49, 0.0009, 7.1792",
    "50, 2.49, -0.001, 50, -2.49, 0.0010, 7.1792",
    "50, 2.49, -0.001, 50, -2.49, 0.0011, 7.2195",
    "50, -0.001, 2.49, 50, 0.0010, -2.49, 4.8045",
    "50, -0.001, 2.49, 50, 0.0011, -2.49, 4.7461",
    "50, 2.5, 0, 73, 25, -18, 27.1492",
    "60.2574, -34.0099, 36.2677, 60.4626, -34.1751, 39.4387, 1.2644"
  })
  void ciede2000MatchesPublishedPairs(
      double l1, double a1, double b1, double l2, double a2, double b2, double expected) {
    assertThat(new Lab(l1, a1, b1).difference(new Lab(l2, a2, b2)))
        .isCloseTo(expected, within(6e-5));
    assertThat(new Lab(l2, a2, b2).difference(new Lab(l1, a1, b1)))
        .isCloseTo(expected, within(6e-5));
  }

  @Test
  void ciede2000MatchesThePlainFormulaOnRandomColours() {
    Random random = new Random(1);
    for (int i = 0; i < 20_000; i++) {
      Lab p = Lab.ofSrgb(random.nextInt(256), random.nextInt(256), random.nextInt(256));
      Lab q = Lab.ofSrgb(random.nextInt(256), random.nextInt(256), random.nextDouble(255));
      double expected = PlainMetrics.ciede2000(p, q);
      assertThat(p.difference(q)).isCloseTo(expected, within(3e-5 * expected));
    }
  }

  /** The sizes are odd and even, and reach past one strip and past one tile. */
  @ParameterizedTest
  @CsvSource({
    "11,11,0",
    "12,139,0",
    "523,13,0",
    "1041,17,0",
    "161,163,0",
    "178,270,0",
    "171,165,240"
  })
  void lumaMetricsMatchThePlainFormulas(int width, int height, int floor) {
    Random random = new Random(width);
    double[] first = random.doubles((long) width * height, floor, 250).toArray();
    double[] second = new double[first.length];
    for (int i = 0; i < first.length; i++) {
      second[i] = first[i] + random.nextDouble(Math.min(60, 255 - first[i]));
    }
    Luma reference = Luma.of(width, height, first);
    Luma distorted = Luma.of(width, height, second);
    ImagePair pair = Pairs.of(OpaqueImage.of(reference), OpaqueImage.of(distorted));

    assertThat(Metrics.SSIM.measure(pair))
        .isCloseTo(PlainMetrics.ssim(reference, distorted)[0], within(1e-5));
    assertThat(Metrics.GMSD.measure(pair))
        .isCloseTo(PlainMetrics.gmsd(reference, distorted), within(1e-6));
    if (Math.min(width, height) >= Metrics.MS_SSIM.minimumSide()) {
      assertThat(Metrics.MS_SSIM.measure(pair))
          .isCloseTo(PlainMetrics.msSsim(reference, distorted), within(1e-5));
    }
  }

  /** Single precision is at its weakest where a large, even difference has no variance. */
  @Test
  void ssimHoldsItsPrecisionOnFlatImagesOfAnyLevels() {
    for (int a = 0; a <= 255; a += 5) {
      for (int b = 0; b <= 255; b += 3) {
        int first = a;
        int second = b;
        ImagePair pair =
            Pairs.of(Pairs.gray(11, 11, (x, y) -> first), Pairs.gray(11, 11, (x, y) -> second));
        double expected = (2.0 * a * b + 6.5025) / (a * a + b * b + 6.5025);
        assertThat(Metrics.SSIM.measure(pair)).as("%d, %d", a, b).isCloseTo(expected, within(1e-4));
      }
    }
  }

  @Test
  void listsAreReadLenientlyAndPutInColumnOrder() {
    assertThat(Selection.parse("MS-SSIM, mad,psnr,mad").metrics())
        .map(Metric::name)
        .containsExactly("mad", "mad_detection", "mad_appearance", "psnr", "ms_ssim");
    assertThat(Selection.parse("all")).isEqualTo(Selection.whereTheyFit(Metrics.ALL));
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Selection.parse("psnr,vmaf"))
        .withMessageContainingAll("vmaf", "delta_e");
  }

  @Test
  void aBandStartsAtItsLowerLimit() {
    assertThat(List.of(0.0, 4.99, 5.0, 30.0, 65.0, 95.0, 400.0))
        .map(mad -> MadBand.of(mad).word())
        .containsExactly(
            "imperceptible", "imperceptible", "slight", "noticeable", "strong", "severe", "severe");
  }
}
