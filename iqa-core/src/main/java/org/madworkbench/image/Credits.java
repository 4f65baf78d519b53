package org.madworkbench.image;

import com.twelvemonkeys.imageio.metadata.tiff.TIFF;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;

/** Who made an image and on what terms: the only metadata that is carried into a new file. */
public final class Credits {
  public static final Credits NONE = new Credits(new Container.Blocks());

  // Datasets of IPTC's application record (IIM 4.2, chapter 6).
  private static final int BY_LINE = 80;
  private static final int COPYRIGHT_NOTICE = 116;

  /** A JPEG segment holds no more, and no notice is that long. */
  private static final int MOST_BYTES = 30_000;

  final byte[] artist;
  final byte[] copyright;
  final byte[] xmp;

  Credits(Container.Blocks blocks) {
    artist = first(blocks, TIFF.TAG_ARTIST, BY_LINE, blocks.authors);
    copyright = first(blocks, TIFF.TAG_COPYRIGHT, COPYRIGHT_NOTICE, blocks.copyrights);
    xmp =
        blocks.xmp.stream()
            .map(XmpRights::of)
            .filter(rights -> rights.length > 0 && rights.length <= 2 * MOST_BYTES)
            .findFirst()
            .orElse(new byte[0]);
  }

  /** For a file whose pixels are upright. */
  Container.Tags tags(byte[] profile) {
    return new Container.Tags(Exif.block(Orientation.UPRIGHT, artist, copyright), xmp, profile);
  }

  private static byte[] first(Container.Blocks blocks, int tag, int dataset, List<byte[]> texts) {
    return Stream.of(
            blocks.exif.stream().map(block -> Exif.field(block, tag)),
            blocks.iptc.stream().map(block -> dataset(block, dataset)),
            texts.stream())
        .flatMap(Function.identity())
        .map(Credits::trimmed)
        .filter(text -> text.length > 0)
        .findFirst()
        .orElse(new byte[0]);
  }

  /**
   * A dataset is 0x1C, its record and number, a 16-bit length and its value, whatever is around it.
   */
  private static byte[] dataset(ByteBuffer iptc, int number) {
    String bytes = Binary.text(iptc, 0, iptc.limit());
    // Photoshop keeps IPTC as its resource 0x0404, among thumbnails that could hold any bytes.
    int start = bytes.startsWith("8BIM") ? bytes.indexOf("8BIM\4\4") : 0;
    int at = start < 0 ? -1 : bytes.indexOf("\034\2" + (char) number, start);
    if (at < 0 || at + 5 > bytes.length()) {
      return new byte[0];
    }
    return Binary.bytes(
        Binary.text(iptc, at + 5, bytes.charAt(at + 3) << 8 | bytes.charAt(at + 4)));
  }

  /** Cameras fill fields that nobody has set with spaces or zeros. */
  private static byte[] trimmed(byte[] text) {
    return Binary.bytes(Binary.text(ByteBuffer.wrap(text), 0, MOST_BYTES).trim());
  }
}
