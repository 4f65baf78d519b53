package org.madworkbench.kernels.lab;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.madworkbench.kernels.runtime.CompilerMessage;
import org.madworkbench.kernels.runtime.Context;
import org.madworkbench.kernels.runtime.Device;
import org.madworkbench.kernels.runtime.TestDevices;
import org.madworkbench.kernels.variant.Variant;
import org.madworkbench.kernels.variant.Variants;
import org.madworkbench.mad.CellGrid;

/** Sound and faulty sources of a user's. None hangs or crashes, so they run in this process. */
class OwnKernelTest {
  private static final Workload WORKLOAD = Workload.synthetic(new CellGrid(64, 48));

  @ParameterizedTest
  @ValueSource(
      strings = {
        "simd",
        "compute-units",
        "single-task-unrolled",
        "channel-2",
        "channel-4",
        "tiled"
      })
  void theTextOfABuiltInVariantRunsAsAUsersOwn(String name) {
    EditCheck check = check(Variants.named(name).text());
    assertThat(check.variant().original()).isEqualTo(Variants.named(name));
    assertThat(check.verdict()).startsWith("It agrees with Java. Its kernel").contains(name + "'s");
    assertThat(check.duel().orElseThrow().challenger().wall().runs())
        .isGreaterThanOrEqualTo(Duel.FEWEST_ROUNDS);
  }

  @Test
  void aKernelMayHaveANameOfItsOwn() {
    assertThat(
            check(Variants.named("unrolled").text().replace("VARIANT", "mine")).trial().failure())
        .isEmpty();
  }

  @Test
  void aWrongEditGetsNoTimeAndNoDuel() {
    EditCheck check = check(Variants.standard().text().replace("1.5f * shift", "1.4f * shift"));
    assertThat(check.verdict()).startsWith("skewness in cell");
    assertThat(check.trial().time()).isEmpty();
    assertThat(check.duel()).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "void broken() { int a = nothing; }",
        "#include \"absent.h\"",
        "// launch: tilted"
      })
  void anErrorPointsAtItsLine(String fault) {
    String text = "#include \"moments.cl\"\n#line 70 \"other.cl\"\n\n" + fault + "\n";
    String log = check(text).trial().build().orElseThrow().log();
    assertThat(
            CompilerMessage.in(log, "my \"own\".cl").stream()
                .filter(CompilerMessage::isError)
                .flatMapToInt(error -> error.line().stream()))
        .as(log)
        .containsExactly(4);
  }

  private static EditCheck check(String text) {
    Device device = TestDevices.get();
    Variant own = Variant.own("my \"own\".cl", text);
    try (Context context = device.open()) {
      return EditCheck.run(context, own, own.defaults(device), WORKLOAD, Duration.ofMillis(2));
    }
  }
}
