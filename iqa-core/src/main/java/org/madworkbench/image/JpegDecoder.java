package org.madworkbench.image;

import com.twelvemonkeys.imageio.color.YCbCrConverter;
import java.awt.Transparency;
import java.awt.color.ColorSpace;
import java.awt.image.BufferedImage;
import java.awt.image.ColorModel;
import java.awt.image.ComponentColorModel;
import java.awt.image.DataBuffer;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.imageio.ImageReadParam;
import javax.imageio.ImageReader;

/** JPEG, through the libjpeg that comes with Java. */
final class JpegDecoder implements Decoder {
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
      toInkAmounts(((Samples.Bytes) pixels.samples()).values(), header.isYcc());
    }
    Stored stored =
        new Stored(pixels).profile(header.profile()).orientation(Orientation.ofExif(header.exif()));
    return header.hasGainMap() ? stored.note("HDR gain map left out") : stored;
  }

  /** Turns three components from YCbCr into RGB if {@code ycc}, and leaves others as stored. */
  static Pixels readPixels(JpegHeader header, boolean ycc) throws IOException {
    byte[] file = header.bareFile(ycc);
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
        refuseIfWarned(reading.warnings(), file);
      }
      return pixels;
    }
  }

  /** Decodes straight into our array. */
  private static Pixels readRgb(ImageReader reader, Size size) throws IOException {
    Pixels pixels = Pixels.blank((int) size.width(), (int) size.height(), Pixels.RGB, false, 255);
    ColorModel unconverted =
        new ComponentColorModel(
            ColorSpace.getInstance(ColorSpace.CS_sRGB),
            false,
            false,
            Transparency.OPAQUE,
            DataBuffer.TYPE_BYTE);
    ImageReadParam intoPixels = reader.getDefaultReadParam();
    intoPixels.setDestination(new BufferedImage(unconverted, Rasters.view(pixels), false, null));
    reader.read(0, intoPixels);
    return pixels;
  }

  /** libjpeg answers missing or broken data with a warning and gray filler. */
  private static void refuseIfWarned(List<String> warnings, byte[] file) throws Refusal {
    for (String warning : warnings) {
      if (warning.contains("EOI")) {
        throw Refusal.cutOff();
      }
      if (!isAboutPadding(warning, file)) {
        throw Refusal.damaged(warning);
      }
    }
  }

  /** Some cameras pad the last scan with zeros. Other leftovers mean that decoding lost its way. */
  private static boolean isAboutPadding(String warning, byte[] file) {
    Matcher leftover =
        Pattern.compile("(\\d+) extraneous bytes before marker 0xd9").matcher(warning);
    if (!leftover.find()) {
      return false;
    }
    String padding = "\0".repeat(Integer.parseInt(leftover.group(1))) + "\377\331";
    return new String(file, StandardCharsets.ISO_8859_1).contains(padding);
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
