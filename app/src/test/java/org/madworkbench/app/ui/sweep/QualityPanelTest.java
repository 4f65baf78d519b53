package org.madworkbench.app.ui.sweep;

import static org.assertj.core.api.Assertions.assertThat;
import static org.madworkbench.app.ui.kit.EventThread.PATIENCE_MILLIS;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javax.imageio.ImageIO;
import javax.swing.JButton;
import javax.swing.JFileChooser;
import javax.swing.JLabel;
import javax.swing.text.JTextComponent;
import org.assertj.swing.finder.JFileChooserFinder;
import org.assertj.swing.finder.JOptionPaneFinder;
import org.assertj.swing.fixture.JOptionPaneFixture;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.madworkbench.app.ui.WindowTestBase;
import org.madworkbench.app.ui.kit.Theme;
import org.madworkbench.image.Pictures;
import org.madworkbench.metric.Metrics;
import org.madworkbench.score.Scorer;
import org.madworkbench.sweep.Codec;
import org.madworkbench.sweep.Codecs;
import org.madworkbench.sweep.Sweep;
import org.madworkbench.sweep.Trial;
import org.madworkbench.table.Numbers;
import org.madworkbench.testing.Fixtures;

/** Drives the panel where users meet it, in the Compare tab. */
class QualityPanelTest extends WindowTestBase {
  private Path original;
  private SweepChart chart;

  @BeforeEach
  void openTheQualityPage() throws IOException {
    original = Files.copy(Fixtures.input("dst.jpg"), folder.resolve("photo.jpg"));
    runOnEventThread(
        () -> {
          workbench.frame().setSize(1280, 720);
          workbench.openInCompare(original, List.of());
        });
    window.tabbedPane("drawer").selectTab("Quality");
    chart = robot.finder().findByType(SweepChart.class);
    JButton export = robot.finder().findByName("quality.export", JButton.class, false);
    await("the curves", export::isEnabled);
    robot.waitForIdle();
  }

  @Test
  void theSliderUpdatesTheScore() {
    runOnEventThread(() -> window.slider("quality.slider").target().setValue(13));
    byte[] file = Codecs.JPEG.encode(Pictures.read(original), 13);
    awaitMad(new Scorer().score(Pictures.read(original), Pictures.decode(file, "file")).mad());
  }

  @Test
  void aClickOnAPointShowsThatFile() throws IOException {
    Trial point = onEventThread(() -> chart.points().get(Sweep.QUALITIES.size() + 1));
    robot.click(chart, onEventThread(() -> chart.locationOf(point)));
    awaitMad(point.score().mad());
    window.comboBox("quality.codec").requireSelection("WebP");
    assertThat(onEventThread(window.slider("quality.slider").target()::getValue)).isEqualTo(20);
    screenshot("quality-point");
  }

  @Test
  void theFileFoundIsSavedAndMeetsItsTarget() throws IOException {
    window.button("quality.find").click();
    awaitMessage("Found ");
    screenshot("quality-found");
    JTextComponent message = window.textBox("quality.message").target();
    assertThat(onEventThread(() -> message.modelToView2D(message.getText().length()).getMaxY()))
        .as("the end of the message")
        .isLessThanOrEqualTo(message.getVisibleRect().height);
    JButton save = window.button("quality.save").target();
    await("the file", save::isEnabled);
    robot.click(save);
    chooseFile(folder.resolve("small"));
    awaitBanner("Saved");
    try (var files = Files.newDirectoryStream(folder, "small.*")) {
      assertThat(new Scorer().score(original, files.iterator().next()).mad()).isBetween(0.0, 20.0);
    }
  }

  @Test
  void theFileMenuSavesTheVeryBytesOnShow() throws IOException {
    runOnEventThread(
        () -> {
          workbench.frame().setSize(960, 600);
          window.slider("quality.slider").target().setValue(13);
        });
    JLabel name = window.label("score.name").target();
    await("the preview", () -> name.getText().equals("photo-q13.jpg"));
    screenshot("quality-small-window");

    menu("File", "Save Encoded Image…");
    chooseFile(folder.resolve("small.jpg"));
    awaitBanner("Saved");

    assertThat(folder.resolve("small.jpg"))
        .hasBinaryContent(Codecs.JPEG.encode(Pictures.read(original), 13));
  }

  @Test
  void theOriginalCannotBeSavedOver() throws IOException {
    byte[] before = Files.readAllBytes(original);
    runOnEventThread(() -> window.slider("quality.slider").target().setValue(5));
    JButton save = window.button("quality.save").target();
    await("the file", save::isEnabled);
    robot.click(save);
    chooseFile(original);
    JOptionPaneFixture refusal =
        JOptionPaneFinder.findOptionPane().withTimeout(PATIENCE_MILLIS).using(robot);
    assertThat(refusal.target().getMessage()).asString().contains("photo.jpg is open");
    answer("OK");
    JFileChooser chooser =
        JFileChooserFinder.findFileChooser().withTimeout(PATIENCE_MILLIS).using(robot).target();
    runOnEventThread(chooser::cancelSelection);
    assertThat(original).hasBinaryContent(before);
  }

  @Test
  void badAndUnreachableTargetsAreExplained() throws IOException {
    JTextComponent limit = window.textBox("quality.limit").target();
    runOnEventThread(() -> limit.setText("0,9"));
    window.button("quality.find").click();
    awaitMessage("must be a number");
    runOnEventThread(
        () -> {
          window.comboBox("quality.metric").target().setSelectedItem(Metrics.SSIM);
          limit.setText("1.5");
          Theme.LIGHT.apply();
        });
    window.button("quality.find").click();
    awaitMessage("No file reaches SSIM 1.5 or higher");
    screenshot("quality-unreachable-light");

    runOnEventThread(() -> limit.setText("1"));
    window.button("quality.find").click();
    awaitMessage("Nothing smaller than the original");
  }

  @Test
  void theSettingsReachTheEncoderAndTheShareSavedIsShown() throws IOException {
    window.comboBox("quality.chroma").selectItem("4:4:4");
    window.comboBox("quality.effort").selectItem("best effort");
    awaitStatus(Codecs.JPEG.candidates().get(0));
    screenshot("quality-settings");
    window.checkBox("quality.lossless").requireDisabled();

    window.comboBox("quality.codec").selectItem("WebP");
    window.checkBox("quality.lossless").check();
    awaitStatus(Codecs.WEBP.candidates().get(0));
    window.slider("quality.slider").requireDisabled();
  }

  private void awaitStatus(Codec codec) throws IOException {
    int bytes = codec.encode(Pictures.read(original), 75).length;
    long larger = Math.round(100.0 * bytes / Files.size(original)) - 100;
    String expected = Numbers.fileSize(bytes) + ", " + larger + "% larger";
    await(expected, () -> window.label("quality.status").target().getText().equals(expected));
  }

  @Test
  void theChartAndItsDataExport() throws IOException {
    for (String name : List.of("sweep.png", "sweep.csv")) {
      window.button("quality.export").click();
      chooseFile(folder.resolve(name));
      awaitBanner(name);
    }
    assertThat(ImageIO.read(folder.resolve("sweep.png").toFile()).getWidth()).isGreaterThan(1000);
    List<String> lines = Files.readAllLines(folder.resolve("sweep.csv"));
    assertThat(lines).hasSize(1 + 2 * Sweep.QUALITIES.size());
    assertThat(lines.get(1)).contains("photo.jpg", ",jpeg,10,");
  }

  private void awaitMad(double mad) {
    JLabel label = window.label("score.mad").target();
    await("the score", () -> label.getText().contains(Metrics.MAD.format(mad)));
  }

  private void awaitMessage(String text) {
    JTextComponent message =
        robot.finder().findByName("quality.message", JTextComponent.class, false);
    await(text, () -> message.getText().contains(text));
  }
}
