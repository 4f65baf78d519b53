package org.madworkbench.kernels.lab;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.madworkbench.io.InputException;
import org.madworkbench.kernels.runtime.Context;
import org.madworkbench.kernels.runtime.Device;
import org.madworkbench.kernels.runtime.TestDevices;
import org.madworkbench.kernels.variant.Variant;
import org.madworkbench.kernels.variant.Variants;
import org.madworkbench.mad.CellGrid;

class PrecompiledTest {
  private static final Variant PIPELINE = Variants.named("channel-1");

  @TempDir Path folder;

  @Test
  void anEmittedBinaryRunsOnlyAsItsOwnVariant() {
    List<String> report = new ArrayList<>();
    Programs.emit(TestDevices.get(), PIPELINE, folder, report::add);

    assertThat(report).hasSize(2).allMatch(line -> line.startsWith("wrote "));
    assertThat(folder.resolve("channel-1.cl"))
        .content()
        .contains("#define VARIANT channel_1")
        .doesNotContain("#include");
    Programs binary = Programs.precompiled(folder.resolve("channel-1.bin"));
    assertThat(run(PIPELINE, binary).failure()).isEmpty();
    assertThat(run(Variants.named("channel-2"), binary).failure().orElseThrow())
        .contains("no such kernel");
  }

  @Test
  void aCutOffBinaryNeverReachesTheDriver() throws IOException {
    Programs.emit(TestDevices.get(), PIPELINE, folder, line -> {});
    Path file = folder.resolve("channel-1.bin");
    byte[] whole = Files.readAllBytes(file);
    for (int length : List.of(9, 30, whole.length - 1)) {
      Files.write(file, Arrays.copyOf(whole, length));
      assertThatThrownBy(() -> Programs.precompiled(file))
          .isInstanceOf(InputException.class)
          .hasMessageContainingAll("channel-1.bin", "cut off");
    }
  }

  @Test
  void aFileThatIsNoProgramIsNamed() throws IOException {
    Path file = Files.writeString(folder.resolve("notes.aocx"), "Not a program. ".repeat(20));
    assertThat(run(PIPELINE, Programs.precompiled(file)).failure().orElseThrow())
        .contains("notes.aocx");

    Files.writeString(file, "");
    assertThatThrownBy(() -> Programs.precompiled(file))
        .isInstanceOf(InputException.class)
        .hasMessageContaining("empty");
  }

  private static Trial run(Variant variant, Programs programs) {
    Device device = TestDevices.get();
    try (Context context = device.open()) {
      Samples samples = new Samples(Workload.synthetic(new CellGrid(40, 40)));
      return new TestBench(context, programs, samples, Duration.ofMillis(1))
          .run(variant, variant.defaults(device));
    }
  }
}
