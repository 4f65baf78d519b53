package org.madworkbench.image;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.madworkbench.image.Primaries.Chromaticity;

/** What the chunks of a PNG file say about its colour and orientation. */
final class PngMetadata {

  /** gAMA and cHRM hold their numbers times this. */
  private static final double UNIT = 100_000;

  /** The keywords under which ImageMagick, GIMP and ExifTool kept EXIF before eXIf existed. */
  private static final List<String> EXIF_KEYWORDS =
      List.of("Raw profile type exif", "Raw profile type APP1");

  private final byte @Nullable [] profile;
  private final @Nullable RgbSpace space;
  private final Orientation orientation;

  PngMetadata(PngChunks chunks) throws IOException {
    ByteBuffer iccp = chunks.find("iCCP");
    profile = iccp == null ? null : PngText.inflate(Binary.from(PngText.afterText(iccp), 1));
    space = space(chunks);
    ByteBuffer exif = chunks.find("eXIf");
    orientation = exif == null ? orientationInText(chunks) : Orientation.ofExif(exif);
  }

  Stored describe(Pixels pixels) {
    return new Stored(pixels).profile(profile).space(space).orientation(orientation);
  }

  /** PNG's third edition ranks the chunks: cICP, iCCP, sRGB, then cHRM and gAMA. */
  private static @Nullable RgbSpace space(PngChunks chunks) throws Refusal {
    ByteBuffer cicp = chunks.find("cICP");
    if (cicp != null) {
      if (cicp.get(3) == 0) {
        throw Refusal.unsupported("PNG with narrow-range video samples");
      }
      return new CodePoints(Binary.u8(cicp, 0), Binary.u8(cicp, 1)).space();
    }
    ByteBuffer gama = chunks.find("gAMA");
    ByteBuffer chrm = chunks.find("cHRM");
    if (chunks.find("iCCP") != null
        || chunks.find("sRGB") != null
        || (gama == null && chrm == null)) {
      return null;
    }
    // Viewers pass over either chunk if it makes no sense.
    int gamma = gama != null && gama.limit() == 4 ? gama.getInt(0) : 0;
    return RgbSpace.of(
        Optional.ofNullable(chrm).flatMap(PngMetadata::primaries).orElse(Primaries.BT709),
        gamma > 0 ? TransferCurve.gamma(UNIT / gamma) : TransferCurve.SRGB);
  }

  /** The x and y of white, red, green and blue. */
  private static Optional<Primaries> primaries(ByteBuffer chrm) {
    if (chrm.limit() != 32) {
      return Optional.empty();
    }
    List<Chromaticity> points =
        Chromaticity.listOf(
            IntStream.range(0, 8).mapToDouble(i -> chrm.getInt(4 * i) / UNIT).toArray());
    return Primaries.of(points.get(0), points.subList(1, 4));
  }

  private static Orientation orientationInText(PngChunks chunks) {
    return chunks.ofType(PngText.TYPES).stream()
        .filter(chunk -> EXIF_KEYWORDS.contains(PngText.keyword(chunk)))
        .map(chunk -> Orientation.ofExif(PngText.rawProfile(chunk)))
        .filter(found -> found != Orientation.UPRIGHT)
        .findFirst()
        .orElse(Orientation.UPRIGHT);
  }
}
