package org.madworkbench.image;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import java.util.zip.CRC32;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.madworkbench.io.InputException;
import org.madworkbench.io.OutsideProgram;
import org.madworkbench.metric.Footprint;
import org.madworkbench.metric.Selection;

/** Whatever happens to a file, the outcome is a picture or one clear line. */
class DamagedFilesTest {
  /** Far more than any of these tiny files needs, and far less than a header could ask for. */
  private static final long MAX_ALLOCATED_BYTES = 600 << 20;

  static List<String> files() throws IOException {
    try (Stream<String> lines = Files.lines(TestImages.kind("expected.csv"))) {
      return lines.skip(1).map(line -> line.substring(0, line.indexOf(','))).toList();
    }
  }

  /** A cut outside the pixel data may do no harm; any other must be refused. */
  @ParameterizedTest
  @MethodSource("files")
  @Timeout(120)
  void aCutFileIsRefusedOrLosesNothing(String name) {
    TestImages.requireDecoder(name);
    byte[] file = TestImages.bytes(TestImages.kind(name));
    Picture whole = Pictures.decode(file, name);
    int cuts = TestImages.outsideDecoder(name).isPresent() ? 4 : 40;
    IntStream.concat(
            new Random(name.hashCode()).ints(cuts, 0, file.length),
            IntStream.of(file.length - 1, file.length - 3))
        .forEach(
            length ->
                outcome(Arrays.copyOf(file, length))
                    .ifPresent(picture -> TestImages.assertLooksLike(picture, whole, 0)));
    assertThat(outcome(Arrays.copyOf(file, file.length * 3 / 4))).isEmpty();
  }

  @Property(tries = 3000, seed = "7")
  void aCorruptedFileGivesAPictureOrARefusal(
      @ForAll("readableFiles") String name, @ForAll long seed) {
    Random random = new Random(seed);
    byte[] file = TestImages.bytes(TestImages.kind(name));
    for (int changes = 1 + random.nextInt(4); changes > 0; changes--) {
      // Headers are where one byte does the most harm.
      int at = random.nextInt(random.nextBoolean() ? file.length : Math.min(file.length, 200));
      file[at] = (byte) (random.nextBoolean() ? random.nextInt() : random.nextInt(3) - 1);
    }
    if (name.endsWith(".png")) {
      repairChecksums(ByteBuffer.wrap(file));
    }

    outcome(file)
        .ifPresent(picture -> assertThat(picture.luma().width()).isEqualTo(picture.width()));
  }

  @Provide
  Arbitrary<String> readableFiles() throws IOException {
    List<String> names = new ArrayList<>(files());
    names.removeIf(
        name -> !TestImages.outsideDecoder(name).map(OutsideProgram::isInstalled).orElse(true));
    return Arbitraries.of(names);
  }

  /** Lets the damage reach the code behind the checksums. */
  private static void repairChecksums(ByteBuffer png) {
    for (long at = 8; at + 12 <= png.limit(); ) {
      long end = at + 8 + Integer.toUnsignedLong(png.getInt((int) at));
      if (end + 4 <= png.limit()) {
        CRC32 crc = new CRC32();
        crc.update(png.slice((int) at + 4, (int) (end - at) - 4));
        png.putInt((int) end, (int) crc.getValue());
      }
      at = end + 4;
    }
  }

  private static Optional<Picture> outcome(byte[] file) {
    long before = DecodingBenchmark.allocatedBytes();
    try {
      return Optional.of(Pictures.decode(file, "image", new Footprint(Selection.DEFAULT)));
    } catch (InputException refusal) {
      assertThat(refusal.getMessage())
          .matches("image: \\P{Cc}{10,300}")
          .doesNotContain("Exception", "not enough memory");
      return Optional.empty();
    } finally {
      assertThat(DecodingBenchmark.allocatedBytes() - before).isLessThan(MAX_ALLOCATED_BYTES);
    }
  }
}
