package org.madworkbench.metric;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.function.IntBinaryOperator;
import org.junit.jupiter.api.Test;

class ColourScreenTest {
  private static final int GRAY = 0x808080;

  /** Both have the luma of {@link #GRAY}, and they average to it. */
  private static final int PINK = 0xB26780;

  private static final int TEAL = 0x4E9980;

  @Test
  void findsAFaintCast() {
    assertThat(findsDamage((x, y) -> 0x877D80)).isTrue();
  }

  @Test
  void findsASmallRecolouredDetail() {
    assertThat(findsDamage((x, y) -> x >= 101 && x < 117 && y >= 123 && y < 139 ? PINK : GRAY))
        .isTrue();
  }

  @Test
  void findsFineColourStripesThatAverageToGray() {
    assertThat(findsDamage((x, y) -> x % 2 == 0 ? PINK : TEAL)).isTrue();
  }

  @Test
  void ignoresAChangeOfBrightness() {
    assertThat(findsDamage((x, y) -> 0xC0C0C0)).isFalse();
  }

  @Test
  void ignoresFaintColourNoise() {
    assertThat(findsDamage((x, y) -> (x + y) % 2 == 0 ? 0x847E80 : 0x7C8280)).isFalse();
  }

  private static boolean findsDamage(IntBinaryOperator distorted) {
    return ColourScreen.findsDamage(
        Pairs.of(Pairs.colour(301, 203, (x, y) -> GRAY), Pairs.colour(301, 203, distorted)));
  }
}
