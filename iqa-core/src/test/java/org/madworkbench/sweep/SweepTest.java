package org.madworkbench.sweep;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.madworkbench.testing.Fixtures.input;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.function.ToDoubleBiFunction;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.madworkbench.image.Credits;
import org.madworkbench.image.EncodedImage;
import org.madworkbench.image.Picture;
import org.madworkbench.image.Pictures;
import org.madworkbench.image.Rgb;
import org.madworkbench.io.InputException;
import org.madworkbench.io.OutputException;
import org.madworkbench.io.OutsideProgram;
import org.madworkbench.metric.Metrics;
import org.madworkbench.score.Reference;
import org.madworkbench.score.Scorer;
import org.madworkbench.sweep.EncoderSettings.Chroma;
import org.madworkbench.testing.Fixtures;
import org.madworkbench.testing.Prerequisites;

class SweepTest {
  private static final Scorer PSNR = new Scorer().withMetrics(List.of(Metrics.PSNR));

  @TempDir Path folder;

  @Test
  void noCodecPassesOffTheFirstFrameOfAnAnimation() {
    try (Reference animation = PSNR.prepare(Fixtures.reportedImage("pan.png"))) {
      Encoder encoder = new Encoder(animation.picture(), Optional.empty(), Credits.NONE);

      assertThatThrownBy(() -> new Sweep(animation))
          .isInstanceOf(InputException.class)
          .hasMessageContaining("pan.png: it is an animation");
      assertThat(encoder.objection(Codecs.WEBP).orElseThrow()).contains("animation");
      assertThatThrownBy(() -> encoder.encode(Codecs.WEBP, 90)).hasMessageContaining("animation");
    }
  }

  static List<Codec> codecs() {
    return Codecs.ALL.stream().filter(Codec::takesQuality).toList();
  }

  static List<Codec> losslessCodecs() {
    return Stream.of(Codecs.WEBP, Codecs.AVIF, Codecs.JXL, Codecs.PNG)
        .map(codec -> codec.with(codec.settings().withLossless(true)))
        .toList();
  }

  @ParameterizedTest
  @MethodSource("losslessCodecs")
  void losslessFilesGiveEveryPixelBack(Codec codec) {
    Prerequisites.require(codec.missingProgram().isEmpty(), codec.label() + " tools");
    for (String name : List.of("ref.png", "ref-gray.png", "ref-hole.png", "dst-palette.png")) {
      try (Reference reference = PSNR.prepare(input(name))) {
        assertThat(new Sweep(reference).trial(codec, 1).score().value(Metrics.PSNR))
            .as(name)
            .isInfinite();
      }
    }
  }

  @ParameterizedTest
  @MethodSource("codecs")
  void everyCodecKeepsWideColourAndCreditsButNoPlace(Codec codec) throws IOException {
    Prerequisites.require(codec.missingProgram().isEmpty(), codec.label() + " tools");
    Credits credits = new EncodedImage(Files.readAllBytes(Fixtures.located("photo.jpg"))).credits();
    // Clipped to sRGB, its disc would vanish.
    Picture disc = Pictures.read(Fixtures.reportedImage("p3-disc.png"));

    byte[] file = new Encoder(disc, Optional.empty(), credits).encode(codec, 95).content();

    Scorer colour = new Scorer().withMetrics(List.of(Metrics.BUTTERAUGLI));
    double clipped =
        colour.score(disc, Pictures.of(disc.toBufferedImage())).value(Metrics.BUTTERAUGLI);
    assertThat(colour.score(disc, Pictures.decode(file, "file")).value(Metrics.BUTTERAUGLI))
        .isLessThan(clipped / 3);
    assertThat(new String(file, UTF_8))
        .contains("© Example Studio", "All rights reserved")
        .doesNotContain("Secretville");
  }

  @Test
  void finerChromaKeepsRedTextSharper() {
    try (Reference text = PSNR.prepare(Fixtures.verdict("red-text.ref.png"))) {
      ToDoubleBiFunction<Codec, Chroma> psnr =
          (codec, chroma) ->
              new Sweep(text)
                  .trial(codec.with(codec.settings().with(chroma)), 95)
                  .score()
                  .value(Metrics.PSNR);

      assertThat(psnr.applyAsDouble(Codecs.JPEG, Chroma.FULL))
          .isGreaterThan(psnr.applyAsDouble(Codecs.JPEG, Chroma.HALVED) + 5);
      assertThat(psnr.applyAsDouble(Codecs.WEBP, Chroma.SHARP))
          .isGreaterThan(psnr.applyAsDouble(Codecs.WEBP, Chroma.HALVED));
    }
  }

  @Test
  void avifIsSetForOldAndNewReleasesWithLosslessAlpha() {
    AvifCodec avif = (AvifCodec) Codecs.AVIF;

    assertThat(String.join(" ", avif.options(60, true))).startsWith("-q 60 --qalpha 100");
    assertThat(String.join(" ", avif.options(60, false)))
        .startsWith("--min 25 --max 25 --minalpha 0 --maxalpha 0");
  }

  @ParameterizedTest
  @MethodSource("codecs")
  void everyCodecTradesSizeForFidelityInColourGrayAndTransparency(Codec codec) {
    for (String name : List.of("ref.png", "ref-gray.png", "ref-hole.png")) {
      try (Reference reference = PSNR.prepare(input(name))) {
        Prerequisites.require(
            codec.obstacle(reference.picture()).isEmpty(), codec.label() + " tools");
        Trial low = new Sweep(reference).trial(codec, Codec.LOWEST_QUALITY);
        Trial high = new Sweep(reference).trial(codec, 95);

        assertThat(low.bytes()).isLessThan(high.bytes());
        assertThat(high.score().value(Metrics.PSNR))
            .as(name)
            .isGreaterThan(33)
            .isGreaterThan(low.score().value(Metrics.PSNR));
        assertThat(high.decode().hasTransparency())
            .isEqualTo(reference.picture().hasTransparency() && codec.keepsTransparency());
      }
    }
  }

  @Test
  void theSearchFindsWhatTryingEveryQualityFinds() {
    Target target = Target.parse("psnr=31");
    List<Codec> codecs = List.of(Codecs.JPEG, Codecs.WEBP);
    try (Reference reference = PSNR.prepare(input("ref.png"))) {
      Sweep sweep = new Sweep(reference);
      List<Trial> every = new ArrayList<>();
      for (int quality = 1; quality <= 100; quality++) {
        for (Codec codec :
            codecs.stream()
                .flatMap(each -> each.candidates().stream())
                .filter(Codec::takesQuality)
                .toList()) {
          every.add(sweep.trial(codec, quality));
        }
      }
      List<Trial> heard = new ArrayList<>();
      List<Trial> searched = sweep.refine(sweep.curves(codecs, heard::add), target, heard::add);

      assertThat(searched).hasSizeLessThan(45).containsExactlyInAnyOrderElementsOf(heard);
      assertThat(target.smallestOf(searched).orElseThrow().content())
          .isEqualTo(target.smallestOf(every).orElseThrow().content());
    }
  }

  @Test
  void jpegIsNoDefaultForATransparentImageUnlessABackgroundIsGiven() {
    try (Reference plain = PSNR.prepare(input("ref-hole.png"));
        Reference overBlack = PSNR.withBackground(Rgb.BLACK).prepare(input("ref-hole.png"))) {
      assertThat(new Sweep(plain).objection(Codecs.JPEG)).isPresent();
      assertThat(new Sweep(plain).objection(Codecs.WEBP)).isEmpty();
      assertThat(new Sweep(overBlack).objection(Codecs.JPEG)).isEmpty();
      assertThat(new Sweep(overBlack).trial(Codecs.JPEG, 95).score().value(Metrics.PSNR))
          .isGreaterThan(33);
    }
  }

  @Test
  void anImageTooWideForACodecIsRefusedBeforeAnyWork() {
    BufferedImage wide = new BufferedImage(16_384, 1, BufferedImage.TYPE_INT_RGB);
    List<Trial> heard = new ArrayList<>();
    try (Reference reference = PSNR.prepare(Pictures.of(wide), "wide")) {
      assertThatExceptionOfType(OutputException.class)
          .isThrownBy(
              () -> new Sweep(reference).curves(List.of(Codecs.JPEG, Codecs.WEBP), heard::add))
          .withMessageContainingAll("WebP", "16383");
    }
    assertThat(heard).isEmpty();
  }

  @Test
  void anImageTooWideToBeReadBackIsNoCaseForAvif() {
    Prerequisites.require(new OutsideProgram("avifenc", "libavif-bin").isInstalled(), "avifenc");
    BufferedImage wide = new BufferedImage(32_769, 1, BufferedImage.TYPE_INT_RGB);

    assertThat(Codecs.AVIF.obstacle(Pictures.of(wide))).get().asString().contains("32768");
  }

  @Test
  void anInterruptEndsASweep() {
    try (Reference reference = PSNR.prepare(input("ref.png"))) {
      assertThatExceptionOfType(CancellationException.class)
          .isThrownBy(
              () ->
                  new Sweep(reference)
                      .curves(List.of(Codecs.JPEG), trial -> Thread.currentThread().interrupt()));
    } finally {
      assertThat(Thread.interrupted()).isTrue();
    }
  }

  @Test
  void savingNeverReplacesAFileAndNeverRepeatsOne() throws IOException {
    Path original = Files.copy(input("dst.jpg"), folder.resolve("photo-q50.jpg"));
    Path link = Files.createSymbolicLink(folder.resolve("photo.jpg"), original);
    try (Reference reference = PSNR.prepare(link)) {
      Trial trial = new Sweep(reference).trial(Codecs.JPEG, 50);
      Path saved = trial.saveIn(folder, link);

      assertThat(saved).hasFileName("photo-q50-2.jpg").hasBinaryContent(trial.content());
      assertThat(trial.saveIn(folder, link)).isEqualTo(saved);
      assertThat(original).hasSameBinaryContentAs(input("dst.jpg"));
    }
  }
}
