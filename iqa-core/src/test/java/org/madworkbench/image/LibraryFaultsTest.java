package org.madworkbench.image;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.madworkbench.image.TestImages.latin1;

import com.twelvemonkeys.imageio.plugins.bmp.BMPImageReaderSpi;
import com.twelvemonkeys.imageio.plugins.pnm.PNMImageReaderSpi;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.ByteBuffer;
import javax.imageio.spi.ImageReaderSpi;
import org.junit.jupiter.api.Test;

/**
 * The faults that our guards are there for, each beside the right result. If a new release of
 * TwelveMonkeys fails one of these, its guard can go.
 */
class LibraryFaultsTest {
  private static BufferedImage unguarded(ImageReaderSpi provider, byte[] file) throws IOException {
    try (Reading reading = new Reading(provider, ByteBuffer.wrap(file))) {
      return reading.image();
    }
  }

  private static int firstPnmSample(String file) throws IOException {
    return unguarded(new PNMImageReaderSpi(), latin1(file)).getRaster().getSample(0, 0, 0);
  }

  private static Picture guarded(byte[] file) {
    return Pictures.decode(file, "image");
  }

  @Test
  void pngChecksumsGoUnchecked() throws IOException {
    byte[] file =
        new PngWriter(1, 1, 3, 8, false).write(new int[1], PngWriter.chunk("PLTE", new byte[3]));
    file[PngWriter.AFTER_HEADER + 8] = 99;

    assertThat(unguarded(Reading.jdkProvider("PNG"), file).getRGB(0, 0)).isEqualTo(0xFF630000);
    assertThatThrownBy(() -> guarded(file)).hasMessageContaining("checksum");
  }

  @Test
  void pngColourKeyIsMissedBelowEightBits() throws IOException {
    byte[] key = PngWriter.chunk("tRNS", new byte[] {0, 5});
    byte[] file = new PngWriter(1, 1, 0, 4, false).write(new int[] {5}, key);

    try (Reading reading = new Reading(Reading.jdkProvider("PNG"), ByteBuffer.wrap(file))) {
      assertThat(reading.reader().read(0).getRGB(0, 0) >>> 24).isEqualTo(255);
    }
    assertThat(guarded(file).toBufferedImage().getRGB(0, 0) >>> 24).isZero();
  }

  @Test
  void pngIsGivenUpForAFlawInItsMetadata() {
    byte[] file =
        new PngWriter(1, 1, 0, 8, false).write(new int[] {7}, PngWriter.chunk("bKGD", new byte[6]));

    assertThatThrownBy(() -> unguarded(Reading.jdkProvider("PNG"), file))
        .isInstanceOf(IOException.class);
    assertThat(guarded(file).luma().at(0, 0)).isEqualTo(7);
  }

  @Test
  void pngPaletteIsPadded() throws IOException {
    byte[] palette = PngWriter.chunk("PLTE", new byte[9]);
    byte[] file = new PngWriter(1, 1, 3, 8, false).write(new int[] {3}, palette);

    assertThat(unguarded(Reading.jdkProvider("PNG"), file).getRGB(0, 0)).isEqualTo(0xFF000000);
    assertThatThrownBy(() -> guarded(file)).hasMessageContaining("outside its palette");
  }

  @Test
  void pnmSamplesAreScaledWrongly() throws IOException {
    String white = "P5 1 1 200\n\310";

    assertThat(firstPnmSample(white)).isEqualTo(185);
    assertThat(guarded(latin1(white)).luma().at(0, 0)).isEqualTo(255);
  }

  @Test
  void plainPnmSamplesAreWrappedOrMadeUp() throws IOException {
    String tooLarge = "P2 1 1 255 300\n";
    String cut = "P1 8 1 0 1";

    assertThat(firstPnmSample(tooLarge)).isEqualTo(44);
    assertThat(firstPnmSample(cut)).isEqualTo(1);
    assertThatThrownBy(() -> guarded(latin1(tooLarge))).hasMessageContaining("outside its range");
    assertThatThrownBy(() -> guarded(latin1(cut))).hasMessageContaining("cut off");
  }

  @Test
  void bmpAlphaMaskIsSkipped() throws IOException {
    byte[] file =
        BmpDecoderTest.bmp(56, 32, 3, "30201080".repeat(12), 0xFF0000, 0xFF00, 0xFF, 0xFF000000);

    assertThat(unguarded(new BMPImageReaderSpi(), file).getColorModel().hasAlpha()).isFalse();
    assertThat(guarded(file).hasTransparency()).isTrue();
  }

  @Test
  void bmpRunsAreMisplacedAfterAJump() throws IOException {
    byte[] file = BmpDecoderTest.bmp(40, 8, 1, "0407 0000 0101 00020101 0202 0001");

    assertThat(unguarded(new BMPImageReaderSpi(), file).getRaster().getSample(3, 1, 0)).isNotZero();
    assertThat(guarded(file).luma().at(3, 1)).isZero();
  }
}
