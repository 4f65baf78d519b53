package org.madworkbench.image;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.twelvemonkeys.imageio.metadata.tiff.TIFF;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.madworkbench.testing.Fixtures;
import org.madworkbench.testing.Prerequisites;

class EncodedImageTest {
  @ParameterizedTest
  @ValueSource(strings = {"jpg", "png", "webp", "gif", "avif"})
  void aKeptFileLosesItsPlaceAndNothingElse(String extension) throws IOException {
    Prerequisites.require(
        !extension.equals("avif") || AvifDecoder.PROGRAM.isInstalled(), "avifdec");
    byte[] original = Files.readAllBytes(Fixtures.located("photo." + extension));
    assertThat(new String(original, UTF_8)).contains("Secretville");

    EncodedImage.WebFile kept = new EncodedImage(original).withoutLocation().orElseThrow();

    assertThat(kept.extension()).isEqualTo(extension);
    assertThat(kept.content().length).isLessThanOrEqualTo(original.length);
    assertThat(new String(kept.content(), UTF_8))
        .doesNotContain("Secretville", "GPS", "Raw profile")
        .contains("All rights reserved");
    assertThat(new EncodedImage(kept.content()).credits().copyright)
        .isEqualTo(new EncodedImage(original).credits().copyright);
    assertThat(
            ((Samples.Bytes) Pictures.decode(kept.content(), "kept").pixels().samples()).values())
        .isEqualTo(
            ((Samples.Bytes) Pictures.decode(original, "original").pixels().samples()).values());
  }

  @ParameterizedTest
  @ValueSource(strings = {"jpg", "png", "webp", "avif", "tif", "heic", "jxl"})
  void creditsAreReadFromEveryFormatThatHasThem(String extension) throws IOException {
    Credits credits =
        new EncodedImage(Files.readAllBytes(Fixtures.located("photo." + extension))).credits();

    assertThat(new String(credits.copyright, UTF_8)).isEqualTo("© Example Studio");
    assertThat(new String(credits.xmp, UTF_8))
        .contains("All rights reserved")
        .doesNotContain("Secretville");
  }

  @ParameterizedTest
  @ValueSource(strings = {"tif", "heic", "jxl"})
  void whatBrowsersCannotShowIsNotKept(String extension) throws IOException {
    assertThat(
            new EncodedImage(Files.readAllBytes(Fixtures.located("photo." + extension)))
                .withoutLocation())
        .isEmpty();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "ref.png",
        "dst-progressive.jpg",
        "dst-prophoto.jpg",
        "dst-lossy.webp",
        "dst.avif"
      })
  void aFileWithNothingToHideIsKeptToTheByte(String name) throws IOException {
    byte[] original = Files.readAllBytes(Fixtures.input(name));

    assertThat(new EncodedImage(original).withoutLocation().orElseThrow().content())
        .isEqualTo(original);
  }

  @Test
  void aNoticeInPngTextOrInLatin1ComesThrough() throws IOException {
    List<PngChunks.Chunk> chunks =
        new ArrayList<>(
            new PngChunks(ByteBuffer.wrap(Files.readAllBytes(Fixtures.input("ref.png")))).all());
    chunks.add(
        1, new PngChunks.Chunk("tEXt", ByteBuffer.wrap(Binary.bytes("Copyright\0© Müller"))));
    byte[] latin1 = Binary.bytes("© Müller");

    assertThat(
            new String(
                new EncodedImage(PngChunks.fileOf(chunks).array()).credits().copyright, UTF_8))
        .isEqualTo("© Müller");
    assertThat(
            Exif.field(
                ByteBuffer.wrap(Exif.block(Orientation.FLIP, new byte[] {'A'}, latin1)),
                TIFF.TAG_COPYRIGHT))
        .startsWith(latin1);
  }
}
