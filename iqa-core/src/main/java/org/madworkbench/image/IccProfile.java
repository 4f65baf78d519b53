package org.madworkbench.image;

import java.awt.color.CMMException;
import java.awt.color.ColorSpace;
import java.awt.color.ICC_Profile;
import java.awt.image.ColorConvertOp;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** An ICC profile, read and applied by the Little CMS inside Java. */
final class IccProfile {
  private static final int MAX_NAME = 60;
  private static final int CICP_TAG = 0x63696370;
  private static final int[] CURVE_TAGS = {
    ICC_Profile.icSigRedTRCTag, ICC_Profile.icSigGreenTRCTag, ICC_Profile.icSigBlueTRCTag
  };
  private static final int[] COLORANT_TAGS = {
    ICC_Profile.icSigRedColorantTag,
    ICC_Profile.icSigGreenColorantTag,
    ICC_Profile.icSigBlueColorantTag
  };

  /** The sRGB profiles in circulation differ by up to this many 8-bit levels. */
  private static final double SRGB_SLACK = 1;

  /** In sRGB levels, mid-gray is 106 under a gamma of 2.8, 80 in HLG and 25 in PQ. */
  private static final double DARKEST_ORDINARY_MID_GRAY = 89;

  private final byte[] bytes;
  private final ICC_Profile profile;
  private final String description;
  private final ColorConvertOp toSrgb;

  IccProfile(byte[] bytes) throws Refusal {
    this.bytes = bytes;
    try {
      // Java renders from a printer's profile colorimetrically, which leaves black as dark gray,
      // and from a scanner's perceptually, as viewers do with both.
      ByteBuffer scanner = ByteBuffer.wrap(bytes.clone());
      scanner.putInt(ICC_Profile.icHdrDeviceClass, ICC_Profile.icSigInputClass);
      profile = ICC_Profile.getInstance(scanner.array());
      description = readDescription();
    } catch (IllegalArgumentException | IndexOutOfBoundsException | CMMException rejected) {
      throw damaged();
    }
    // Java's own sRGB profile has primaries a little off, which moves dark channels by 1.5 levels.
    ICC_Profile srgb = ICC_Profile.getInstance(RgbSpace.SRGB.toProfile());
    toSrgb = new ColorConvertOp(new ICC_Profile[] {profile, srgb}, null);
  }

  private static Refusal damaged() {
    return new Refusal("its colour profile is damaged: repair or remove the profile");
  }

  /** As in {@link Pixels#colours}, or 0 for any other kind of profile. */
  int colours() {
    return switch (profile.getColorSpaceType()) {
      case ColorSpace.TYPE_GRAY -> Pixels.GRAY;
      case ColorSpace.TYPE_RGB -> Pixels.RGB;
      case ColorSpace.TYPE_CMYK -> Pixels.CMYK;
      default -> 0;
    };
  }

  String name() {
    return description.isEmpty() ? "ICC profile" : "ICC profile '" + description + "'";
  }

  /**
   * The profile's curve if it counts as sRGB: if it treats grays, and colours well inside the
   * gamut, as sRGB's primaries do under one of {@link TransferCurve#LABELS_OF_SRGB}.
   */
  Optional<TransferCurve> srgbLabel() throws Refusal {
    if (colours() == Pixels.CMYK) {
      return Optional.empty();
    }
    IntStream grays = IntStream.range(0, 3 * 256).map(i -> i / 3);
    IntStream colours = IntStream.of(192, 96, 96, 96, 192, 96, 96, 96, 192);
    int[] levels = IntStream.concat(grays, colours).toArray();
    Samples converted = convertLevels(levels);
    return TransferCurve.LABELS_OF_SRGB.stream()
        .filter(
            curve ->
                IntStream.range(0, levels.length)
                    .allMatch(
                        i ->
                            Math.abs(converted.at(i) - curve.toSrgbLevel(levels[i])) <= SRGB_SLACK))
        .findFirst();
  }

  /** What the profile says, if that is no more than primaries and one curve with a formula. */
  Optional<RgbSpace> space() throws Refusal {
    boolean gray = colours() == Pixels.GRAY;
    if (!(gray ? tag(ICC_Profile.icSigAToB0Tag) == null : hasMatrixOnly())) {
      return Optional.empty();
    }
    try {
      Primaries primaries = gray ? Primaries.BT709 : primaries();
      List<Optional<TransferCurve>> formulas =
          curves().stream().map(TransferCurve::matching).distinct().toList();
      return formulas.size() == 1
          ? formulas.get(0).map(curve -> new RgbSpace(name(), primaries, curve))
          : Optional.empty();
    } catch (IllegalArgumentException | IndexOutOfBoundsException rejected) {
      throw damaged();
    }
  }

  /** Only recent profiles have a tag for it, and one made of tables may be tone-mapped. */
  void refuseHighDynamicRange() throws Refusal {
    ByteBuffer cicp = tag(CICP_TAG);
    if (cicp != null) {
      CodePoints.refuseHighDynamicRange(Binary.u8(cicp, 9));
    }
    if (colours() != Pixels.CMYK
        && (tag(ICC_Profile.icSigAToB0Tag) == null
            ? convertLevels(128, 128, 128).at(1) < DARKEST_ORDINARY_MID_GRAY
            : description.matches("(.*[^A-Za-z])?(Pe?Q|HLG)([^A-Za-z].*)?"))) {
      throw Refusal.highDynamicRange(name());
    }
  }

  /** Takes CMYK pixels for a CMYK profile, and gray or RGB ones for any other. */
  Pixels toSrgb(Pixels pixels) throws Refusal {
    try {
      boolean staysGray =
          pixels.colours() == Pixels.GRAY && hasMatrixOnly() && primaries().equals(Primaries.BT709);
      return colours() == Pixels.GRAY || staysGray
          ? ColourTransforms.applyCurve(toSrgb, colours(), pixels)
          : ColourTransforms.apply(toSrgb, colours(), pixels);
    } catch (IllegalArgumentException | CMMException rejected) {
      throw damaged();
    }
  }

  /** The colours that {@link #toSrgb} would clip, if the profile has any such. */
  Optional<WideColour> unclipped(Pixels pixels) throws Refusal {
    if (pixels.colours() == Pixels.GRAY || colours() == Pixels.GRAY) {
      return Optional.empty();
    }
    try {
      // Java's Little CMS clips every result, so ICC.1's matrix-based model is applied by us.
      return hasMatrixOnly()
          ? WideColour.of(pixels, curves(), primaries(), bytes)
          : byTables(pixels);
    } catch (IllegalArgumentException | IndexOutOfBoundsException | CMMException rejected) {
      throw damaged();
    }
  }

  private boolean hasMatrixOnly() {
    return tag(ICC_Profile.icSigAToB0Tag) == null && tag(COLORANT_TAGS[0]) != null;
  }

  private List<DoubleUnaryOperator> curves() throws Refusal {
    List<DoubleUnaryOperator> curves = new ArrayList<>();
    for (int signature :
        colours() == Pixels.GRAY ? new int[] {ICC_Profile.icSigGrayTRCTag} : CURVE_TAGS) {
      curves.add(ToneCurves.ofTag(requiredTag(signature)));
    }
    return curves;
  }

  private Primaries primaries() throws Refusal {
    int[] colorants = new int[9];
    for (int c = 0; c < Pixels.RGB; c++) {
      requiredTag(COLORANT_TAGS[c]).asIntBuffer().get(2, colorants, 3 * c, 3);
    }
    return Primaries.ofColorants(colorants);
  }

  private Optional<WideColour> byTables(Pixels pixels) throws Refusal {
    ICC_Profile wide = ICC_Profile.getInstance(RgbSpace.WIDE.toProfile());
    ColorConvertOp toWide = new ColorConvertOp(new ICC_Profile[] {profile, wide}, null);
    Pixels converted = ColourTransforms.apply(toWide, colours(), pixels.deepened());
    return Optional.of(WideColour.inWideSpace(converted));
  }

  private ByteBuffer requiredTag(int signature) throws Refusal {
    return Optional.ofNullable(tag(signature)).orElseThrow(IccProfile::damaged);
  }

  private Samples convertLevels(int... rgb) throws Refusal {
    Pixels row = Pixels.blank(rgb.length / 3, 1, Pixels.RGB, false, 0xFFFF);
    row.setRow(0, IntStream.of(rgb).map(level -> 257 * level).toArray());
    return toSrgb(row).samples();
  }

  /** Keeps only harmless characters, since the text goes into notes. */
  private String readDescription() {
    ByteBuffer tag = tag(ICC_Profile.icSigProfileDescriptionTag);
    if (tag == null) {
      return "";
    }
    String text =
        Binary.text(tag, 0, 4).equals("mluc")
            ? Binary.text(tag, tag.getInt(24), tag.getInt(20))
            : Binary.text(tag, 12, tag.getInt(8));
    String kept = text.replaceAll("[^\\w .()/%-]", "");
    return kept.substring(0, Math.min(kept.length(), MAX_NAME)).strip();
  }

  private @Nullable ByteBuffer tag(int signature) {
    try {
      byte[] data = profile.getData(signature);
      return data == null ? null : ByteBuffer.wrap(data);
    } catch (CMMException absent) {
      return null;
    }
  }
}
