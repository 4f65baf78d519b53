package org.madworkbench.app.ui.compare.model;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.madworkbench.testing.Fixtures;

class ReferenceChoiceTest {
  @TempDir Path folder;

  @ParameterizedTest
  @ValueSource(strings = {"dst.png", "dst.bmp", "dst.ppm", "dst-lzw.tif", "dst-lossless.webp"})
  void aLosslessFileComesBeforeALargerLossyOne(String name) throws IOException {
    Source lossless = input(name);

    assertThat(
            ReferenceChoice.among(
                List.of(
                    padded("dst.jpg"),
                    lossless,
                    padded("dst-lossy.webp"),
                    padded("dst-really-jpeg.png"))))
        .isEqualTo(new ReferenceChoice(lossless, "the only lossless file"));
  }

  @Test
  void sizeDecidesAmongFilesOfOneKind() throws IOException {
    Source jpeg = padded("dst.jpg");

    assertThat(
            ReferenceChoice.among(
                List.of(input("dst-lossy.webp"), jpeg, input("empty.png"), input("absent.png"))))
        .isEqualTo(new ReferenceChoice(jpeg, "the largest file"));
    assertThat(ReferenceChoice.among(List.of(input("dst.png"), input("dst.bmp"), jpeg)))
        .isEqualTo(new ReferenceChoice(input("dst.bmp"), "the largest lossless file"));
  }

  private static Source input(String name) {
    return new Source.OnDisk(Fixtures.input(name));
  }

  private Source padded(String name) throws IOException {
    return new Source.OnDisk(
        Files.write(
            folder.resolve(name),
            Arrays.copyOf(Files.readAllBytes(Fixtures.input(name)), 2_000_000)));
  }
}
