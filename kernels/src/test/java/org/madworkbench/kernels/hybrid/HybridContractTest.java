package org.madworkbench.kernels.hybrid;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Optional;
import java.util.OptionalInt;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.AfterParameterizedClassInvocation;
import org.junit.jupiter.params.Parameter;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.MethodSource;
import org.madworkbench.kernels.runtime.TestDevices;
import org.madworkbench.kernels.variant.Variants;
import org.madworkbench.mad.Detail;
import org.madworkbench.mad.GeneratedPair;
import org.madworkbench.mad.MadEngine;
import org.madworkbench.mad.MadEngineContract;
import org.madworkbench.mad.TestImages;

/**
 * The engine contract, once for each variant. Maven reports each by its place in the list, from 1.
 */
@ParameterizedClass(name = "{0}")
@MethodSource("org.madworkbench.kernels.variant.Variants#names")
class HybridContractTest extends MadEngineContract {
  private static final String STAGE = "(_control|_reader|_statistics|_writer)?";

  @Parameter String variant;

  @Override
  protected MadEngine open() {
    return HybridEngine.open(OptionalInt.of(TestDevices.get().index()), Optional.of(variant), 2);
  }

  /**
   * The variants differ only in the order of their sums, so the default one stands for the rest.
   */
  @Override
  protected int generatedPairs() {
    return variant.equals(Variants.standard().name())
        ? super.generatedPairs()
        : GeneratedPair.KINDS;
  }

  @AfterParameterizedClassInvocation
  void closeThisVariant() {
    closeEngine();
  }

  /** A pipeline's kernels are named after the variant and their stage. */
  @Test
  void runsThisVariantsKernelsAndNoOthers() {
    engine().score(TestImages.waves(64, 64, 1), TestImages.waves(64, 64, 2), Detail.SCORES);

    assertThat(((HybridEngine) engine()).kernelNames())
        .isNotEmpty()
        .allMatch(name -> name.matches(variant.replace('-', '_') + STAGE), "of " + variant);
  }
}
