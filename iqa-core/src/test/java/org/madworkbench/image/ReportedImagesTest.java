package org.madworkbench.image;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;
import org.madworkbench.io.InputException;
import org.madworkbench.metric.Metric;
import org.madworkbench.metric.Metrics;
import org.madworkbench.score.Score;
import org.madworkbench.score.Scorer;
import org.madworkbench.testing.Fixtures;

/** Files that release 0.1.0 got wrong. Each stands for a kind of fault. */
class ReportedImagesTest {
  private static Picture read(String name) {
    TestImages.requireDecoder(name);
    return Pictures.read(Fixtures.reportedImage(name));
  }

  private static double bound(String text) {
    return text.equals("inf") ? Double.POSITIVE_INFINITY : Double.parseDouble(text);
  }

  @ParameterizedTest(name = "{1}: {5}")
  @CsvFileSource(resources = "/reported-images/expected.csv", numLinesToSkip = 1)
  void scoresInItsRange(
      String reference, String distorted, String column, String least, String most, String why) {
    Metric metric =
        Metrics.withParts(Metrics.ALL).stream()
            .filter(each -> each.name().equals(column))
            .findFirst()
            .orElseThrow();

    Score score = new Scorer().withMetrics(List.of(metric)).score(read(reference), read(distorted));

    assertThat(score.value(metric)).as(why).isBetween(bound(least), bound(most));
  }

  @Test
  void aDefaultImageOutsideTheAnimationIsNeverShown() {
    Picture animation = read("apng-hidden-default.png");

    TestImages.assertLooksLike(animation, read("chelsea.png"), 0);
    try (Playback playback = animation.play()) {
      assertThat(playback.count()).isEqualTo(2);
    }
  }

  @Test
  void anUnreadCompressionIsNamedWithARemedy() {
    assertThatThrownBy(() -> read("tiff-zstd.tif"))
        .isInstanceOf(InputException.class)
        .hasMessageEndingWith(
            "tiff-zstd.tif: TIFF with Zstandard (ZSTD) compression is not supported: save the image as PNG");
  }

  /** Both are coded from the same samples, so only rounding may part them. */
  @Test
  void lossyJpegXlKeepsGamma22AsSrgbWhetherItIsAProfileOrANumber() {
    TestImages.assertLooksLike(read("gamma22-profile-lossy.jxl"), read("gamma22-lossy.jxl"), 1);
  }
}
