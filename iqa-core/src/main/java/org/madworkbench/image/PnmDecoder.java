package org.madworkbench.image;

import com.twelvemonkeys.imageio.plugins.pnm.PNMImageReaderSpi;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * PBM, PGM, PPM and PAM, through TwelveMonkeys. It scales samples wrongly unless the maximum is 255
 * or 65535, so it is told one of those. It wraps plain samples that are out of range and fills in a
 * cut-off plain bitmap, so plain samples are read here.
 */
final class PnmDecoder implements Decoder {
  private static final String COMMENT = "#[^\r\n]*+";
  private static final Pattern HEADER =
      Pattern.compile(
          "(?s)P7.*?\nENDHDR\\s|(P[14](_\\d++){2}|P[2356](_\\d++){3})(#)?\\s"
              .replace("_", "(?:\\s|#)++")
              .replace("#", COMMENT));
  private static final Pattern MAXIMUM = Pattern.compile("(?<=MAXVAL )\\d+|\\d+(?=\\s*$)");
  private static final Pattern PLAIN_NUMBER = Pattern.compile(COMMENT + "|([^\\s#]+)");
  private static final Pattern PLAIN_BIT = Pattern.compile(COMMENT + "|(\\S)");
  private static final int MAX_HEADER_BYTES = 1 << 16;

  /** {@code text} is the header as TwelveMonkeys is to see it. */
  private record Header(char kind, String text, int maximum) {
    /** Moves the file to its first sample. */
    static Header of(ByteBuffer file) throws Refusal {
      Matcher header = HEADER.matcher(Binary.text(file, 0, MAX_HEADER_BYTES));
      if (!header.lookingAt()) {
        throw Refusal.damaged("its header is incomplete");
      }
      file.position(header.end());
      String text = header.group().replaceAll(COMMENT, "").replaceAll("[ \t]+", " ");
      char kind = text.charAt(1);
      if (kind == '1' || kind == '4') {
        return new Header(kind, text, 1);
      }
      if (kind == '7' && !text.contains("TUPLTYPE")) {
        int depth = Integer.parseInt(text.replaceFirst("(?s).*DEPTH (\\d+).*", "$1"));
        String type = (depth < 3 ? "GRAYSCALE" : "RGB") + (depth % 2 == 0 ? "_ALPHA" : "");
        text = text.replace("ENDHDR", "TUPLTYPE " + type + "\nENDHDR");
      }
      Matcher stated = MAXIMUM.matcher(text.replace("BLACKANDWHITE", "GRAYSCALE"));
      int maximum = stated.find() ? Integer.parseInt(stated.group()) : 0;
      if (maximum < 1 || maximum > 0xFFFF) {
        throw Refusal.damaged("its maximum is given as " + maximum);
      }
      return new Header(kind, stated.replaceFirst(maximum > 255 ? "65535" : "255"), maximum);
    }

    ByteBuffer before(ByteBuffer samples) {
      ByteBuffer file = ByteBuffer.allocate(text.length() + samples.remaining());
      return file.put(text.getBytes(StandardCharsets.ISO_8859_1)).put(samples.duplicate());
    }
  }

  @Override
  public Size size(ByteBuffer file) throws IOException {
    return Reading.size(new PNMImageReaderSpi(), Header.of(file).before(ByteBuffer.allocate(0)));
  }

  @Override
  public Stored decode(byte[] content) throws IOException {
    ByteBuffer file = ByteBuffer.wrap(content);
    Header header = Header.of(file);
    Pixels pixels =
        header.kind <= '3'
            ? readPlain(file, header, size(file.duplicate()))
            : readRaw(file, header);
    return new Stored(pixels)
        .severalFrames(Binary.text(file, file.position(), 3).strip().startsWith("P"));
  }

  private static Pixels readRaw(ByteBuffer file, Header header) throws IOException {
    ByteBuffer restated = header.before(file);
    try (Reading reading = new Reading(new PNMImageReaderSpi(), restated)) {
      BufferedImage image = reading.image();
      int unread = restated.limit() - (int) reading.position();
      // The format allows one byte after the header, but a program on Windows may have written two.
      if (unread == 1 && Binary.text(file, file.position() - 1, 2).equals("\r\n")) {
        return readRaw(file.position(file.position() + 1), header);
      }
      file.position(file.limit() - unread);
      int channels = image.getRaster().getNumBands();
      boolean hasAlpha = image.getColorModel().hasAlpha();
      int colours = hasAlpha ? channels - 1 : channels;
      return header.maximum == 255
          ? Rasters.adopt(image.getRaster(), colours, hasAlpha, Byte.SIZE)
          : Rasters.copyUpTo(header.maximum, image.getRaster(), colours, hasAlpha);
    }
  }

  private static Pixels readPlain(ByteBuffer file, Header header, Size size) throws Refusal {
    boolean bitmap = header.kind == '1';
    int colours = header.kind == '3' ? Pixels.RGB : Pixels.GRAY;
    Pixels pixels =
        Pixels.blank((int) size.width(), (int) size.height(), colours, false, header.maximum);
    String text = Binary.text(file, file.position(), file.remaining());
    Matcher sample = (bitmap ? PLAIN_BIT : PLAIN_NUMBER).matcher(text);
    int[] row = new int[pixels.width() * pixels.channels()];
    for (int y = 0; y < pixels.height(); y++) {
      for (int i = 0; i < row.length; ) {
        if (!sample.find()) {
          throw Refusal.cutOff();
        }
        if (sample.start(1) >= 0) {
          row[i++] = Integer.parseInt(text, sample.start(), sample.end(), 10);
        }
      }
      pixels.setRow(y, row);
    }
    int last = row[row.length - 1];
    boolean digitMayBeMissing =
        sample.end() == text.length() && last > 0 && last * 10 <= header.maximum;
    if (digitMayBeMissing) {
      throw Refusal.cutOff();
    }
    file.position(file.position() + sample.end());
    if (bitmap) {
      pixels.invert();
    }
    return pixels;
  }
}
