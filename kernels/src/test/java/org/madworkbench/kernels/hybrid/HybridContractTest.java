package org.madworkbench.kernels.hybrid;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalInt;
import org.junit.jupiter.api.Nested;
import org.junit.jupiter.api.Test;
import org.madworkbench.kernels.runtime.TestDevices;
import org.madworkbench.kernels.variant.Variants;
import org.madworkbench.mad.MadEngine;
import org.madworkbench.mad.MadEngineContract;

/** The engine contract, once for each variant, which a nested class names. */
class HybridContractTest {
  abstract static class OfVariant extends MadEngineContract {
    @Override
    protected MadEngine open() {
      return HybridEngine.open(
          OptionalInt.of(TestDevices.get().index()), Optional.of(variantOf(getClass())), 2);
    }
  }

  private static String variantOf(Class<?> test) {
    return test.getSimpleName().replaceAll("(?<=.)([A-Z0-9])", "-$1").toLowerCase(Locale.ROOT);
  }

  @Test
  void coversEveryVariant() {
    assertThat(
            Arrays.stream(HybridContractTest.class.getDeclaredClasses())
                .filter(test -> test.isAnnotationPresent(Nested.class))
                .map(HybridContractTest::variantOf))
        .containsExactlyInAnyOrderElementsOf(Variants.names());
  }

  @Nested
  class MultiThreaded extends OfVariant {}

  @Nested
  class Simd extends OfVariant {}

  @Nested
  class ComputeUnits extends OfVariant {}

  @Nested
  class Unrolled4 extends OfVariant {}

  @Nested
  class Unrolled8 extends OfVariant {}

  @Nested
  class Unrolled extends OfVariant {}

  @Nested
  class SingleTask extends OfVariant {}

  @Nested
  class SingleTaskUnrolled extends OfVariant {}

  @Nested
  class Channel1 extends OfVariant {}

  @Nested
  class Channel2 extends OfVariant {}

  @Nested
  class Channel3 extends OfVariant {}

  @Nested
  class Channel4 extends OfVariant {}

  @Nested
  class Tiled extends OfVariant {}
}
