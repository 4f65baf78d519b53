package org.madworkbench.image;

import com.twelvemonkeys.imageio.metadata.tiff.TIFF;
import java.io.IOException;
import java.nio.BufferUnderflowException;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.Optional;

/** The content of an image file that has been decoded without fault, for work on its metadata. */
public final class EncodedImage {
  private static final String JPEG_2000_XMP =
      "\276z\317\313\227\251B\350\234q\231\224\221\343\257\254";

  private final byte[] content;

  /** Nothing may change the content. */
  public EncodedImage(byte[] content) {
    this.content = content;
  }

  public long bytes() {
    return content.length;
  }

  /** A file that a site can serve. {@code extension} is its format's usual one. */
  public record WebFile(byte[] content, String extension) {}

  public Credits credits() {
    return new Credits(blocks());
  }

  /**
   * The same image with the same credits, and nothing that could tell where it was taken. Empty if
   * browsers do not show its format, or if it is too odd for that to be sure.
   */
  public Optional<WebFile> withoutLocation() {
    Container.Blocks blocks = blocks();
    Credits credits = new Credits(blocks);
    // Credits in texts and comments stay where they are.
    byte[] exif =
        blocks.exif.isEmpty() && blocks.iptc.isEmpty()
            ? new byte[0]
            : Exif.block(orientation(blocks), credits.artist, credits.copyright);
    try {
      if (container() instanceof Container.Web web
          && !(web instanceof JpegContainer jpeg && jpeg.isArithmeticCoded())) {
        return Optional.of(
            new WebFile(
                web.rewritten(new Container.Tags(exif, credits.xmp, new byte[0])),
                web.extension()));
      }
      return Optional.empty();
    } catch (IOException | IndexOutOfBoundsException | BufferUnderflowException damaged) {
      return Optional.empty();
    }
  }

  private static Orientation orientation(Container.Blocks blocks) {
    return blocks.exif.isEmpty() ? Orientation.UPRIGHT : Orientation.ofExif(blocks.exif.get(0));
  }

  /** A JPEG, PNG or WebP file straight from an encoder, with these tags. */
  byte[] tagged(Container.Tags tags) {
    return Pictures.decoding("the new file", () -> ((Container.Web) container()).rewritten(tags));
  }

  private Container.Blocks blocks() {
    Container.Blocks blocks = new Container.Blocks();
    try {
      container().collect(blocks);
    } catch (IOException | IndexOutOfBoundsException | BufferUnderflowException damaged) {
      // Viewers pass over damaged metadata too.
    }
    return blocks;
  }

  private Container container() throws Refusal {
    ByteBuffer file = ByteBuffer.wrap(content);
    return Formats.decoderFor(file).container(file);
  }

  /** The metadata of a TIFF file, which is its own EXIF block. */
  static void collectFromTiff(ByteBuffer file, Container.Blocks into) {
    into.exif.add(file);
    into.xmp.add(ByteBuffer.wrap(Exif.field(file, TIFF.TAG_XMP)));
    into.iptc.add(ByteBuffer.wrap(Exif.field(file, TIFF.TAG_IPTC)));
  }

  /** The metadata of a JPEG XL or JPEG 2000 file, unless it is a bare codestream. */
  static void collectFromBoxes(ByteBuffer file, Container.Blocks into) throws Refusal {
    for (Box box : file.get(0) == 0 ? Box.listOf(file) : List.<Box>of()) {
      ByteBuffer data = box.data();
      switch (box.type().equals("uuid") ? Binary.text(data, 0, 16) : box.type()) {
        case "Exif" -> into.addExif(Binary.from(data, 4 + Binary.u32(data, 0)));
        case "xml " -> into.xmp.add(data);
        case Jpeg2000Decoder.EXIF_UUID -> into.addExif(Binary.from(data, 16));
        case JPEG_2000_XMP -> into.xmp.add(Binary.from(data, 16));
        default -> {}
      }
    }
  }
}
