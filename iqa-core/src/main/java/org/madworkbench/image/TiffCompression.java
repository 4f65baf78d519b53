package org.madworkbench.image;

/** The kinds of TIFF compression that are read, by what decodes them. */
enum TiffCompression {
  /** None, LZW, Deflate or PackBits. */
  GENERAL,
  FAX,
  JPEG;

  /** From the Compression tag, whose later values are those that libtiff has registered. */
  static TiffCompression of(long tag) throws Refusal {
    return switch ((int) tag) {
      case 1, 5, 8, 32773, 32946 -> GENERAL;
      case 2, 3, 4 -> FAX;
      case 7 -> JPEG;
      default -> throw Refusal.unsupported("TIFF with " + name((int) tag));
    };
  }

  private static String name(int tag) {
    return switch (tag) {
      case 6 -> "old-style JPEG compression";
      case 34661 -> "JBIG compression";
      case 34712 -> "JPEG 2000 compression";
      case 34887 -> "LERC compression";
      case 34925 -> "LZMA compression";
      case 50000 -> "Zstandard (ZSTD) compression";
      case 50001 -> "WebP compression";
      case 50002, 52546 -> "JPEG XL compression";
      default -> "compression " + tag;
    };
  }
}
