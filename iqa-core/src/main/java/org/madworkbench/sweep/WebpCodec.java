package org.madworkbench.sweep;

import com.luciad.imageio.webp.CompressionType;
import com.luciad.imageio.webp.WebPImageWriterSpi;
import com.luciad.imageio.webp.WebPWriteParam;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.util.List;
import java.util.stream.Stream;
import javax.imageio.IIOImage;
import org.madworkbench.image.EncoderInput;
import org.madworkbench.image.ImageWriting;
import org.madworkbench.io.NativeLibraries;
import org.madworkbench.sweep.EncoderSettings.Chroma;
import org.madworkbench.sweep.EncoderSettings.Effort;

/** WebP from libwebp. At the usual effort it is set as {@code cwebp} is by default. */
final class WebpCodec extends BuiltInCodec {
  private static final Format FORMAT =
      new Format("webp", "WebP", "webp", 16_383, true, List.of(Chroma.HALVED, Chroma.SHARP));

  /** The slowest lossless method tries every transform, which only a small image has time for. */
  private static final int MOST_PIXELS_FOR_EVERY_TRANSFORM = 400_000;

  WebpCodec(EncoderSettings settings) {
    super(FORMAT, settings);
  }

  @Override
  public Codec with(EncoderSettings wanted) {
    return new WebpCodec(wanted);
  }

  @Override
  public List<Codec> candidates() {
    return Stream.of(
            EncoderSettings.lossless(Effort.USUAL),
            EncoderSettings.lossless(Effort.BEST),
            EncoderSettings.lossy(Chroma.SHARP),
            EncoderSettings.lossy(Chroma.HALVED))
        .map(this::with)
        .toList();
  }

  @Override
  public byte[] encode(EncoderInput input, int quality) {
    NativeLibraries.requireRoomFor("libwebp");
    BufferedImage image = input.packed();
    try {
      return input.tagged(
          ImageWriting.write(
              new WebPImageWriterSpi().createWriterInstance(),
              new IIOImage(image, null, null),
              parameters ->
                  set(
                      (WebPWriteParam) parameters,
                      quality,
                      (long) image.getWidth() * image.getHeight())));
    } catch (IOException | LinkageError e) {
      throw failed(e);
    }
  }

  private void set(WebPWriteParam parameters, int quality, long pixels) {
    Effort effort = settings().effort();
    if (settings().lossless()) {
      // Here the quality is how hard it looks for repeats.
      boolean small = pixels <= MOST_PIXELS_FOR_EVERY_TRANSFORM;
      parameters.setCompressionType(CompressionType.Lossless);
      parameters.setCompressionQuality(effort.choose(0.25f, 0.75f, 1f));
      parameters.setMethod(effort.choose(1, 4, small ? 6 : 5));
    } else {
      parameters.setCompressionType(CompressionType.Lossy);
      parameters.setCompressionQuality(quality / 100f);
      parameters.setMethod(effort.choose(1, 4, 6));
      parameters.setUseSharpYUV(settings().chroma() == Chroma.SHARP);
    }
  }
}
