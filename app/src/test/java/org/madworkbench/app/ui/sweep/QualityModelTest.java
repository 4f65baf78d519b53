package org.madworkbench.app.ui.sweep;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.swing.edt.GuiActionRunner.execute;
import static org.madworkbench.app.ui.sweep.FakeHost.await;

import java.awt.image.BufferedImage;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.madworkbench.image.Pictures;
import org.madworkbench.maps.MapFiles;
import org.madworkbench.sweep.Codecs;
import org.madworkbench.testing.Fixtures;

class QualityModelTest {
  private final FakeHost host = new FakeHost();
  private final QualityModel model = new QualityModel(host);

  @BeforeEach
  void openAPhotograph() {
    execute(() -> host.open(Fixtures.input("ref.png")));
  }

  @Test
  void aFastDragShowsItsFirstAndLastQuality() {
    execute(
        () -> {
          for (int quality = 10; quality <= 60; quality++) {
            model.choose(Codecs.JPEG, quality);
          }
          assertThat(model.settled()).isEmpty();
        });
    await(() -> model.settled().isPresent());
    assertThat(host.previews.keySet()).containsExactly("ref-q10.jpg", "ref-q60.jpg");
    assertThat(host.previews.get("ref-q60.jpg"))
        .isEqualTo(Codecs.JPEG.encode(Pictures.read(Fixtures.input("ref.png")), 60));
  }

  @Test
  void anotherCodecDropsTheEncodingUnderWay() {
    execute(
        () -> {
          model.choose(Codecs.JPEG, 40);
          model.choose(Codecs.WEBP, 40);
        });
    await(() -> model.settled().isPresent());
    assertThat(host.previews.keySet()).containsExactly("ref-q40.webp");
  }

  @Test
  void aFileOfTheEarlierOriginalIsNeverShown() {
    execute(
        () -> {
          model.choose(Codecs.JPEG, 40);
          host.open(Fixtures.input("ref-gray.png"));
          model.choose(Codecs.JPEG, 40);
        });
    await(() -> model.settled().isPresent());
    assertThat(host.previews.keySet()).containsExactly("ref-gray-q40.jpg");
  }

  @Test
  void aReloadedOriginalIsEncodedAgain() {
    execute(() -> model.choose(Codecs.JPEG, 40));
    await(() -> model.settled().isPresent());
    execute(
        () -> {
          host.previews.clear();
          host.open(Fixtures.input("ref.png"));
        });
    await(() -> model.settled().isPresent());
    assertThat(host.previews.keySet()).containsExactly("ref-q40.jpg");
  }

  @Test
  void lostTransparencyIsStated() {
    execute(
        () -> {
          host.open(Fixtures.input("ref-hole.png"));
          model.choose(Codecs.JPEG, 80);
        });
    await(() -> model.settled().isPresent());
    assertThat(execute(() -> SweepText.status(model))).endsWith("transparency lost");
  }

  @Test
  void aCodecThatCannotEncodeSaysWhyAndLeavesNothingToSave(@TempDir Path folder) {
    Path wide = folder.resolve("wide.png");
    MapFiles.writePng(wide, new BufferedImage(17_000, 34, BufferedImage.TYPE_BYTE_GRAY));
    execute(
        () -> {
          host.open(wide);
          model.choose(Codecs.JPEG, 50);
        });
    await(() -> model.settled().isPresent());
    execute(
        () -> {
          model.choose(Codecs.WEBP, 50);
          assertThat(model.problem()).get().asString().contains("WebP", "16383");
          assertThat(model.settled()).isEmpty();
        });
  }
}
