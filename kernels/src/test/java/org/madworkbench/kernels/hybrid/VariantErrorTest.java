package org.madworkbench.kernels.hybrid;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.madworkbench.image.Luma;
import org.madworkbench.kernels.variant.Batch;
import org.madworkbench.mad.TestImages;

final class VariantErrorTest {
  private final Luma photograph = TestImages.conformance("chelsea.png");

  @Test
  void onlyLargeVariedImagesAverageTheRoundingAway() {
    Luma stripes = TestImages.draw(451, 300, (x, y) -> x % 7 * 30);
    Luma ramp = TestImages.draw(451, 300, (x, y) -> x / 4 + y / 4);
    Luma small = TestImages.waves(96, 96, 1);

    assertThat(VariantError.of(photograph, photograph)).isLessThan(Batch.APPEARANCE_ERROR);
    assertThat(List.of(stripes, ramp, small))
        .allMatch(image -> VariantError.of(photograph, image) == Batch.APPEARANCE_ERROR);
  }
}
