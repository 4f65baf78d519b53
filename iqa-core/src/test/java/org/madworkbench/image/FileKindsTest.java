package org.madworkbench.image;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.madworkbench.io.InputException;

/** Small files of every kind, against what other programs make of them. */
class FileKindsTest {
  @ParameterizedTest(name = "{0}")
  @CsvFileSource(resources = "/kinds/expected.csv", numLinesToSkip = 1)
  void givesTheExpectedPixelsAndNote(String file, String expected, double tolerance, String note) {
    TestImages.requireDecoder(file);
    Picture wanted = Pictures.read(TestImages.kind("expected/" + expected));
    byte[] content = TestImages.bytes(TestImages.kind(file));

    Picture picture = Pictures.decode(content, file);

    TestImages.assertLooksLike(picture, wanted, tolerance);
    assertThat(picture.isEightBit()).isEqualTo(wanted.isEightBit());
    assertThat(picture.hasTransparency()).isEqualTo(wanted.hasTransparency());
    if (note.isEmpty()) {
      assertThat(picture.notes()).isEmpty();
    } else {
      assertThat(picture.notes()).filteredOn(written -> written.contains(note)).hasSize(1);
    }
    assertThat(content).as("the caller's bytes").isEqualTo(TestImages.bytes(TestImages.kind(file)));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "profile.tif",
        "profile-8-in-16.tif",
        "profile.bmp",
        "profile.webp",
        "profile.avif",
        "profile.jxl",
        "profile.jp2"
      })
  void appliesAProfileIdenticallyInEveryFormat(String file) {
    TestImages.requireDecoder(file);
    TestImages.assertLooksLike(
        Pictures.read(TestImages.kind(file)), Pictures.read(TestImages.kind("profile.png")), 0);
  }

  @ParameterizedTest(name = "{0}")
  @CsvSource({
    "hdr.tif, only 0..1 has a defined score",
    "nan.tif, sample is NaN",
    "signed.tif, signed",
    "lab.tif, Lab",
    "preview.tif, camera raw",
    "pq.png, HDR",
    "pq-profile.png, HDR",
    "pq.avif, HDR",
    "hlg.avif, HDR",
    "pq.jxl, HDR",
    "float.jxl, HDR",
    "hdr.pfm, HDR",
    "radiance.hdr, HDR",
    "cut-profile.png, colour profile is damaged",
    "12-bit.jpg, 12-bit JPEG",
    "lossless.jpg, lossless"
  })
  void refusesWhatHasNoDefinedResult(String name, String reason) {
    TestImages.requireDecoder(name);
    byte[] content = TestImages.bytes(TestImages.kind("refused/" + name));

    assertThatThrownBy(() -> Pictures.decode(content, "image"))
        .isInstanceOf(InputException.class)
        .hasMessageStartingWith("image: ")
        .hasMessageContaining(reason);
  }

  @Test
  void decodesOnManyThreadsAtOnce() {
    List<String> names =
        List.of(
            "profile.jpg",
            "ycck-profile.jpg",
            "tiled.tif",
            "alpha-lossy.webp",
            "animated.gif",
            "p3.png");
    List<Picture> alone = names.stream().map(TestImages::kind).map(Pictures::read).toList();

    IntStream.range(0, 240)
        .parallel()
        .map(i -> i % names.size())
        .forEach(
            i ->
                TestImages.assertLooksLike(
                    Pictures.read(TestImages.kind(names.get(i))), alone.get(i), 0));
  }
}
