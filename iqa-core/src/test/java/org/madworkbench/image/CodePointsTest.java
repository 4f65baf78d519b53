package org.madworkbench.image;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Random;
import org.apache.commons.math3.linear.MatrixUtils;
import org.apache.commons.math3.linear.RealMatrix;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Against a plain statement of each space, from its chromaticities and its gamma. */
class CodePointsTest {
  private static final int PIXELS = 2000;

  @ParameterizedTest(name = "primaries {0}, transfer {1}")
  @CsvSource({
    "1, 8, 1, 0.64, 0.33, 0.30, 0.60, 0.15, 0.06",
    "5, 5, 2.8, 0.64, 0.33, 0.29, 0.60, 0.15, 0.06",
    "6, 8, 1, 0.63, 0.34, 0.31, 0.595, 0.155, 0.07",
    "9, 8, 1, 0.708, 0.292, 0.17, 0.797, 0.131, 0.046",
    "12, 17, 2.6, 0.68, 0.32, 0.265, 0.69, 0.15, 0.06"
  })
  void convertsDeepSamples(
      byte primaries,
      byte transfer,
      double gamma,
      double redX,
      double redY,
      double greenX,
      double greenY,
      double blueX,
      double blueY) {
    RealMatrix toSrgb =
        MatrixUtils.inverse(toXyz(0.64, 0.33, 0.30, 0.60, 0.15, 0.06))
            .multiply(toXyz(redX, redY, greenX, greenY, blueX, blueY));
    int[] stored = new Random(primaries).ints(3 * PIXELS, 0, 65536).toArray();
    byte[] cicp = PngWriter.chunk("cICP", new byte[] {primaries, transfer, 0, 1});
    byte[] file = new PngWriter(PIXELS, 1, 2, 16, false).write(stored, cicp);

    double[] converted = TestImages.samples(Pictures.decode(file, "a.png"), Rgb.WHITE);

    for (int i = 0; i < stored.length; i++) {
      double light = 0;
      for (int c = 0; c < 3; c++) {
        light += toSrgb.getEntry(i % 3, c) * Math.pow(stored[i - i % 3 + c] / 65535.0, gamma);
      }
      light = Math.max(0, Math.min(1, light));
      double encoded = light > 0.0031308 ? 1.055 * Math.pow(light, 1 / 2.4) - 0.055 : 12.92 * light;
      assertThat(converted[i]).isCloseTo(255 * encoded, within(0.3));
    }
  }

  /** Under D65. */
  private static RealMatrix toXyz(double... xy) {
    RealMatrix primaries = MatrixUtils.createRealMatrix(3, 3);
    for (int c = 0; c < 3; c++) {
      primaries.setColumn(
          c, new double[] {xy[2 * c], xy[2 * c + 1], 1 - xy[2 * c] - xy[2 * c + 1]});
    }
    double[] white = {0.3127, 0.3290, 0.3583};
    return primaries.multiply(
        MatrixUtils.createRealDiagonalMatrix(MatrixUtils.inverse(primaries).operate(white)));
  }
}
