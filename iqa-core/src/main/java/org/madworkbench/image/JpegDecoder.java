package org.madworkbench.image;

import com.twelvemonkeys.imageio.color.YCbCrConverter;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.List;
import javax.imageio.ImageReadParam;
import javax.imageio.ImageReader;

/** JPEG, through the libjpeg that comes with Java. */
final class JpegDecoder implements Decoder {
  @Override
  public Container container(ByteBuffer file) throws Refusal {
    return new JpegContainer(file);
  }

  @Override
  public Size size(ByteBuffer file) throws IOException {
    return new JpegHeader(file).size();
  }

  @Override
  public Stored decode(byte[] file) throws IOException {
    JpegHeader header = new JpegHeader(ByteBuffer.wrap(file));
    header.checkSupported();
    Pixels pixels = readPixels(header, header.isYcc());
    if (pixels.colours() == Pixels.CMYK) {
      toInkAmounts(samples(pixels), header.isYcc());
    }
    Stored stored =
        new Stored(pixels).profile(header.profile()).orientation(Orientation.ofExif(header.exif()));
    return header.hasGainMap() ? stored.note("HDR gain map left out") : stored;
  }

  /** Turns three components from YCbCr into RGB if {@code ycc}, and leaves others as stored. */
  static Pixels readPixels(JpegHeader header, boolean ycc) throws IOException {
    Decoded decoded = decodeBare(header, header.bareFile(ycc));
    if (decoded.hasSpareBytes) {
      // libjpeg reports only a file's first warning, which may hide that a later scan ends early.
      // If none does, it never reads past one, and so filler there changes no pixel.
      byte[] filled = JpegScans.withFiller(header.bareFile(ycc));
      if (!Arrays.equals(samples(decoded.pixels), samples(decodeBare(header, filled).pixels))) {
        throw Refusal.damaged("its pixel data ends before the image does");
      }
    }
    return decoded.pixels;
  }

  private record Decoded(Pixels pixels, boolean hasSpareBytes) {}

  private static byte[] samples(Pixels pixels) {
    return ((Samples.Bytes) pixels.samples()).values();
  }

  private static Decoded decodeBare(JpegHeader header, byte[] file) throws IOException {
    try (Reading reading = new Reading(Reading.jdkProvider("JPEG"), ByteBuffer.wrap(file))) {
      Pixels pixels;
      try {
        pixels =
            header.components() == Pixels.RGB
                ? readRgb(reading.reader(), header.size())
                : Rasters.adopt(
                    reading.reader().readRaster(0, null), header.components(), false, Byte.SIZE);
      } finally {
        // An error that follows a warning is only its consequence.
        refuseIfWarned(reading.warnings());
      }
      return new Decoded(pixels, !reading.warnings().isEmpty());
    }
  }

  /** Decodes straight into our array. */
  private static Pixels readRgb(ImageReader reader, Size size) throws IOException {
    Pixels pixels = Pixels.blank((int) size.width(), (int) size.height(), Pixels.RGB, false, 255);

    ImageReadParam intoPixels = reader.getDefaultReadParam();
    intoPixels.setDestination(Rasters.asImage(pixels));
    reader.read(0, intoPixels);
    return pixels;
  }

  /** libjpeg answers missing or broken data with a warning and gray filler. */
  private static void refuseIfWarned(List<String> warnings) throws Refusal {
    for (String warning : warnings) {
      if (warning.contains("EOI")) {
        throw Refusal.cutOff();
      }
      if (!warning.contains("extraneous bytes before marker")) {
        throw Refusal.damaged(warning);
      }
    }
  }

  /** Files hold 255 minus the ink, as Photoshop writes it. YCCK is the YCbCr of the ink itself. */
  private static void toInkAmounts(byte[] samples, boolean ycck) {
    for (int pixel = 0; pixel < samples.length; pixel += Pixels.CMYK) {
      if (ycck) {
        YCbCrConverter.convertJPEGYCbCr2RGB(samples, samples, pixel);
      }
      for (int i = pixel + (ycck ? 3 : 0); i < pixel + Pixels.CMYK; i++) {
        samples[i] = (byte) ~samples[i];
      }
    }
  }
}
