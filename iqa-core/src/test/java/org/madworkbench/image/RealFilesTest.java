package org.madworkbench.image;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.madworkbench.io.InputException;
import org.madworkbench.io.OutputException;
import org.madworkbench.metric.Metrics;
import org.madworkbench.score.Score;
import org.madworkbench.score.Scorer;
import org.madworkbench.testing.Fixtures;

/** From files as people save and name them to a score or a refusal. */
class RealFilesTest {
  private final Scorer scorer = new Scorer();

  @TempDir Path folder;

  @ParameterizedTest(name = "{1}: {5}")
  @CsvFileSource(resources = "/inputs/expected.csv", numLinesToSkip = 1)
  void givesTheExpectedResult(
      String reference, String distorted, int exitCode, Double mad, Double tolerance, String why) {
    TestImages.requireDecoder(distorted);
    Path first = Fixtures.input(reference);
    Path second = Fixtures.input(distorted);
    if (exitCode == 0 && mad == null) {
      assertThat(scorer.score(first, second).values())
          .as(why)
          .containsKey(Metrics.DAMAGE)
          .doesNotContainKey(Metrics.MAD);
    } else if (exitCode == 0) {
      assertThat(scorer.score(first, second).mad()).as(why).isCloseTo(mad, within(mad * tolerance));
    } else {
      assertThatThrownBy(() -> scorer.score(first, second))
          .as(why)
          .isInstanceOf(InputException.class)
          .hasMessageContaining(distorted);
    }
  }

  @ParameterizedTest
  @ValueSource(ints = {0, 0xFFFFFF})
  void seesAChangeInAlphaAlone(int colour) {
    BufferedImage reference = new BufferedImage(64, 64, BufferedImage.TYPE_INT_ARGB);
    BufferedImage distorted = new BufferedImage(64, 64, BufferedImage.TYPE_INT_ARGB);
    Random random = new Random(1);
    for (int i = 0; i < 64 * 64; i++) {
      reference.setRGB(i % 64, i / 64, 128 << 24 | colour);
      distorted.setRGB(i % 64, i / 64, random.nextInt(256) << 24 | colour);
    }

    assertThat(scorer.score(reference, distorted).mad()).isGreaterThan(50);
  }

  @ParameterizedTest
  @CsvSource({"8, 0", "8, 128", "8, 255", "16, 12345"})
  void scoresAConstantImageAgainstItselfAsZero(int bits, int value) {
    int[] gray = new int[34 * 35];
    int[] rgb = new int[3 * gray.length];
    Arrays.fill(gray, value);
    Arrays.fill(rgb, value);

    Score score =
        scorer.score(
            Pictures.decode(new PngWriter(34, 35, 0, bits, false).write(gray), "gray"),
            Pictures.decode(new PngWriter(34, 35, 2, bits, false).write(rgb), "rgb"));

    assertThat(score.mad()).isZero();
  }

  @ParameterizedTest
  @ValueSource(strings = {"dst.png", "dst-lossless.jxl", "dst.avif"})
  @DisabledOnOs(OS.WINDOWS)
  void readsAnyName(String file) throws IOException {
    TestImages.requireDecoder(file);
    Path awkward =
        Files.copy(Fixtures.input(file), folder.resolve("--help 'a' \"b\" $(c); %d.txt"));

    TestImages.assertLooksLike(Pictures.read(awkward), Pictures.read(Fixtures.input(file)), 0);
  }

  @ParameterizedTest
  @ValueSource(strings = {"de", "tr"})
  void ignoresTheLocale(String language) throws Exception {
    assertThat(readInNewJava("-Duser.language=" + language, Fixtures.input("huge-header.png")))
        .contains(
            "60000x60000 (3600.0 megapixels) is over the limit of 256 megapixels: crop or tile it")
        .endsWith("white true");
  }

  @Test
  void refusesALargeFileFromItsHeaderUnderASmallHeap() throws Exception {
    Path file = Files.write(folder.resolve("large.ppm"), TestImages.latin1("P6 6000 4000 255\n"));
    try (RandomAccessFile sparse = new RandomAccessFile(file.toFile(), "rw")) {
      sparse.setLength(72_000_017);
    }

    assertThat(readInNewJava("-Xmx32m", file))
        .contains(file + ": 6000x4000 (24.0 megapixels) needs about 2.9 GB to score")
        .contains("set IQA_JAVA_OPTS=-Xmx4g");
  }

  @ParameterizedTest
  @CsvSource({"alpha.avif, libavif-bin", "alpha.jxl, libjxl-tools", "alpha.jp2, libopenjp2-tools"})
  void namesThePackageOfAMissingDecoder(String file, String debianPackage) throws Exception {
    assertThat(readInNewJava("-Xmx32m", TestImages.kind(file)))
        .contains(file, "apt install " + debianPackage);
  }

  @Test
  void saysWhenTheTemporaryFolderIsUnusable() throws Exception {
    Path missing = folder.resolve("missing");

    assertThat(readInNewJava("-Djava.io.tmpdir=" + missing, TestImages.kind("lossless.webp")))
        .contains("cannot write " + missing)
        .doesNotContain("Exception");
  }

  @Test
  void saysWhyAPathCannotBeRead() {
    assertThatThrownBy(() -> Pictures.read(folder.resolve("none.png")))
        .hasMessage(folder.resolve("none.png") + ": no such file or folder");
    assertThatThrownBy(() -> Pictures.read(folder))
        .hasMessage(folder + ": this is a folder, not an image");
  }

  /** Runs {@link ReadOne} with nothing on PATH, and returns what it printed. */
  private String readInNewJava(String option, Path file) throws Exception {
    String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
    ProcessBuilder builder =
        new ProcessBuilder(
            java,
            option,
            "-cp",
            System.getProperty("java.class.path"),
            ReadOne.class.getName(),
            file.toString());
    builder.environment().put("PATH", folder.toString());
    Process process = builder.redirectErrorStream(true).start();
    String printed = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
    assertThat(process.waitFor()).isZero();
    return printed;
  }

  static final class ReadOne {
    private ReadOne() {}

    public static void main(String[] arguments) {
      try {
        new Scorer().read(Path.of(arguments[0]));
      } catch (InputException | OutputException refusal) {
        System.out.println(refusal.getMessage());
      }
      System.out.print(Rgb.parse("WHITE") + " " + Pictures.hasImageExtension(Path.of("I01.TIF")));
    }
  }
}
