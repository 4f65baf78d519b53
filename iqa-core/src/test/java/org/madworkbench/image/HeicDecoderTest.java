package org.madworkbench.image;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.ByteBuffer;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/**
 * heif-enc 1.15 writes no code points and no turn, so other properties are overwritten with them.
 */
class HeicDecoderTest {
  @BeforeEach
  void requireDecoder() {
    TestImages.require(HeicDecoder.program());
  }

  private static Picture patched(String name, String old, String with) {
    byte[] file = TestImages.bytes(TestImages.kind(name));
    System.arraycopy(
        TestImages.latin1(with), 0, file, TestImages.indexOf(file, old), with.length());
    return Pictures.decode(file, name);
  }

  private static Picture withCodePoints(int primaries, int transfer) {
    return patched(
        "profile.heic",
        "colrprof",
        "colrnclx\0" + (char) primaries + "\0" + (char) transfer + "\0\6\200");
  }

  private static Stored samples() throws IOException {
    return new Stored(
        Formats.decode(TestImages.bytes(TestImages.kind("profile.heic")), MemoryNeed.DECODING)
            .pixels());
  }

  private static void assertSameColours(Picture actual, Picture expected) {
    TestImages.assertLooksLike(actual, expected, 0);
    assertThat(TestImages.light(actual)).isEqualTo(TestImages.light(expected));
  }

  @Test
  void appliesAProfileAsPngDoes() throws IOException {
    byte[] png = TestImages.bytes(TestImages.kind("profile.png"));
    Picture expected =
        new PngMetadata(new PngChunks(ByteBuffer.wrap(png)))
            .describe(samples().pixels())
            .toPicture();

    assertSameColours(Pictures.read(TestImages.kind("profile.heic")), expected);
  }

  @Test
  void appliesCodePointsAndRefusesHdr() throws IOException {
    assertSameColours(
        withCodePoints(12, 13), samples().space(new CodePoints(12, 13).space()).toPicture());
    assertThatThrownBy(() -> withCodePoints(9, 18)).hasMessageContaining("HLG");
  }

  @Test
  void turnsAPhotographOnce() throws IOException {
    byte[] plain = TestImages.bytes(TestImages.kind("plain.heic"));
    Picture expected =
        Formats.decode(plain, MemoryNeed.DECODING).orientation(Orientation.CLOCKWISE).toPicture();

    TestImages.assertLooksLike(patched("plain.heic", "pixi", "irot\3"), expected, 0);
  }
}
