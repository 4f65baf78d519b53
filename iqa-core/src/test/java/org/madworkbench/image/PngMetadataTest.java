package org.madworkbench.image;

import static org.assertj.core.api.Assertions.assertThat;
import static org.madworkbench.image.TestImages.latin1;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PngMetadataTest {
  /** An EXIF block whose one entry is orientation 6. */
  private static final byte[] TEXT =
      latin1(
          "\nexif\n      32\n4578696600004d4d002a000000080001011200030000\n00010006000000000000\n");

  private static int width(String type, String opening, byte[] text) {
    byte[] chunk = PngWriter.chunk(type, TestImages.join(latin1(opening), text));
    return Pictures.decode(new PngWriter(3, 2, 0, 8, false).write(new int[6], chunk), "a").width();
  }

  @ParameterizedTest
  @ValueSource(strings = {"Raw profile type exif", "Raw profile type APP1"})
  void findsTheOrientationInEveryKindOfText(String keyword) {
    assertThat(width("tEXt", keyword + "\0", TEXT)).isEqualTo(2);
    assertThat(width("zTXt", keyword + "\0\0", PngWriter.deflate(TEXT))).isEqualTo(2);
    assertThat(width("iTXt", keyword + "\0\0\0en\0EXIF\0", TEXT)).isEqualTo(2);
    assertThat(width("iTXt", keyword + "\0\1\0\0\0", PngWriter.deflate(TEXT))).isEqualTo(2);
  }

  @Test
  void showsTheImageAsStoredIfTheTextIsUnreadable() {
    assertThat(width("tEXt", "Raw profile type exif\0", latin1("\nexif\n 4\nnot hex")))
        .isEqualTo(3);
    assertThat(width("zTXt", "Raw profile type exif\0\0", TEXT)).isEqualTo(3);
  }
}
