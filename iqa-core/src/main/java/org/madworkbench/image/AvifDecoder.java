package org.madworkbench.image;

import java.awt.Frame;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.LongStream;
import org.madworkbench.io.OutsideProgram;

/** AVIF, through {@code avifdec}, which is run once for each frame. */
final class AvifDecoder implements AnimationDecoder {
  static final OutsideProgram PROGRAM = new OutsideProgram("avifdec", "libavif-bin");

  private static final Pattern TIMESCALE = Pattern.compile("(\\d+) timescales per second");
  private static final Pattern DURATION = Pattern.compile("\\[duration \\S+ \\((\\d+) timescales");

  /** In a report. avifdec writes such samples to an 8-bit PNG without widening their range. */
  private static final Pattern LIMITED_GRAY =
      Pattern.compile("(?s)Bit Depth *: 8\\b.*Format *: YUV400.*Range *: Limited");

  @Override
  public Container container(ByteBuffer file) {
    return new HeifContainer(file);
  }

  @Override
  public Size size(ByteBuffer file) throws Refusal {
    return new HeifFile(file).size();
  }

  @Override
  public FrameReader open(byte[] file) throws IOException {
    HeifFile container = new HeifFile(ByteBuffer.wrap(file));
    return OutsideDecoding.start("AVIF", PROGRAM, "in.avif", container.bareCopy())
        .handOver(avifdec -> new Frames(container, avifdec));
  }

  private static final class Frames implements FrameReader {
    private final HeifFile container;
    private final OutsideDecoding avifdec;
    private final long[] delays;
    private final long ticksPerSecond;

    Frames(HeifFile container, OutsideDecoding avifdec) throws Refusal {
      this.container = container;
      this.avifdec = avifdec;
      String report =
          container.hasSequence() ? run(OutsideDecoding.UNCOUNTED_FRAMES, "--info") : "";
      long[] listed = numbers(DURATION, report).toArray();
      if (container.hasSequence() && listed.length == 0) {
        throw new Refusal("cannot decode it: avifdec lists no frames");
      }
      delays = listed.length == 0 ? new long[1] : listed;
      ticksPerSecond = Math.max(1, numbers(TIMESCALE, report).findFirst().orElse(1));
    }

    @Override
    public int count() {
      return delays.length;
    }

    @Override
    public Frame read(int index) throws IOException {
      String report = writePng(index, "");
      boolean limitedGray = LIMITED_GRAY.matcher(report).find();
      if (limitedGray) {
        writePng(index, "--depth 16 ");
      }
      Pixels pixels = avifdec.image("out.png").pixels();
      // The code points may be in the AV1 stream alone, and old releases put none in the PNG.
      CodePoints points =
          new CodePoints(codePoint(report, "Color Primaries"), codePoint(report, "Transfer Char."));
      return new Frame(
          container.describe(limitedGray ? pixels.rounded(255) : pixels, points),
          (double) delays[index],
          (double) ticksPerSecond);
    }

    /** To reach a frame, avifdec may have to decode all those before it. */
    private String writePng(int index, String options) throws Refusal {
      return run(
          index + 1, options + "--ignore-icc --png-compress 0 --index " + index + " out.png");
    }

    private String run(int frames, String arguments) throws Refusal {
      return avifdec.run(
          container.size(),
          frames,
          List.of(("--jobs all --no-strict in.avif " + arguments).split(" ", -1)));
    }

    @Override
    public void close() {
      avifdec.close();
    }
  }

  private static int codePoint(String report, String label) {
    return (int)
        numbers(Pattern.compile(Pattern.quote(label) + " *: *(\\d+)"), report)
            .findFirst()
            .orElse(CodePoints.UNSPECIFIED);
  }

  private static LongStream numbers(Pattern pattern, String report) {
    return pattern.matcher(report).results().mapToLong(match -> Long.parseLong(match.group(1)));
  }
}
