package org.madworkbench.image;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.awt.color.ColorSpace;
import java.awt.color.ICC_Profile;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.madworkbench.testing.Fixtures;

class JpegDecoderTest {
  private final byte[] clean = TestImages.bytes(Fixtures.input("dst.jpg"));

  private void assertSameAsClean(byte[] file) {
    TestImages.assertLooksLike(
        Pictures.decode(file, "a.jpg"), Pictures.read(Fixtures.input("dst.png")), 0);
  }

  @Test
  void acceptsTheHarmlessOdditiesOfCamerasAndEditors() {
    assertSameAsClean(TestImages.join(clean, TestImages.latin1("a motion photo's video")));
    assertSameAsClean(TestImages.insert(clean, clean.length - 2, new byte[40]));
    assertSameAsClean(
        TestImages.insert(clean, TestImages.indexOf(clean, "\377\333"), new byte[] {0, 7, -1}));
    byte[] zeroedScanFields = clean.clone();
    zeroedScanFields[TestImages.indexOf(clean, "\377\332") + 12] = 0;
    assertSameAsClean(zeroedScanFields);
  }

  @ParameterizedTest
  @CsvSource({"progressive.jpg, 196", "restarts-422.jpg, 208"})
  void acceptsSpareBytesBetweenScansButLetsThemHideNoCut(String name, int marker) {
    byte[] whole = TestImages.bytes(TestImages.kind(name));
    String text = new String(whole, StandardCharsets.ISO_8859_1);
    int afterScan = text.indexOf("\377" + (char) marker, text.indexOf("\377\332"));
    byte[] spare = TestImages.insert(whole, afterScan, TestImages.latin1("spare".repeat(8)));
    byte[] cut =
        TestImages.join(Arrays.copyOf(spare, spare.length - 22), TestImages.latin1("\377\331"));

    TestImages.assertLooksLike(Pictures.decode(spare, name), Pictures.decode(whole, name), 0);
    assertThatThrownBy(() -> Pictures.decode(cut, name)).hasMessageContaining("ends before");
  }

  @Test
  void refusesACutScanEvenIfTheEndMarkerWasPutBack() {
    byte[] patched =
        TestImages.join(Arrays.copyOf(clean, clean.length - 300), TestImages.latin1("\377\331"));

    assertThatThrownBy(() -> Pictures.decode(patched, "a.jpg"))
        .hasMessageContaining("premature end");
  }

  @Test
  void refusesADownloadWhoseEndIsStillZeros() {
    byte[] unfinished = Arrays.copyOf(Arrays.copyOf(clean, clean.length - 300), clean.length);

    assertThatThrownBy(() -> Pictures.decode(unfinished, "a.jpg")).hasMessageContaining("cut off");
  }

  @Test
  void joinsAProfileFromPiecesInAnyOrder() throws IOException {
    byte[] tagged = TestImages.bytes(TestImages.kind("profile.jpg"));
    JpegHeader header = new JpegHeader(ByteBuffer.wrap(tagged));
    byte[] profile = header.profile();
    byte[] pieces =
        TestImages.join(
            piece(2, Arrays.copyOfRange(profile, 200, profile.length)),
            piece(1, Arrays.copyOf(profile, 200)));

    Picture picture = Pictures.decode(TestImages.insert(header.bareFile(true), 2, pieces), "a.jpg");

    TestImages.assertLooksLike(picture, Pictures.decode(tagged, "b.jpg"), 0);
  }

  @Test
  void leavesSamplesAloneUnderAnSrgbProfile() {
    byte[] srgb = ICC_Profile.getInstance(ColorSpace.CS_sRGB).getData();
    byte[] tagged = TestImages.insert(clean, 2, piece(1, srgb));

    assertSameAsClean(tagged);
    assertThat(Pictures.decode(tagged, "a.jpg").notes()).isEmpty();
  }

  @Test
  void saysThatAGainMapIsLeftOut() {
    byte[] marker =
        TestImages.jpegSegment(0xE2, TestImages.latin1("urn:iso:std:iso:ts:21496:-1\0\0\0\0\0"));

    assertThat(Pictures.decode(TestImages.insert(clean, 2, marker), "a.jpg").notes())
        .containsExactly("HDR gain map left out");
  }

  private static byte[] piece(int number, byte[] data) {
    return TestImages.jpegSegment(
        0xE2,
        TestImages.join(TestImages.latin1("ICC_PROFILE\0"), new byte[] {(byte) number, 2}, data));
  }
}
