package org.madworkbench.image;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BmpDecoderTest {
  /** Four by three pixels. Palette entry n is the gray n; {@code masks} follow the plain header. */
  static byte[] bmp(int header, int bits, int compression, String data, int... masks) {
    byte[] pixels = HexFormat.of().parseHex(data.replace(" ", ""));
    int entries = bits <= 8 ? 8 : 0;
    int start = 14 + Math.max(header, 40 + 4 * masks.length) + 4 * entries;
    ByteBuffer file = ByteBuffer.allocate(start + pixels.length).order(ByteOrder.LITTLE_ENDIAN);
    file.put(TestImages.latin1("BM")).putInt(file.limit()).putInt(0).putInt(start);
    file.putInt(header).putInt(4).putInt(3).putShort((short) 1).putShort((short) bits);
    file.putInt(compression).putInt(pixels.length).putLong(0).putInt(entries).putInt(0);
    Arrays.stream(masks).forEach(file::putInt);
    file.position(start - 4 * entries);
    IntStream.range(0, entries).forEach(gray -> file.putInt(0x010101 * gray));
    return file.put(pixels).array();
  }

  private static int firstPixel(byte[] file) {
    return Pictures.decode(file, "a.bmp").toBufferedImage().getRGB(0, 0);
  }

  @ParameterizedTest(name = "{0}")
  @CsvSource({
    "whole rows, 8, 0401 0000 0003 02030400 0105 0000 0406 0001, 6666 2345 1111",
    "an empty row, 8, 0401 0000 0000 0402 0001, 2222 0000 1111",
    "a jump right, 8, 0101 00020200 0102 0000 0403 0000 0404 0001, 4444 3333 1002",
    "a jump up, 8, 0407 0000 0101 00020101 0202 0001, 0022 1000 7777",
    "an early end, 8, 0401 0000 0202 0001, 0000 2200 1111",
    "half bytes, 4, 0412 0000 0003 3450 0160 0000 0477 0001, 7777 3456 1212",
    "half bytes and an empty row, 4, 0412 0000 0000 0334 0001, 3430 0000 1212",
    "half bytes and a jump, 4, 0477 0000 0110 00020101 0223 0001, 0023 1000 7777"
  })
  void expandsRunLengths(String what, int bits, String runs, String rowsFromTheTop) {
    for (int header : new int[] {40, 124}) {
      Luma luma = Pictures.decode(bmp(header, bits, bits == 8 ? 1 : 2, runs), what).luma();

      assertThat(IntStream.range(0, 12).map(i -> (int) luma.at(i % 4, i / 4)).toArray())
          .isEqualTo(rowsFromTheTop.replace(" ", "").chars().map(c -> c - '0').toArray());
    }
  }

  @Test
  void refusesRunsThatStopWithNoEndMark() {
    assertThatThrownBy(() -> firstPixel(bmp(40, 8, 1, "0401 0000 0402 0000 0203")))
        .hasMessageContaining("cut off");
  }

  @Test
  void readsAlphaUnderEveryHeaderThatHasItsMask() {
    String pixels = "30201080".repeat(12);
    int[] masks = {0xFF0000, 0xFF00, 0xFF, 0xFF000000};

    assertThat(firstPixel(bmp(40, 32, 6, pixels, masks))).isEqualTo(0x80102030);
    for (int header : new int[] {56, 108, 124}) {
      assertThat(firstPixel(bmp(header, 32, 3, pixels, masks))).isEqualTo(0x80102030);
    }
  }

  @Test
  void ignoresColourMasksUnlessTheFileUsesThem() {
    for (int header : new int[] {40, 52, 56, 108, 124}) {
      assertThat(firstPixel(bmp(header, 32, 0, "30201080".repeat(12)))).isEqualTo(0xFF102030);
      assertThat(firstPixel(bmp(header, 16, 0, "007C".repeat(12)))).isEqualTo(0xFFFF0000);
    }
  }

  @Test
  void readsALastRowThatLacksItsPadding() {
    assertThat(firstPixel(bmp(40, 4, 0, "11110000 22220000 3333"))).isEqualTo(0xFF030303);
  }

  @Test
  void refusesAnIndexBeyondThePalette() {
    assertThatThrownBy(() -> firstPixel(bmp(40, 8, 0, "09".repeat(12))))
        .hasMessageContaining("outside its palette");
  }
}
