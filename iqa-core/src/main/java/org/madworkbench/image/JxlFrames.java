package org.madworkbench.image;

import java.awt.Frame;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The frames that one run of {@code djxl} wrote, brought back to the depth of their file. */
final class JxlFrames implements FrameReader {
  private static final Pattern DURATION = Pattern.compile("\"duration\": ([-+.e\\d]+)");

  private final JxlHeader header;
  private final OutsideDecoding djxl;
  private final NpyFrames decoded;
  private final double[] seconds;
  private final int colours;
  private final boolean hasAlpha;
  private final byte @Nullable [] profile;

  /** The profile from which djxl has converted to sRGB, if it has. */
  private final @Nullable IccProfile original;

  /** The curve of that profile if it counts as sRGB, so that the conversion must be undone. */
  private final Optional<TransferCurve> srgbLabel;

  JxlFrames(JxlHeader header, OutsideDecoding djxl) throws IOException {
    this.header = header;
    this.djxl = djxl;
    colours = header.gray ? Pixels.GRAY : Pixels.RGB;
    hasAlpha = header.alphaDepth != null;
    List<String> arguments =
        new ArrayList<>(
            List.of(
                "in.jxl",
                "out.npy",
                "--quiet",
                "--orig_icc_out=in.icc",
                "--metadata_out=out.json"));
    // Old releases cannot go from XYB to a profile, so no release is asked to.
    boolean straightToSrgb = header.xyb && header.space == null;
    if (straightToSrgb) {
      arguments.add("--color_space=" + (header.gray ? "Gra_D65_Rel_SRG" : "RGB_D65_SRG_Rel_SRG"));
    }
    djxl.run(header.size, header.animated ? OutsideDecoding.UNCOUNTED_FRAMES : 1, arguments);
    decoded = NpyFrames.of(djxl.output("out.npy"));
    seconds =
        DURATION
            .matcher(new String(djxl.bytes("out.json"), StandardCharsets.ISO_8859_1))
            .results()
            .mapToDouble(match -> Double.parseDouble(match.group(1)))
            .toArray();
    profile = header.space == null && !straightToSrgb ? djxl.bytes("in.icc") : null;
    original = straightToSrgb ? new IccProfile(djxl.bytes("in.icc")) : null;
    srgbLabel = original == null ? Optional.empty() : original.srgbLabel();
    if (original != null) {
      original.refuseHighDynamicRange();
    }
  }

  @Override
  public int count() {
    return decoded.frames();
  }

  @Override
  public Frame read(int index) throws IOException {
    Stored stored = new Stored(rounded(index)).profile(profile).space(header.space);
    if (original != null && srgbLabel.isEmpty()) {
      stored.note(ColourConversion.note(original.name()));
      if (!header.gray) {
        stored.unclipped(WideColour.ofLight(light(index)));
      }
    }
    if (header.orientation != Orientation.UPRIGHT) {
      stored.note(header.orientation.note());
    }
    return new Frame(
        stored.premultiplied(header.premultiplied), header.animated ? seconds[index] : 0, 1);
  }

  private Pixels rounded(int index) throws IOException {
    int colourMaximum = maximum(header.depth);
    int alphaMaximum = header.alphaDepth == null ? colourMaximum : maximum(header.alphaDepth);
    Pixels pixels =
        colourMaximum == 0 || alphaMaximum == 0
            ? blankFloats()
            : Pixels.blank(
                decoded.width(),
                decoded.height(),
                colours,
                hasAlpha,
                colourMaximum == alphaMaximum ? colourMaximum : 0xFFFF);
    Optional<TransferCurve> ownCurve = srgbLabel.filter(curve -> !curve.equals(TransferCurve.SRGB));
    int channels = pixels.channels();
    if (pixels.samples() instanceof Samples.Bytes bytes
        && channels == decoded.channels()
        && ownCurve.isEmpty()) {
      // The usual case, several times as fast.
      decoded.read(index, (y, row) -> toBytes(row, bytes.values(), y * row.length));
      return pixels;
    }
    decoded.read(
        index,
        (y, row) -> {
          for (int c = 0; c < channels; c++) {
            int maximum = c < colours ? colourMaximum : alphaMaximum;
            for (int x = 0; x < pixels.width(); x++) {
              double sample = row[x * decoded.channels() + c];
              if (c < colours && ownCurve.isPresent()) {
                sample = ownCurve.get().fromLinear(Srgb.toLinear(sample));
              }
              pixels.samples().set((y * pixels.width() + x) * channels + c, level(sample, maximum));
            }
          }
        });
    return pixels;
  }

  private static void toBytes(float[] row, byte[] bytes, int start) {
    for (int i = 0; i < row.length; i++) {
      bytes[start + i] = (byte) Math.max(0, Math.min(255, (int) (row[i] * 255.0 + 0.5)));
    }
  }

  /** On the scale 0..255. Lossy coding overshoots, but so does HDR in a floating-point file. */
  private double level(double sample, int maximum) throws Refusal {
    double clamped =
        header.depth.floatingPoint()
            ? Rasters.inUnitRange(sample)
            : sample > 1 ? 1 : sample > 0 ? sample : 0;
    return maximum == 0 ? 255 * clamped : Math.rint(clamped * maximum) * 255 / maximum;
  }

  /**
   * The largest sample, or 0 for a depth that is kept as floats. Lossy files show in 8 bits or
   * more.
   */
  private int maximum(JxlHeader.Depth depth) {
    return depth.floatingPoint() || depth.bits() > Short.SIZE
        ? 0
        : (1 << Math.max(depth.bits(), header.xyb ? Byte.SIZE : 1)) - 1;
  }

  /** Unclipped. djxl continues sRGB's curve below zero by its mirror image. */
  private Pixels light(int index) throws IOException {
    Pixels light = blankFloats();
    decoded.read(
        index,
        (y, row) -> {
          for (int x = 0; x < light.width(); x++) {
            int from = x * decoded.channels();
            int to = (y * light.width() + x) * light.channels();
            double alpha = hasAlpha ? Math.max(0, Math.min(1, row[from + colours])) : 1;
            for (int c = 0; c < colours; c++) {
              double sample =
                  header.premultiplied && alpha > 0 ? row[from + c] / alpha : row[from + c];
              light
                  .samples()
                  .set(to + c, 255 * Math.copySign(Srgb.toLinear(Math.abs(sample)), sample));
            }
            if (hasAlpha) {
              light.samples().set(to + colours, 255 * alpha);
            }
          }
        });
    return light;
  }

  private Pixels blankFloats() {
    int length = decoded.width() * decoded.height() * (hasAlpha ? colours + 1 : colours);
    return new Pixels(
        decoded.width(),
        decoded.height(),
        colours,
        hasAlpha,
        new Samples.Floats(new float[length]));
  }

  @Override
  public void close() {
    djxl.close();
  }
}
