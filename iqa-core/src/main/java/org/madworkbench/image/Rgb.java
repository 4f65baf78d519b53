package org.madworkbench.image;

import java.util.HexFormat;
import java.util.Locale;

/** An opaque sRGB colour, each part in 0..255. */
public record Rgb(int red, int green, int blue) {
  public static final Rgb WHITE = new Rgb(255, 255, 255);
  public static final Rgb BLACK = new Rgb(0, 0, 0);

  public Rgb {
    if (((red | green | blue) & ~0xFF) != 0) {
      throw new IllegalArgumentException("red, green and blue must lie in 0..255");
    }
  }

  /**
   * Reads {@code white}, {@code black} or {@code RRGGBB}, in any letter case and with or without a
   * leading {@code #}.
   *
   * @throws IllegalArgumentException with a message for the user
   */
  public static Rgb parse(String text) {
    String name = text.strip().toLowerCase(Locale.ROOT);
    if (name.equals("white")) {
      return WHITE;
    }
    if (name.equals("black")) {
      return BLACK;
    }
    if (!name.matches("#?[0-9a-f]{6}")) {
      throw new IllegalArgumentException(
          "'" + text + "' is not a colour: give white, black or RRGGBB");
    }
    int packed = HexFormat.fromHexDigits(name, name.length() - 6, name.length());
    return new Rgb(packed >> 16, packed >> 8 & 0xFF, packed & 0xFF);
  }

  /** The colour as {@code 0xRRGGBB}. */
  public int packed() {
    return red << 16 | green << 8 | blue;
  }

  boolean isGray() {
    return red == green && green == blue;
  }

  /** The shortest form that {@link #parse} reads back. */
  @Override
  public String toString() {
    return switch (packed()) {
      case 0xFFFFFF -> "white";
      case 0 -> "black";
      default -> HexFormat.of().withUpperCase().toHexDigits(packed()).substring(2);
    };
  }
}
