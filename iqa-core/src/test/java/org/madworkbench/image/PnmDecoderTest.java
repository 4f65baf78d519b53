package org.madworkbench.image;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PnmDecoderTest {
  private static Picture decode(String file) {
    return Pictures.decode(TestImages.latin1(file), "a.pnm");
  }

  private static double[] firstRow(String file) {
    Luma luma = decode(file).luma();
    double[] row = new double[luma.width()];
    luma.readRow(0, row);
    return row;
  }

  @Test
  void scalesByTheFilesOwnMaximum() {
    assertThat(firstRow("P2 3 1 100 0 50 100\n")).containsExactly(0, 127.5, 255);
    assertThat(firstRow("P5 3 1 100\n\0\62\144")).containsExactly(0, 127.5, 255);
    assertThat(firstRow("P5 2 1 1023\n\0\1\3\377")).containsExactly(255.0 / 1023, 255);
    assertThat(firstRow("P5 2 1 15\n\1\17")).containsExactly(17, 255);
    assertThat(decode("P2 1 1 100 50\n").notes())
        .containsExactly("samples up to 100 scaled to 0..255");
  }

  @ParameterizedTest
  @ValueSource(ints = {255, 510, 1000, 1023, 4095, 65535})
  void findsEightBitValuesAtAnyDepth(int maximum) {
    StringBuilder file = new StringBuilder("P2 256 1 " + maximum + "\n");
    for (int level = 0; level < 256; level++) {
      file.append(Math.round(level * maximum / 255.0)).append('\n');
    }

    assertThat(decode(file.toString()).luma()).isInstanceOf(Luma.EightBit.class);
    assertThat(firstRow(file.toString()))
        .containsExactly(IntStream.range(0, 256).asDoubleStream().toArray());
  }

  @Test
  void takesOneForBlackInBitmapsButNotInPam() {
    assertThat(firstRow("P1 3 1\n10 1")).containsExactly(0, 255, 0);
    assertThat(firstRow("P4 3 1\n\240")).containsExactly(0, 255, 0);
    assertThat(
            firstRow(
                "P7\nWIDTH 2\nHEIGHT 1\nDEPTH 1\nMAXVAL 1\nTUPLTYPE BLACKANDWHITE\nENDHDR\n\0\1"))
        .containsExactly(0, 255);
  }

  @Test
  void tellsCommentsAndSpaceFromSamplesThatLookLikeThem() {
    assertThat(firstRow("P5\n# made by\r\n3 1 # size\n255\n\n# ")).containsExactly('\n', '#', ' ');
  }

  @Test
  void readsAHeaderWithWindowsLineEnds() {
    assertThat(firstRow("P5\r\n2 1\r\n255\r\nab")).containsExactly('a', 'b');
    assertThat(firstRow("P5\r2 1\r255\r\na")).containsExactly('\n', 'a');
  }

  @Test
  void readsPlainSamplesWithNoFinalLineEndIfNoDigitCanBeMissing() {
    assertThat(firstRow("P2 2 1 255 7 26")).containsExactly(7, 26);
    assertThatThrownBy(() -> decode("P2 2 1 255 7 25")).hasMessageContaining("cut off");
  }

  @Test
  void readsHeadersThatTheLibraryWouldNot() {
    assertThat(firstRow("P5 2 1 1\n\0\1")).containsExactly(0, 255);
    assertThat(
            firstRow("P7\nWIDTH  1\nHEIGHT 1\nDEPTH 1\nMAXVAL\t2\nTUPLTYPE GRAYSCALE\nENDHDR\n\1"))
        .containsExactly(127.5);
    assertThat(firstRow("P7\nWIDTH 1\nHEIGHT 1\nDEPTH 3\nMAXVAL 255\nENDHDR\naaa"))
        .containsExactly('a');
  }

  @Test
  void notesFurtherImages() {
    assertThat(decode("P5 1 1 255\naP5 1 1 255\nb").notes())
        .containsExactly("first of several frames");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "P2 1 1 100 101\n",
        "P5 1 1 100\n\145",
        "P2 1 1 0 0\n",
        "P2 1 1 255 -1\n",
        "P5 0 1 255\n"
      })
  void refusesImpossibleNumbers(String file) {
    assertThatThrownBy(() -> decode(file)).hasMessageStartingWith("a.pnm: the file is damaged");
  }
}
