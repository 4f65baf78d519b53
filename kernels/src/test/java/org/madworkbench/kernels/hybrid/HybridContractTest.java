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
import org.madworkbench.mad.MadEngine;
import org.madworkbench.mad.MadEngineContract;

/**
 * The engine contract, once for each variant. Maven reports each by its place in the list, from 1.
 */
@ParameterizedClass(name = "{0}")
@MethodSource("org.madworkbench.kernels.variant.Variants#names")
class HybridContractTest extends MadEngineContract {
  @Parameter String variant;
  private String opened;

  @Override
  protected MadEngine open() {
    opened = variant;
    return HybridEngine.open(OptionalInt.of(TestDevices.get().index()), Optional.of(variant), 2);
  }

  @AfterParameterizedClassInvocation
  void closeThisVariant() {
    closeEngine();
  }

  /** One instance of this class serves every variant, so an engine could outlive its turn. */
  @Test
  void theEngineUnderTestHasThisVariant() {
    engine();

    assertThat(opened).isEqualTo(variant);
  }
}
