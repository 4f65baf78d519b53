package org.madworkbench.score;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.awt.image.BufferedImage;
import java.awt.image.RescaleOp;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.madworkbench.image.ApngWriter;
import org.madworkbench.image.Luma;
import org.madworkbench.image.Picture;
import org.madworkbench.image.Pictures;
import org.madworkbench.image.Playback;
import org.madworkbench.mad.Detail;
import org.madworkbench.metric.Metric;
import org.madworkbench.metric.Metrics;
import org.madworkbench.metric.Note;
import org.madworkbench.testing.Fixtures;

class AnimationComparisonTest {
  private static final Scorer PSNR = new Scorer().withMetrics(List.of(Metrics.PSNR));

  /** Flat frames, from a gray level and its milliseconds in turn. */
  private static Picture grays(int... levelsAndMillis) {
    ApngWriter writer = new ApngWriter();
    for (int i = 0; i < levelsAndMillis.length; i += 2) {
      writer.add(
          ApngWriter.flat(4, 4, 0xFF000000 | 0x010101 * levelsAndMillis[i]),
          levelsAndMillis[i + 1]);
    }
    return writer.picture();
  }

  private static List<String> pairs(Picture reference, Picture distorted) {
    List<String> seen = new ArrayList<>();
    try (Playback original = reference.play();
        Playback copy = distorted.play()) {
      FramePairs pairs = new FramePairs(original, copy);
      do {
        Moment now = pairs.moment();
        seen.add(now.time().toMillis() + ":" + now.referenceFrame() + "/" + now.distortedFrame());
      } while (pairs.advance());
    }
    return seen;
  }

  @Test
  void pairsFramesByTimeAndTheShorterHoldsItsLast() {
    assertThat(pairs(grays(0, 100, 1, 100, 2, 100, 3, 100), grays(0, 150, 1, 50, 2, 20)))
        .containsExactly("0:0/0", "100:1/0", "150:1/1", "200:2/2", "300:3/2");
    assertThat(pairs(grays(0, 100), grays(0, 50, 1, 500, 2, 50)))
        .containsExactly("0:0/0", "50:0/1", "550:0/2");
  }

  @Test
  void mergedFramesAndRoundedDelaysAreNoDamage() {
    Picture original = grays(0, 33, 0, 33, 50, 33, 100, 33, 150, 33, 200, 33, 250, 33);

    Score rounded = PSNR.score(original, grays(0, 70, 50, 30, 100, 30, 150, 30, 200, 30, 250, 30));
    Score late = PSNR.score(original, grays(0, 80, 50, 33, 100, 33, 150, 33, 200, 33, 250, 33));

    assertThat(rounded.value(Metrics.PSNR)).isInfinite();
    assertThat(late.value(Metrics.PSNR)).isCloseTo(20 * Math.log10(255 / 50.0), within(1e-9));
  }

  @Test
  void aStillCopyOfTheFirstFrameDoesNotPassEitherWayRoundOrPrepared() {
    Picture still = grays(0, 100);
    Picture moving = grays(0, 100, 255, 100);

    for (List<Picture> pair : List.of(List.of(still, moving), List.of(moving, still))) {
      assertThat(PSNR.score(pair.get(0), pair.get(1)).value(Metrics.PSNR)).isZero();
      try (Reference prepared = PSNR.prepare(pair.get(0), "original")) {
        assertThat(prepared.score(pair.get(1), "copy").value(Metrics.PSNR)).isZero();
      }
    }
  }

  @Test
  void eachMetricHasItsOwnWorstFrameAndTheMapsAreTheVerdicts() {
    BufferedImage clean = Pictures.read(Fixtures.reportedImage("chelsea.png")).toBufferedImage();
    BufferedImage brighter = new RescaleOp(1, 9, null).filter(clean, null);
    BufferedImage spotted = Pictures.of(clean).toBufferedImage();
    for (int i = 0; i < 64; i++) {
      spotted.setRGB(70 + i % 8, 60 + i / 8, 0x00FF00);
    }
    Scorer scorer = new Scorer().withDetail(Detail.MAPS);
    Score ofBrighter = scorer.score(clean, brighter);
    Score ofSpotted = scorer.score(clean, spotted);
    assertThat(ofBrighter.value(Metrics.PSNR)).isLessThan(ofSpotted.value(Metrics.PSNR));

    Score score =
        scorer.score(
            Pictures.of(clean),
            new ApngWriter().add(clean, 40).add(spotted, 40).add(brighter, 40).picture());

    assertThat(score.value(Metrics.PSNR)).isEqualTo(ofBrighter.value(Metrics.PSNR));
    assertThat(score.finding()).isEqualTo(ofSpotted.finding());
    Score worstMad = ofSpotted.mad() > ofBrighter.mad() ? ofSpotted : ofBrighter;
    for (Metric metric : Metrics.withParts(List.of(Metrics.MAD))) {
      assertThat(score.value(metric)).isEqualTo(worstMad.value(metric));
    }
    assertThat(score.maps())
        .hasSize(3)
        .allSatisfy(
            (type, map) -> assertThat(map.values()).isEqualTo(ofSpotted.maps().get(type).values()));
    assertThat(score.withoutMaps().moment()).isEqualTo(new Moment(Duration.ofMillis(40), 0, 1));
    assertThat(score.typedNotes())
        .filteredOn(note -> note.kind() == Note.Kind.FRAME)
        .extracting(Note::text)
        .containsExactly(
            "animation: each metric has its own worst frame, and the verdict's is at 0.04 s (frame 1 of 1 in the reference, 2 of 3 in the distorted image)");
  }

  @Test
  void mapsAreTheVerdictsEvenWhereAnotherFrameIsMadsWorst() {
    BufferedImage clean = Pictures.read(Fixtures.conformance("coffee.png")).toBufferedImage();
    BufferedImage webp = Pictures.read(Fixtures.conformance("coffee.webp30.png")).toBufferedImage();
    BufferedImage gray = Pictures.of(clean).toBufferedImage();
    Luma luma = Pictures.of(clean).luma();
    for (int y = 0; y < gray.getHeight(); y++) {
      for (int x = 0; x < gray.getWidth(); x++) {
        gray.setRGB(x, y, 0x010101 * (int) luma.at(x, y));
      }
    }
    Scorer scorer = new Scorer().withDetail(Detail.MAPS);
    Score ofGray = scorer.score(clean, gray);

    Score score =
        scorer.score(Pictures.of(clean), new ApngWriter().add(webp, 40).add(gray, 40).picture());

    assertThat(score.mad()).isEqualTo(scorer.score(clean, webp).mad()).isGreaterThan(ofGray.mad());
    assertThat(score.maps())
        .hasSize(3)
        .allSatisfy(
            (type, map) -> assertThat(map.values()).isEqualTo(ofGray.maps().get(type).values()));
  }
}
