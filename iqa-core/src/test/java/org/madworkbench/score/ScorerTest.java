package org.madworkbench.score;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.within;
import static org.madworkbench.testing.Fixtures.conformance;
import static org.madworkbench.testing.Fixtures.input;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.madworkbench.image.Picture;
import org.madworkbench.image.Pictures;
import org.madworkbench.image.Rgb;
import org.madworkbench.io.InputException;
import org.madworkbench.mad.Detail;
import org.madworkbench.mad.JavaEngine;
import org.madworkbench.metric.Direction;
import org.madworkbench.metric.Engine;
import org.madworkbench.metric.ForwardingEngine;
import org.madworkbench.metric.ImagePair;
import org.madworkbench.metric.Meter;
import org.madworkbench.metric.Metric;
import org.madworkbench.metric.Metrics;
import org.madworkbench.metric.Note;
import org.madworkbench.metric.Verdict;
import org.madworkbench.table.Table;
import org.madworkbench.testing.Fixtures;

class ScorerTest {
  private static final Path REFERENCE = input("ref.png");
  private static final Path DISTORTED = input("dst.png");
  private static final double MAD = 67.46339;

  private final Scorer scorer = new Scorer();

  @Test
  void filesImagesAndLumasGiveTheSameMad() throws IOException {
    List<Score> scores =
        List.of(
            scorer.score(REFERENCE, DISTORTED),
            scorer.score(ImageIO.read(REFERENCE.toFile()), ImageIO.read(DISTORTED.toFile())),
            scorer.score(Pictures.read(REFERENCE).luma(), Pictures.read(DISTORTED).luma()));
    assertThat(scores).allSatisfy(score -> assertThat(score.mad()).isCloseTo(MAD, within(1e-4)));
  }

  @Test
  void threadsCanShareAPreparedReference() {
    Picture distorted = Pictures.read(DISTORTED);
    Reference reference = scorer.prepare(REFERENCE);
    try (reference) {
      assertThat(IntStream.range(0, 12).parallel().mapToObj(i -> reference.score(distorted, "d")))
          .allSatisfy(score -> assertThat(score.mad()).isCloseTo(MAD, within(1e-4)));
    }
    assertThatIllegalStateException().isThrownBy(() -> reference.score(DISTORTED));
  }

  @Test
  void mapsComeOnlyWhenAskedFor() {
    assertThat(scorer.score(REFERENCE, DISTORTED).madResult().orElseThrow().maps()).isEmpty();
    Score detailed = scorer.withDetail(Detail.MAPS).score(REFERENCE, DISTORTED);
    assertThat(detailed.madResult().orElseThrow().maps()).isPresent();
  }

  @Test
  void unequalImagesAreRefusedByName() {
    assertThatExceptionOfType(InputException.class)
        .isThrownBy(() -> scorer.score(conformance("camera.png"), conformance("coffee.png")))
        .withMessageContainingAll("camera.png is 512x512", "coffee.png is 600x400");
  }

  @Test
  void anUnnamedMetricThatDoesNotFitIsLeftOutWithANote() {
    Path small = input("small.png");

    for (Scorer lenient : List.of(scorer, scorer.withMetrics(Metrics.ALL))) {
      Score score = lenient.score(small, small);

      assertThat(score.verdict()).isEqualTo("imperceptible");
      assertThat(score.values()).containsKey(Metrics.SSIM).doesNotContainKey(Metrics.MAD);
      assertThat(score.typedNotes())
          .contains(new Note(Note.Kind.TOO_SMALL, "too small: MAD needs at least 34x34"));
      assertThatExceptionOfType(InputException.class)
          .isThrownBy(score::mad)
          .withMessageContaining("34x34");
    }
  }

  @Test
  void aNamedMetricThatDoesNotFitRefusesTheImage() {
    Path small = input("small.png");

    assertThatExceptionOfType(InputException.class)
        .isThrownBy(
            () -> scorer.withMetrics(List.of(Metrics.MAD, Metrics.PSNR)).score(small, small))
        .withMessageContainingAll("small.png", "MAD", "34x34");
    Score score = scorer.withMetrics(List.of(Metrics.PSNR)).score(small, small);
    assertThat(score.value(Metrics.PSNR)).isInfinite();
    assertThat(score.madResult()).isEmpty();
  }

  @Test
  void ofTwoBadFilesTheReferenceIsReported() {
    assertThatExceptionOfType(InputException.class)
        .isThrownBy(() -> scorer.score(input("cut.png"), Path.of("missing.png")))
        .withMessageContaining("cut.png");
  }

  @Test
  void transparencyInOneImageIsSeenOverWhite() {
    Score score = scorer.score(REFERENCE, input("ref-hole.png"));
    assertThat(score.mad()).isCloseTo(173.7767, within(1e-3));
    assertThat(score.notes()).contains("transparency: composited over white");
  }

  @Test
  void colourUnderFullTransparencyDoesNotCount() {
    Score score = scorer.score(input("ref-hole.png"), input("ref-hole-other-rgb.png"));
    assertThat(score.mad()).isZero();
    assertThat(score.value(Metrics.PSNR)).isInfinite();
  }

  @Test
  void damageToAlphaAloneIsFoundOverWhicheverBackgroundShowsIt() {
    for (Rgb ink : List.of(Rgb.WHITE, Rgb.BLACK)) {
      Rgb contrasting = ink.equals(Rgb.WHITE) ? Rgb.BLACK : Rgb.WHITE;
      Picture reference = stripes(ink, 8);
      Picture distorted = stripes(ink, 5);
      Score worse = scorer.score(reference, distorted);

      assertThat(scorer.withBackground(ink).score(reference, distorted).mad()).isZero();
      assertThat(worse.mad()).isGreaterThan(30);
      assertThat(worse.background()).isEqualTo(contrasting);
      assertThat(worse.values())
          .isEqualTo(scorer.withBackground(contrasting).score(reference, distorted).values());
      try (Reference prepared = scorer.prepare(reference, "stripes")) {
        assertThat(prepared.score(distorted, "d").mad()).isCloseTo(worse.mad(), within(1e-6));
      }
    }
  }

  @Test
  void lostColourIsReportedThoughMadIsZero() {
    Score score = scorer.score(REFERENCE, input("ref-gray.png"));
    assertThat(score.mad()).isZero();
    assertThat(score.finding().orElseThrow().verdict()).isGreaterThan(Verdict.NOTICEABLE);
  }

  @Test
  void anOrdinaryLossyCopyRaisesNoAlarm() {
    Score score = scorer.score(conformance("coffee.png"), conformance("coffee.webp30.png"));

    assertThat(score.verdict()).isEqualTo("noticeable");
    assertThat(score.notes()).isEmpty();
  }

  @Test
  void withoutDamageThereIsNoVerdict() {
    Score score = scorer.withMetrics(List.of(Metrics.MAD)).score(REFERENCE, DISTORTED);

    assertThat(score.verdict()).isEmpty();
    assertThat(ScoreRow.of(REFERENCE, DISTORTED, score).columns()).doesNotContain("verdict");
  }

  @Test
  void eachMetricIsMeasuredOnceAndArrivesCheapestFirst() {
    List<Metric> opened = new ArrayList<>();
    Engine counting =
        new ForwardingEngine(new JavaEngine()) {
          @Override
          public Meter open(Metric metric) {
            opened.add(metric);
            return super.open(metric);
          }
        };
    Set<Metric> arrived = new LinkedHashSet<>();
    List<Integer> counts = new ArrayList<>();

    new Scorer(counting)
        .score(
            Pictures.read(REFERENCE),
            "r",
            Pictures.read(DISTORTED),
            "d",
            soFar -> {
              arrived.addAll(soFar.values().keySet());
              counts.add(soFar.values().size());
            });

    assertThat(opened).doesNotHaveDuplicates();
    assertThat(Metrics.withoutParts(arrived))
        .containsExactly(
            Metrics.PSNR,
            Metrics.SSIM,
            Metrics.SSIMULACRA2,
            Metrics.BUTTERAUGLI,
            Metrics.MAD,
            Metrics.DAMAGE);
    assertThat(counts).containsExactly(1, 2, 3, 4, 5, 6, 7, 8, 9);
  }

  @Test
  void theColumnsOfTheFirstReleaseKeepTheirPlaces() {
    assertThat(
            String.join(
                ",",
                Table.of(
                        List.of(
                            ScoreRow.of(REFERENCE, DISTORTED, scorer.score(REFERENCE, DISTORTED))))
                    .columns()))
        .isEqualTo(
            "reference,distorted,width,height,bytes,bpp,mad,mad_detection,mad_appearance,psnr,ssim,"
                + "engine,version,notes,error,damage,verdict,ssimulacra2,butteraugli,butteraugli_max");
  }

  @Test
  void aCallersOwnMetricGetsAColumn() {
    Metric area =
        new Metric(new Metric.Facts("area", "Area", "px", Direction.LOWER_IS_BETTER, 0, 1)) {
          @Override
          public double measure(ImagePair pair) {
            return (double) pair.width() * pair.height();
          }
        };
    Scorer custom = scorer.withMetrics(List.of(area, Metrics.PSNR));
    Score score = custom.score(REFERENCE, DISTORTED);

    assertThat(ScoreRow.columns(custom.metrics()))
        .containsSequence("bpp", "psnr", "area", "engine");
    assertThat(ScoreRow.of(REFERENCE, DISTORTED, score).get("area").plain())
        .isEqualTo(Integer.toString(score.width() * score.height()));
  }

  @Test
  void anInterruptCancels() {
    Thread.currentThread().interrupt();
    try {
      assertThatExceptionOfType(CancellationException.class)
          .isThrownBy(() -> scorer.score(REFERENCE, DISTORTED));
    } finally {
      assertThat(Thread.interrupted()).isTrue();
    }
  }

  @Test
  void theVersionIsThePoms() throws IOException {
    assertThat(Files.readString(Fixtures.projectRoot().resolve("pom.xml")))
        .containsIgnoringWhitespaces(
            "<artifactId>mad-workbench</artifactId><version>" + Version.NUMBER + "</version>");
  }

  /** One colour throughout, with stripes in its alpha. */
  private static Picture stripes(Rgb ink, int period) {
    BufferedImage image = new BufferedImage(64, 64, BufferedImage.TYPE_INT_ARGB);
    for (int i = 0; i < 64 * 64; i++) {
      int alpha = i % 64 / period % 2 == 0 ? 220 : 60;
      image.setRGB(i % 64, i / 64, (alpha << 24) | ink.packed());
    }
    return Pictures.of(image);
  }
}
