package org.madworkbench.image;

import java.nio.ByteBuffer;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.madworkbench.image.Primaries.Chromaticity;

/**
 * The SizeHeader and ImageMetadata of a JPEG XL codestream (ISO/IEC 18181-1), up to its colour
 * encoding.
 */
final class JxlHeader {
  // A field is coded as two bits that choose one of four (offset, extra bits) pairs.
  private static final int[] SIDE = {1, 9, 1, 13, 1, 18, 1, 30};
  private static final int[] PREVIEW_EIGHTHS = {16, 0, 32, 0, 1, 5, 33, 9};
  private static final int[] PREVIEW_SIDE = {1, 6, 65, 8, 321, 10, 1345, 12};
  private static final int[] TICKS_NUMERATOR = {100, 0, 1000, 0, 1, 10, 1, 30};
  private static final int[] TICKS_DENOMINATOR = {1, 0, 1001, 0, 1, 8, 1, 10};
  private static final int[] LOOPS = {0, 0, 0, 3, 0, 16, 0, 32};
  private static final int[] SAMPLE_BITS = {8, 0, 10, 0, 12, 0, 1, 6};
  private static final int[] FLOAT_BITS = {32, 0, 16, 0, 24, 0, 1, 6};
  private static final int[] CHANNEL_COUNT = {0, 0, 1, 0, 2, 4, 1, 12};
  private static final int[] CHANNEL_SHIFT = {0, 0, 3, 0, 4, 0, 1, 3};
  private static final int[] NAME_LENGTH = {0, 0, 0, 4, 16, 5, 48, 10};
  private static final int[] ENUM = {0, 0, 1, 0, 2, 4, 18, 6};
  private static final int[] CHROMATICITY = {0, 19, 1 << 19, 19, 1 << 20, 20, 1 << 21, 21};

  private static final int[][] ASPECT_RATIOS = {
    {1, 1}, {12, 10}, {4, 3}, {3, 2}, {16, 9}, {5, 4}, {2, 1}
  };

  // Values of the enumerations.
  private static final int ALPHA = 0;
  private static final int RGB = 0;
  private static final int GRAY = 1;
  private static final int STANDARD = 1;
  private static final int CUSTOM = 2;
  private static final int BT2100 = 9;
  private static final int EQUAL_ENERGY = 10;
  private static final int DCI = 11;

  private static final double GAMMA_UNIT = 1e7;
  private static final double CHROMATICITY_UNIT = 1e6;

  /** The BitDepth of a channel. */
  record Depth(int bits, boolean floatingPoint) {
    static final Depth USUAL = new Depth(8, false);
  }

  private final ByteBuffer codestream;
  private int position = 16;

  final Size size;
  Orientation orientation = Orientation.UPRIGHT;
  boolean animated;
  Depth depth = Depth.USUAL;

  /** Of the first alpha channel, which is the one that viewers use; null if there is none. */
  @Nullable Depth alphaDepth;

  boolean premultiplied;
  boolean gray;

  /** Whether the samples are coded in XYB, from which the decoder can give any colour space. */
  boolean xyb = true;

  /** Null if the file has a profile instead. */
  @Nullable RgbSpace space = RgbSpace.SRGB;

  JxlHeader(ByteBuffer codestream) throws Refusal {
    this.codestream = codestream;
    size = readSize();
    boolean allDefault = flag();
    if (allDefault) {
      return;
    }
    boolean extraFields = flag();
    if (extraFields) {
      readExtraFields();
    }
    depth = readBitDepth();
    skip(1); // modular_16bit_buffers
    for (long channel = field(CHANNEL_COUNT); channel > 0; channel--) {
      readExtraChannel();
    }
    xyb = flag();
    boolean defaultColour = flag();
    if (!defaultColour) {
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
      skip(1); // have_timecodes
    }
  }

  private Depth readBitDepth() {
    boolean floatSample = flag();
    int bitsPerSample = (int) field(floatSample ? FLOAT_BITS : SAMPLE_BITS);
    if (floatSample) {
      skip(4); // exp_bits
    }
    return new Depth(bitsPerSample, floatSample);
  }

  private void readExtraChannel() throws Refusal {
    Depth channelDepth = Depth.USUAL;
    boolean alphaAssociated = false;
    boolean defaultAlpha = flag();
    if (!defaultAlpha) {
      if (field(ENUM) != ALPHA) {
        throw Refusal.unsupported("JPEG XL with channels other than colour and alpha");
      }
      channelDepth = readBitDepth();
      field(CHANNEL_SHIFT);
      skip(8 * (int) field(NAME_LENGTH));
      alphaAssociated = flag();
    }
    if (alphaDepth == null) {
      alphaDepth = channelDepth;
      premultiplied = alphaAssociated;
    }
  }

  private void readColourEncoding() throws Refusal {
    boolean wantIcc = flag();
    long colourSpace = field(ENUM);
    gray = colourSpace == GRAY;
    if (wantIcc) {
      space = null;
      return;
    }
    if (colourSpace != RGB && !gray) {
      throw Refusal.unsupported("JPEG XL in a colour space other than gray and RGB");
    }
    Chromaticity white = readWhitePoint();
    Primaries primaries =
        gray
            ? Primaries.BT709
            : Primaries.of(white, readPrimaries()).orElseThrow(JxlHeader::noColourSpace);
    boolean haveGamma = flag();
    space =
        RgbSpace.of(
            primaries,
            haveGamma
                ? TransferCurve.gamma(GAMMA_UNIT / (double) bits(24))
                : CodePoints.curve((int) field(ENUM)));
  }

  private Chromaticity readWhitePoint() throws Refusal {
    return switch ((int) field(ENUM)) {
      case STANDARD -> Chromaticity.D65;
      case CUSTOM -> readChromaticity();
      case EQUAL_ENERGY -> new Chromaticity(1 / 3.0, 1 / 3.0);
      case DCI -> Chromaticity.DCI;
      default -> throw noColourSpace();
    };
  }

  private List<Chromaticity> readPrimaries() throws Refusal {
    return switch ((int) field(ENUM)) {
      case STANDARD -> Chromaticity.OF_BT709;
      case CUSTOM -> List.of(readChromaticity(), readChromaticity(), readChromaticity());
      case BT2100 -> Chromaticity.OF_BT2020;
      case DCI -> Chromaticity.OF_P3;
      default -> throw noColourSpace();
    };
  }

  private static Refusal noColourSpace() {
    return Refusal.damaged("its white and primaries make no colour space");
  }

  private Chromaticity readChromaticity() {
    return new Chromaticity(readCoordinate(), readCoordinate());
  }

  /** UnpackSigned: the lowest bit is the sign. */
  private double readCoordinate() {
    long packed = field(CHROMATICITY);
    return (double) ((packed >> 1) ^ -(packed & 1)) / CHROMATICITY_UNIT;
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
