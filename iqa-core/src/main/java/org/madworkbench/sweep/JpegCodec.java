package org.madworkbench.sweep;

import java.io.IOException;
import javax.imageio.ImageIO;
import javax.imageio.plugins.jpeg.JPEGImageWriteParam;
import org.madworkbench.image.Picture;

/** Baseline JPEG from the JDK's libjpeg, with 4:2:0 chroma and optimised Huffman tables. */
final class JpegCodec extends NamedCodec {
  JpegCodec() {
    super("jpeg", "JPEG", "jpg", 65_500);
  }

  @Override
  public boolean keepsTransparency() {
    return false;
  }

  @Override
  public byte[] encode(Picture picture, int quality) {
    try {
      return ImageWriting.write(
          ImageIO.getImageWritersByFormatName("jpeg").next(),
          ImageWriting.leanImage(picture),
          parameters -> {
            parameters.setCompressionQuality(quality / 100f);
            ((JPEGImageWriteParam) parameters).setOptimizeHuffmanTables(true);
          });
    } catch (IOException e) {
      throw failed(e);
    }
  }
}
