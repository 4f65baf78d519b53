package org.madworkbench.image;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Arrays;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The image has a run for every code word in both colours, and rows that change at every pixel. */
class TiffFaxTileTest {
  @ParameterizedTest
  @ValueSource(
      strings = {
        "modified-huffman.tif",
        "t4-1d.tif",
        "t4-2d-fill-reversed.tif",
        "t6-tiles-bigtiff.tif"
      })
  void readsWhatOtherProgramsWrite(String name) {
    TestImages.assertLooksLike(
        Pictures.read(TestImages.resource("fax/" + name)),
        Pictures.read(TestImages.resource("fax/runs.png")),
        0);
  }

  @Test
  void refusesDataThatIsNoFax() {
    byte[] file = TestImages.bytes(TestImages.resource("fax/t4-1d.tif"));
    Arrays.fill(file, 200, 210, (byte) 0);

    assertThatThrownBy(() -> Pictures.decode(file, "a.tif"))
        .hasMessage("a.tif: the file is damaged: its fax data cannot be decoded");
  }
}
