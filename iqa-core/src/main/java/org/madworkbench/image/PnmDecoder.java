package org.madworkbench.image;

import java.nio.ByteBuffer;

/** PBM, PGM and PPM, plain or raw, and PAM, with any maximum up to 65535. */
final class PnmDecoder implements Decoder {
  private static final int PLAIN_BITMAP = 1;
  private static final int RAW_BITMAP = 4;
  private static final int PAM = 7;

  private record Header(int kind, Size size, int colours, boolean hasAlpha, int maximum) {
    boolean isBitmap() {
      return kind == PLAIN_BITMAP || kind == RAW_BITMAP;
    }
  }

  @Override
  public Size size(ByteBuffer file) throws Refusal {
    return readHeader(file).size;
  }

  @Override
  public Stored decode(byte[] content) throws Refusal {
    ByteBuffer file = ByteBuffer.wrap(content);
    Header header = readHeader(file);
    Size size = header.size;
    Pixels pixels =
        Pixels.blank(
            (int) size.width(),
            (int) size.height(),
            header.colours,
            header.hasAlpha,
            header.maximum);
    if (header.kind < RAW_BITMAP) {
      readPlain(file, header, pixels);
    } else {
      readRaw(file, header, pixels);
    }
    if (header.isBitmap()) {
      pixels.invert();
    }
    return new Stored(pixels)
        .severalFrames(Binary.text(file, file.position(), 2).strip().startsWith("P"));
  }

  private static void readRaw(ByteBuffer file, Header header, Pixels pixels) throws Refusal {
    int bits = header.isBitmap() ? 1 : header.maximum > 255 ? 16 : 8;
    int count = pixels.width() * pixels.channels();
    int rowBytes = PackedRows.bytesFor(count, bits);
    if ((long) rowBytes * pixels.height() > file.remaining()) {
      throw Refusal.cutOff();
    }
    // The format allows one byte after the header, but a program on Windows may have written two.
    if ((long) rowBytes * pixels.height() + 1 == file.remaining()
        && Binary.text(file, file.position() - 1, 2).equals("\r\n")) {
      file.get();
    }
    if (pixels.samples() instanceof Samples.Bytes bytes) {
      file.get(bytes.values());
      return;
    }
    int[] row = new int[count];
    for (int y = 0; y < pixels.height(); y++) {
      PackedRows.unpack(file.array(), file.arrayOffset() + file.position(), bits, row, count);
      file.position(file.position() + rowBytes);
      pixels.setRow(y, row);
    }
  }

  private static void readPlain(ByteBuffer file, Header header, Pixels pixels) throws Refusal {
    int[] row = new int[pixels.width() * pixels.channels()];
    for (int y = 0; y < pixels.height(); y++) {
      for (int i = 0; i < row.length; i++) {
        row[i] = header.isBitmap() ? skipSpace(file) - '0' : number(file, header.maximum);
      }
      pixels.setRow(y, row);
    }
  }

  private static Header readHeader(ByteBuffer file) throws Refusal {
    int kind = file.get(1) - '0';
    file.position(2);
    if (kind == PAM) {
      return readPamHeader(file);
    }
    Size size = new Size(number(file), number(file));
    int maximum = kind == PLAIN_BITMAP || kind == RAW_BITMAP ? 1 : maximum(file);
    return new Header(kind, size, kind % 3 == 0 ? Pixels.RGB : Pixels.GRAY, false, maximum);
  }

  private static Header readPamHeader(ByteBuffer file) throws Refusal {
    int width = 0;
    int height = 0;
    int depth = 0;
    int maximum = 0;
    boolean cmyk = false;
    for (String key = word(file); !key.equals("ENDHDR"); key = word(file)) {
      switch (key) {
        case "WIDTH" -> width = number(file);
        case "HEIGHT" -> height = number(file);
        case "DEPTH" -> depth = number(file);
        case "MAXVAL" -> maximum = maximum(file);
        default -> cmyk |= key.startsWith("CMYK");
      }
    }
    int colours = cmyk ? Pixels.CMYK : depth >= 3 ? Pixels.RGB : Pixels.GRAY;
    if (maximum == 0 || depth < colours || depth > colours + 1) {
      throw Refusal.unsupported("PAM with depth " + depth + " and maximum " + maximum);
    }
    return new Header(PAM, new Size(width, height), colours, depth > colours, maximum);
  }

  private static int maximum(ByteBuffer file) throws Refusal {
    int maximum = number(file);
    if (maximum < 1 || maximum > 0xFFFF) {
      throw Refusal.damaged("its maximum is given as " + maximum);
    }
    return maximum;
  }

  private static int number(ByteBuffer file) throws Refusal {
    return number(file, Integer.MAX_VALUE);
  }

  /** Takes the space after the number too. The file may end instead only if no digit can follow. */
  private static int number(ByteBuffer file, int largest) throws Refusal {
    long number = 0;
    int c = skipSpace(file);
    for (; c > ' '; c = nextChar(file)) {
      number = number * 10 + c - '0';
      if (c < '0' || c > '9' || number > Integer.MAX_VALUE) {
        throw Refusal.damaged("it has something else where a number belongs");
      }
      if (!file.hasRemaining() && (number == 0 || number * 10 > largest)) {
        break;
      }
    }
    return (int) number;
  }

  private static String word(ByteBuffer file) throws Refusal {
    StringBuilder word = new StringBuilder();
    for (int c = skipSpace(file); c > ' '; c = nextChar(file)) {
      word.append((char) c);
    }
    return word.toString();
  }

  private static int skipSpace(ByteBuffer file) throws Refusal {
    int c = nextChar(file);
    while (c <= ' ') {
      c = nextChar(file);
    }
    return c;
  }

  /** A comment counts as the line break that ends it. */
  private static int nextChar(ByteBuffer file) throws Refusal {
    for (boolean inComment = false; file.hasRemaining(); ) {
      int c = file.get() & 0xFF;
      inComment = c == '#' || (inComment && c != '\n' && c != '\r');
      if (!inComment) {
        return c;
      }
    }
    throw Refusal.cutOff();
  }
}
