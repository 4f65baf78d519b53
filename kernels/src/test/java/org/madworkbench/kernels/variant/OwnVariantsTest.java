package org.madworkbench.kernels.variant;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.madworkbench.kernels.runtime.ProgramSource;

class OwnVariantsTest {
  @TempDir Path folder;

  static List<Variant> builtIn() {
    return Variants.all();
  }

  @ParameterizedTest
  @MethodSource("builtIn")
  void aCopyOfABuiltInFileIsLaunchedAsThatVariant(Variant builtIn) {
    assertThat(Variant.own("copy.cl", ProgramSource.read(Variant.class, builtIn.file())).original())
        .isEqualTo(builtIn);
  }

  @Test
  void theLaunchLineDecidesAndAStrangerIsLaunchedPlainly() {
    assertThat(Variant.own("a.cl", "// launch: simd\n" + Variants.standard().text()).original())
        .hasToString("simd");
    assertThat(Variant.own("a.cl", "kernel void k() {}").original()).hasToString("multi-threaded");
  }

  @Test
  void aFileFromWindowsReadsAsPlainLines() throws IOException {
    Path file = Files.writeString(folder.resolve("a.cl"), "\ufeff// launch: simd\r\n// Mine.\r\n");
    assertThat(OwnVariants.read(file))
        .isEqualTo(Variant.own("a.cl", "// launch: simd\n// Mine.\n"));
    assertThat(OwnVariants.read(file).technique()).isEqualTo("Mine.");
  }

  @Test
  void aFileThatIsNoTextIsNamedAndPassedOver() throws IOException {
    Files.write(folder.resolve("binary.cl"), new byte[] {(byte) 0xff, 0});
    Files.writeString(folder.resolve("good.cl"), "");
    List<String> problems = new ArrayList<>();
    assertThat(new OwnVariants(folder).all(problems::add))
        .extracting(Variant::name)
        .containsExactly("good.cl");
    assertThat(problems).singleElement().asString().contains("binary.cl", "UTF-8");
  }

  @Test
  void renamingNeitherReplacesAFileNorLeavesTheFolder() throws IOException {
    Variant first = OwnVariants.read(Files.writeString(folder.resolve("a.cl"), "first"));
    Path second = Files.writeString(folder.resolve("b.cl"), "second");
    OwnVariants store = new OwnVariants(folder);
    assertThatThrownBy(() -> store.rename(first, "b")).hasMessageContaining("already have");
    assertThatThrownBy(() -> store.rename(first, "../c")).hasMessageContaining("cannot name");
    assertThat(second).hasContent("second");
    assertThat(folder.resolve(store.rename(first, " c.cl ")))
        .hasContent("first")
        .hasFileName("c.cl");
  }
}
