package org.madworkbench.image;

import java.nio.ByteBuffer;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.DoubleUnaryOperator;
import org.jspecify.annotations.Nullable;

/** The tags of an ICC profile that name it and describe a {@link MatrixSpace}. */
final class IccProfile {
  private static final int HEADER = 128;
  private static final int MAX_NAME = 60;

  private final ByteBuffer data;
  private final Map<String, ByteBuffer> tags = new HashMap<>();
  private final String description;

  /** Null if the profile works by look-up tables. */
  private final @Nullable MatrixSpace matrixSpace;

  IccProfile(byte[] bytes) throws Refusal {
    data = ByteBuffer.wrap(bytes);
    if (!Binary.text(data, 36, 4).equals("acsp")) {
      throw damaged();
    }
    try {
      for (int i = 0, at = HEADER + 4; i < data.getInt(HEADER); i++, at += 12) {
        tags.put(Binary.text(data, at, 4), data.slice(data.getInt(at + 4), data.getInt(at + 8)));
      }
      description = readDescription();
      matrixSpace = readMatrixSpace();
    } catch (IndexOutOfBoundsException outsideTheProfile) {
      throw damaged();
    }
  }

  static Refusal damaged() {
    return new Refusal("its colour profile is damaged: repair or remove the profile");
  }

  /** As in {@link Pixels#colours}, or 0 for any other kind of profile. */
  int colours() {
    return switch (Binary.text(data, 16, 4)) {
      case "GRAY" -> Pixels.GRAY;
      case "RGB " -> Pixels.RGB;
      case "CMYK" -> Pixels.CMYK;
      default -> 0;
    };
  }

  byte[] bytes() {
    return data.array();
  }

  String name() {
    return description.isEmpty() ? "ICC profile" : "ICC profile '" + description + "'";
  }

  @Nullable MatrixSpace matrixSpace() {
    return matrixSpace;
  }

  boolean isSrgb() {
    return matrixSpace != null && matrixSpace.isSrgb();
  }

  /** Only recent profiles have a tag for it. */
  void refuseHighDynamicRange() throws Refusal {
    ByteBuffer cicp = tags.get("cicp");
    if (cicp != null) {
      new CodePoints(Binary.u8(cicp, 8), Binary.u8(cicp, 9)).refuseHighDynamicRange();
    }
    if (matrixSpace != null
        ? matrixSpace.looksLikeHighDynamicRange()
        : colours() == Pixels.RGB
            && description.matches("(.*[^A-Za-z])?(Pe?Q|HLG)([^A-Za-z].*)?")) {
      throw Refusal.highDynamicRange(name());
    }
  }

  /** Keeps only harmless characters, since the text goes into notes. */
  private String readDescription() throws Refusal {
    ByteBuffer tag = tags.get("desc");
    if (tag == null) {
      return "";
    }
    String text =
        Binary.text(tag, 0, 4).equals("mluc")
            ? Binary.text(tag, tag.getInt(24), tag.getInt(20))
            : Binary.text(tag, 12, tag.getInt(8));
    StringBuilder kept = new StringBuilder();
    for (int i = 0; i < text.length() && kept.length() < MAX_NAME; i++) {
      char c = text.charAt(i);
      if (c < 127 && (Character.isLetterOrDigit(c) || " .-_()/%".indexOf(c) >= 0)) {
        kept.append(c);
      }
    }
    return kept.toString().strip();
  }

  private @Nullable MatrixSpace readMatrixSpace() throws Refusal {
    if (tags.containsKey("A2B0") || !Binary.text(data, 20, 4).equals("XYZ ")) {
      return null;
    }
    if (colours() == Pixels.GRAY) {
      DoubleUnaryOperator curve = readCurve("kTRC");
      return new MatrixSpace(List.of(curve, curve, curve), MatrixSpace.SAME_PRIMARIES);
    }
    double[] toXyz = new double[9];
    for (int i = 0; i < 9; i++) {
      toXyz[i] = fixed(require("rgb".charAt(i % 3) + "XYZ"), 8 + 4 * (i / 3));
    }
    Matrix3 colorants = new Matrix3(toXyz);
    if (!Double.isFinite(colorants.inverse().at(0, 0))) {
      throw damaged();
    }
    return MatrixSpace.ofColorants(
        colorants, List.of(readCurve("rTRC"), readCurve("gTRC"), readCurve("bTRC")));
  }

  private DoubleUnaryOperator readCurve(String signature) throws Refusal {
    ByteBuffer tag = require(signature);
    if (Binary.text(tag, 0, 4).equals("para")) {
      return parametricCurve(tag);
    }
    int points = tag.getInt(8);
    if (!Binary.text(tag, 0, 4).equals("curv") || points < 0 || 12 + 2L * points > tag.limit()) {
      throw damaged();
    }
    if (points <= 1) {
      double gamma = points == 0 ? 1 : Binary.u16(tag, 12) / 256.0;
      return value -> Math.pow(value, gamma);
    }
    return value -> {
      double position = value * (points - 1);
      int below = Math.min((int) position, points - 2);
      int low = Binary.u16(tag, 12 + 2 * below);
      return (low + (position - below) * (Binary.u16(tag, 14 + 2 * below) - low)) / 0xFFFF;
    };
  }

  /** The five function types, with the letters that the ICC specification gives their numbers. */
  private static DoubleUnaryOperator parametricCurve(ByteBuffer tag) throws Refusal {
    int type = Binary.u16(tag, 8);
    if (type > 4) {
      throw damaged();
    }
    double g = fixed(tag, 12);
    double a = type >= 1 ? fixed(tag, 16) : 1;
    double b = type >= 1 ? fixed(tag, 20) : 0;
    double c = type >= 2 ? fixed(tag, 24) : 0;
    if (type <= 2) {
      return value -> Math.pow(Math.max(0, a * value + b), g) + c;
    }
    double d = fixed(tag, 28);
    double e = type == 4 ? fixed(tag, 32) : 0;
    double f = type == 4 ? fixed(tag, 36) : 0;
    return value -> value >= d ? Math.pow(Math.max(0, a * value + b), g) + e : c * value + f;
  }

  private ByteBuffer require(String signature) throws Refusal {
    ByteBuffer tag = tags.get(signature);
    if (tag == null) {
      throw damaged();
    }
    return tag;
  }

  private static double fixed(ByteBuffer tag, int at) {
    return tag.getInt(at) / 65536.0;
  }
}
