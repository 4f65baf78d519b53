package org.madworkbench.image;

import java.nio.ByteBuffer;
import org.jspecify.annotations.Nullable;

/** The image header of a JPEG XL codestream, as far as its colour encoding. */
final class JxlHeader {
  // A field is coded as two bits that choose one of four (offset, extra bits) pairs.
  private static final int[] SIDE = {1, 9, 1, 13, 1, 18, 1, 30};
  private static final int[] PREVIEW_EIGHTHS = {16, 0, 32, 0, 1, 5, 33, 9};
  private static final int[] PREVIEW_SIDE = {1, 6, 65, 8, 321, 10, 1345, 12};
  private static final int[] TICKS_NUMERATOR = {100, 0, 1000, 0, 1, 10, 1, 30};
  private static final int[] TICKS_DENOMINATOR = {1, 0, 1001, 0, 1, 8, 1, 10};
  private static final int[] LOOPS = {0, 0, 0, 3, 0, 16, 0, 32};
  private static final int[] SAMPLE_BITS = {8, 0, 10, 0, 12, 0, 1, 6};
  private static final int[] CHANNEL_COUNT = {0, 0, 1, 0, 2, 4, 1, 12};
  private static final int[] CHANNEL_SHIFT = {0, 0, 3, 0, 4, 0, 1, 3};
  private static final int[] NAME_LENGTH = {0, 0, 0, 4, 16, 5, 48, 10};
  private static final int[] ENUM = {0, 0, 1, 0, 2, 4, 18, 6};
  private static final int[] CHROMATICITY = {0, 19, 1 << 19, 19, 1 << 20, 20, 1 << 21, 21};

  private static final int[][] ASPECT_RATIOS = {
    {1, 1}, {12, 10}, {4, 3}, {3, 2}, {16, 9}, {5, 4}, {2, 1}
  };

  private static final int ALPHA = 0;
  private static final int GRAY = 1;
  private static final int STANDARD = 1;
  private static final int CUSTOM = 2;

  /** A gamma of 1/2.2, in the header's unit of 1e-7, and how nearly writers hit it. */
  private static final int USUAL_GAMMA = 4_545_455;

  private static final int GAMMA_SLACK = 10_000;

  private final ByteBuffer codestream;
  private int position = 16;

  final Size size;
  Orientation orientation = Orientation.UPRIGHT;
  boolean animated;
  boolean hasAlpha;
  boolean premultiplied;
  boolean gray;

  /** Whether the samples are coded in XYB, from which the decoder can give any colour space. */
  boolean xyb = true;

  boolean hasProfile;

  /** Null if the colour space is one that only a profile can describe. */
  @Nullable CodePoints codePoints = CodePoints.SRGB;

  JxlHeader(ByteBuffer codestream) throws Refusal {
    this.codestream = codestream;
    size = readSize();
    if (flag()) {
      return;
    }
    if (flag()) {
      readExtraFields();
    }
    skipBitDepth();
    skip(1);
    for (long channel = field(CHANNEL_COUNT); channel > 0; channel--) {
      readExtraChannel();
    }
    xyb = flag();
    if (!flag()) {
      readColourEncoding();
    }
  }

  private Size readSize() {
    boolean eighths = flag();
    long height = eighths ? 8 * (bits(5) + 1) : field(SIDE);
    int ratio = (int) bits(3);
    if (ratio > 0) {
      return new Size(height * ASPECT_RATIOS[ratio - 1][0] / ASPECT_RATIOS[ratio - 1][1], height);
    }
    return new Size(eighths ? 8 * (bits(5) + 1) : field(SIDE), height);
  }

  private void readExtraFields() {
    orientation = Orientation.ofTag(bits(3) + 1);
    boolean hasIntrinsicSize = flag();
    if (hasIntrinsicSize) {
      readSize();
    }
    boolean hasPreview = flag();
    if (hasPreview) {
      int[] side = flag() ? PREVIEW_EIGHTHS : PREVIEW_SIDE;
      field(side);
      if (bits(3) == 0) {
        field(side);
      }
    }
    animated = flag();
    if (animated) {
      field(TICKS_NUMERATOR);
      field(TICKS_DENOMINATOR);
      field(LOOPS);
      skip(1);
    }
  }

  /** djxl would clamp floating-point samples in silence. */
  private void skipBitDepth() throws Refusal {
    if (flag()) {
      throw Refusal.highDynamicRange("floating-point JPEG XL");
    }
    field(SAMPLE_BITS);
  }

  private void readExtraChannel() throws Refusal {
    hasAlpha = true;
    if (flag()) {
      return;
    }
    if (field(ENUM) != ALPHA) {
      throw Refusal.unsupported("JPEG XL with channels other than colour and alpha");
    }
    skipBitDepth();
    field(CHANNEL_SHIFT);
    skip(8 * (int) field(NAME_LENGTH));
    premultiplied = flag();
  }

  private void readColourEncoding() throws Refusal {
    hasProfile = flag();
    gray = field(ENUM) == GRAY;
    codePoints = null;
    if (hasProfile) {
      return;
    }
    long white = readChromaticities(1);
    int primaries = gray ? STANDARD : readChromaticities(3);
    int transfer;
    if (!flag()) {
      transfer = (int) field(ENUM);
    } else if (Math.abs(bits(24) - USUAL_GAMMA) < GAMMA_SLACK) {
      transfer = CodePoints.SRGB.transfer();
    } else {
      return;
    }
    CodePoints points = new CodePoints(primaries, transfer);
    points.refuseHighDynamicRange();
    if (white == STANDARD && primaries == STANDARD) {
      codePoints = points;
    }
  }

  private int readChromaticities(int count) {
    int kind = (int) field(ENUM);
    for (int i = 0; kind == CUSTOM && i < 2 * count; i++) {
      field(CHROMATICITY);
    }
    return kind;
  }

  private long field(int[] choices) {
    int choice = 2 * (int) bits(2);
    return choices[choice] + bits(choices[choice + 1]);
  }

  private boolean flag() {
    return bits(1) == 1;
  }

  private void skip(int count) {
    position += count;
  }

  private long bits(int count) {
    long value = 0;
    for (int i = 0; i < count; i++, position++) {
      value |= (long) ((codestream.get(position / 8) >> (position % 8)) & 1) << i;
    }
    return value;
  }
}
