package org.madworkbench.app.ui.sweep;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.swing.edt.GuiActionRunner.execute;
import static org.madworkbench.app.ui.sweep.FakeHost.await;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.madworkbench.app.ui.kit.EventThread;
import org.madworkbench.image.Picture;
import org.madworkbench.image.Pictures;
import org.madworkbench.image.Rgb;
import org.madworkbench.kernels.engine.EngineKind;
import org.madworkbench.kernels.engine.EngineRequest;
import org.madworkbench.kernels.runtime.Devices;
import org.madworkbench.metric.Metrics;
import org.madworkbench.score.Scorer;
import org.madworkbench.sweep.Codecs;
import org.madworkbench.sweep.Sweep;
import org.madworkbench.sweep.Trial;
import org.madworkbench.testing.Fixtures;
import org.madworkbench.testing.Prerequisites;

class SweepModelTest {
  private final FakeHost host = new FakeHost();
  private final SweepModel model = new SweepModel(host);
  private final List<Trial> found = new ArrayList<>();

  @BeforeEach
  void openAPhotograph() {
    execute(() -> host.open(Fixtures.input("ref.png")));
  }

  private void finish(EventThread.Task action) {
    EventThread.run(action);
    await(() -> !model.job().isRunning());
  }

  @Test
  void onlyMissingCurvesAreComputed() {
    finish(
        () -> {
          model.include(Codecs.WEBP, false);
          model.plot();
        });
    List<Trial> jpeg = model.trials();
    assertThat(jpeg).map(Trial::quality).isEqualTo(Sweep.QUALITIES);
    finish(
        () -> {
          model.include(Codecs.WEBP, true);
          assertThat(model.isIncomplete()).isTrue();
          model.plot();
        });
    assertThat(model.trials()).hasSize(2 * jpeg.size()).containsAll(jpeg);
    assertThat(model.isIncomplete()).isFalse();
    assertThat(model.table().rows()).hasSize(2 * jpeg.size());
  }

  @Test
  void theFileFoundIsTheSmallestThatMeetsTheTarget() {
    finish(() -> model.setMetric(Metrics.MAD));
    finish(() -> model.find(20, found::add));
    assertThat(found).hasSize(1);
    Trial best = found.get(0);
    assertThat(new Scorer().score(Pictures.read(Fixtures.input("ref.png")), best.decode()).mad())
        .isLessThanOrEqualTo(20);
    assertThat(model.trials())
        .filteredOn(trial -> trial.bytes() < best.bytes())
        .isNotEmpty()
        .allMatch(trial -> trial.score().mad() > 20);
    assertThat(SweepText.outcome(model.outcome().orElseThrow())).contains(best.label());
  }

  @Test
  void aTargetOutOfReachSaysSoAndPicksNothing() {
    finish(
        () -> {
          model.setMetric(Metrics.PSNR);
          // Their lossless files would reach it.
          model.include(Codecs.WEBP, false);
          model.include(Codecs.PNG, false);
          model.find(99, found::add);
        });
    assertThat(found).isEmpty();
    assertThat(SweepText.outcome(model.outcome().orElseThrow()))
        .startsWith("No file reaches PSNR 99 or higher. The closest is ");
  }

  @Test
  void curvesAreKeptOnlyForAMetricThatTheyHold() {
    finish(model::plot);
    finish(() -> model.setMetric(Metrics.SSIM));
    assertThat(model.isIncomplete()).isFalse();
    finish(() -> model.setMetric(Metrics.GMSD));
    assertThat(model.trials()).isEmpty();
    finish(model::plot);
    assertThat(model.trials().get(0).score().value(Metrics.GMSD)).isPositive();
  }

  @Test
  void anotherOriginalEndsTheSearch() {
    finish(
        () -> {
          model.find(20, found::add);
          host.open(Fixtures.input("ref-hole.png"));
          model.plot();
        });
    assertThat(found).isEmpty();
    assertThat(model.objection(Codecs.JPEG)).hasValue("JPEG would lose the transparency");
    assertThat(model.trials()).map(Trial::codec).containsOnly(Codecs.WEBP);
  }

  @Test
  void theCurvesComeFromTheChosenEngine() {
    Prerequisites.require(!Devices.all().isEmpty(), "an OpenCL device");
    host.engine = EngineRequest.of(EngineKind.HYBRID);
    finish(model::plot);

    assertThat(model.trials())
        .map(trial -> trial.score().madResult().orElseThrow().engine())
        .containsOnly("hybrid");
  }

  @Test
  void overANamedBackgroundTheSliderAndTheCurveGiveTheSameJpeg() {
    Picture picture = Pictures.read(Fixtures.input("ref-hole.png"));
    host.background = Optional.of(Rgb.BLACK);
    QualityModel slider = new QualityModel(host);
    finish(
        () -> {
          host.open(Fixtures.input("ref-hole.png"));
          slider.choose(Codecs.JPEG, 10);
          model.plot();
        });
    await(() -> slider.settled().isPresent());

    assertThat(model.trials().get(0).content())
        .isEqualTo(Codecs.JPEG.encode(picture.over(Rgb.BLACK), 10))
        .isEqualTo(slider.settled().orElseThrow().content());
  }

  @Test
  void anImageTooSmallToScoreIsReported() {
    finish(
        () -> {
          host.open(Fixtures.input("small.png"));
          model.setMetric(Metrics.MAD);
          model.plot();
        });
    assertThat(model.problem()).get().asString().contains("small.png is too small");
  }
}
