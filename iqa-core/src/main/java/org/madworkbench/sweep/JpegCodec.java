package org.madworkbench.sweep;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.util.List;
import java.util.stream.Stream;
import javax.imageio.IIOImage;
import javax.imageio.ImageIO;
import javax.imageio.ImageTypeSpecifier;
import javax.imageio.ImageWriteParam;
import javax.imageio.ImageWriter;
import javax.imageio.metadata.IIOMetadata;
import javax.imageio.metadata.IIOMetadataNode;
import javax.imageio.plugins.jpeg.JPEGImageWriteParam;
import org.madworkbench.image.EncoderInput;
import org.madworkbench.image.ImageWriting;
import org.madworkbench.sweep.EncoderSettings.Chroma;
import org.madworkbench.sweep.EncoderSettings.Effort;

/**
 * JPEG from the JDK's libjpeg. More effort means optimised Huffman tables, then progressive scans.
 */
final class JpegCodec extends BuiltInCodec {
  private static final Format FORMAT =
      new Format("jpeg", "JPEG", "jpg", 65_500, false, List.of(Chroma.HALVED, Chroma.FULL));

  /** Below this, the tables of the many scans may cost more than the scans save. */
  private static final int SURELY_PROGRESSIVE_BYTES = 20_000;

  JpegCodec(EncoderSettings settings) {
    super(FORMAT, settings);
  }

  @Override
  public Codec with(EncoderSettings wanted) {
    return new JpegCodec(wanted);
  }

  @Override
  public List<Codec> candidates() {
    return Stream.of(Chroma.FULL, Chroma.HALVED)
        .map(chroma -> with(EncoderSettings.lossy(chroma).with(Effort.BEST)))
        .toList();
  }

  @Override
  public boolean keepsTransparency() {
    return false;
  }

  @Override
  public byte[] encode(EncoderInput input, int quality) {
    boolean progressive = settings().effort() == Effort.BEST;
    byte[] file = write(input.eightBit(), quality, progressive);
    if (progressive && file.length < SURELY_PROGRESSIVE_BYTES) {
      byte[] baseline = write(input.eightBit(), quality, false);
      file = baseline.length < file.length ? baseline : file;
    }
    return input.tagged(file);
  }

  private byte[] write(BufferedImage image, int quality, boolean progressive) {
    ImageWriter writer = ImageIO.getImageWritersByFormatName("jpeg").next();
    try {
      return ImageWriting.write(
          writer,
          new IIOImage(
              image, null, settings().chroma() == Chroma.FULL ? fullChroma(writer, image) : null),
          parameters -> set(parameters, quality, progressive));
    } catch (IOException e) {
      throw failed(e);
    }
  }

  private void set(ImageWriteParam parameters, int quality, boolean progressive) {
    parameters.setCompressionQuality(quality / 100f);
    parameters.setProgressiveMode(
        progressive ? ImageWriteParam.MODE_DEFAULT : ImageWriteParam.MODE_DISABLED);
    ((JPEGImageWriteParam) parameters).setOptimizeHuffmanTables(settings().effort() != Effort.FAST);
  }

  /** The writer takes sampling factors only from the frame header in its metadata. */
  private static IIOMetadata fullChroma(ImageWriter writer, BufferedImage image)
      throws IOException {
    IIOMetadata metadata =
        writer.getDefaultImageMetadata(ImageTypeSpecifier.createFromRenderedImage(image), null);
    var tree = (IIOMetadataNode) metadata.getAsTree(metadata.getNativeMetadataFormatName());
    var luma = (IIOMetadataNode) tree.getElementsByTagName("componentSpec").item(0);
    luma.setAttribute("HsamplingFactor", "1");
    luma.setAttribute("VsamplingFactor", "1");
    metadata.setFromTree(metadata.getNativeMetadataFormatName(), tree);
    return metadata;
  }
}
