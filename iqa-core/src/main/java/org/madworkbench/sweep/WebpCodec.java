package org.madworkbench.sweep;

import com.luciad.imageio.webp.CompressionType;
import com.luciad.imageio.webp.WebPImageWriterSpi;
import com.luciad.imageio.webp.WebPWriteParam;
import java.io.IOException;
import org.madworkbench.image.Picture;
import org.madworkbench.io.NativeLibraries;

/** Lossy WebP from libwebp, with its default settings. */
final class WebpCodec extends NamedCodec {
  WebpCodec() {
    super("webp", "WebP", "webp", 16_383);
  }

  @Override
  public byte[] encode(Picture picture, int quality) {
    NativeLibraries.requireRoomFor("libwebp");
    try {
      return ImageWriting.write(
          new WebPImageWriterSpi().createWriterInstance(),
          picture.toBufferedImage(),
          parameters -> {
            ((WebPWriteParam) parameters).setCompressionType(CompressionType.Lossy);
            parameters.setCompressionQuality(quality / 100f);
          });
    } catch (IOException | LinkageError e) {
      throw failed(e);
    }
  }
}
