package org.madworkbench.app.ui.dataset;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.awt.Component;
import java.awt.Point;
import java.awt.event.KeyEvent;
import java.awt.geom.Rectangle2D;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.List;
import javax.swing.JButton;
import javax.swing.JLabel;
import javax.swing.JTable;
import javax.swing.SwingUtilities;
import org.assertj.swing.core.MouseButton;
import org.assertj.swing.core.matcher.JButtonMatcher;
import org.jfree.chart.entity.XYItemEntity;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.madworkbench.app.chart.ChartView;
import org.madworkbench.app.ui.WindowTestBase;
import org.madworkbench.app.ui.dataset.model.PairRow;
import org.madworkbench.app.ui.kit.Banner;
import org.madworkbench.dataset.SmallImages;
import org.madworkbench.dataset.batch.Batch;
import org.madworkbench.dataset.pairs.Manifest;
import org.madworkbench.dataset.scorefile.IfExists;
import org.madworkbench.dataset.scorefile.ScoreFile;
import org.madworkbench.score.Scorer;

class DatasetTabTest extends WindowTestBase {
  @BeforeEach
  void showTheTab() {
    window.tabbedPane("tabs").selectTab("Dataset");
  }

  private void awaitShowing(String name) {
    await(
        name,
        () -> !robot.finder().findAll(c -> name.equals(c.getName()) && c.isShowing()).isEmpty());
  }

  private void awaitStatus(String text) {
    awaitShowing("dataset.status");
    JLabel status = window.label("dataset.status").target();
    await("the status to say " + text, () -> status.getText().contains(text));
  }

  private void awaitTopRow(String distorted) {
    JTable table = window.table("dataset.pairs").target();
    await(
        distorted + " on top",
        () ->
            table.getRowCount() > 0
                && ((PairRow) table.getValueAt(0, 0)).cells().get(1).contains(distorted));
  }

  private void awaitCompare() {
    var tabs = window.tabbedPane("tabs").target();
    await("the Compare tab", () -> tabs.getSelectedIndex() == 0);
  }

  @Test
  void previewRunSortFilterExportAndReopen() throws IOException {
    Path manifest = SmallImages.manifest(folder, 3, 4);
    Files.delete(folder.resolve("dist/r2_n4.png"));
    screenshot("dataset-start");
    window.button("dataset.open.manifest").click();
    chooseFile(manifest);
    awaitStatus("12 pairs to score");
    window.table("dataset.pairs").requireRowCount(12);

    window.button("dataset.run").click();
    awaitStatus("11 pairs scored, 1 failed");
    window.table("dataset.pairs").tableHeader().clickColumn("PSNR");
    awaitTopRow("_n4.png");
    screenshot("dataset-done");
    runOnEventThread(() -> window.textBox("dataset.filter").target().setText("failed"));
    awaitTopRow("r2_n4.png");
    window.table("dataset.pairs").requireRowCount(1);

    Path exported = folder.resolve("elsewhere/scores.json");
    menu("File", "Export Scores…");
    chooseFile(exported);
    awaitBanner("Saved");
    assertThat(ScoreFile.read(exported).sheet().lines()).hasSize(12);

    menu("File", "Open Score File…");
    chooseFile(exported);
    awaitTopRow("r0_n1.png");
    robot.click(
        window.table("dataset.pairs").target(), new Point(30, 30), MouseButton.LEFT_BUTTON, 2);
    awaitCompare();
    assertThat(ScoreFile.read(exported).images().find("dist/r1_n1.png")).exists();
  }

  @Test
  void twoFoldersListWhatIsLeftOutAndAPointOpensItsPair() {
    SmallImages.manifest(folder, 2, 4);
    SmallImages.write(folder.resolve("dist/stray.png"), 5, 0);
    window.button("dataset.open.folders").click();
    chooseFile(folder.resolve("ref"));
    robot.waitForIdle();
    chooseFile(folder.resolve("dist"));
    awaitStatus("8 pairs to score");
    window.button("dataset.leftOut").requireText("1 file left out");
    window.button("dataset.run").click();
    awaitStatus("8 pairs scored");

    ChartView scatter = robot.finder().findByName("dataset.scatter", ChartView.class, false);
    await("eight points", () -> points(scatter).size() == 8);
    Rectangle2D last = onEventThread(() -> points(scatter).get(7).getArea().getBounds2D());
    Point centre = new Point((int) last.getCenterX(), (int) last.getCenterY());
    JTable table = window.table("dataset.pairs").target();
    robot.click(scatter, centre, MouseButton.LEFT_BUTTON, 2);

    awaitCompare();
    assertThat(onEventThread(table::getSelectedRow)).isEqualTo(7);
  }

  private static List<XYItemEntity> points(ChartView chart) {
    Collection<?> entities = chart.getChartRenderingInfo().getEntityCollection().getEntities();
    return entities.stream()
        .filter(XYItemEntity.class::isInstance)
        .map(XYItemEntity.class::cast)
        .toList();
  }

  @Test
  void aRatedRunIsSteppedThroughEvaluatedAndReportedOn() throws IOException {
    window.button("dataset.open.manifest").click();
    chooseFile(SmallImages.manifest(folder, 4, 4));
    awaitStatus("16 pairs to score");
    window.button("dataset.run").click();
    awaitStatus("16 pairs scored");
    ChartView scatter = robot.finder().findByName("dataset.scatter", ChartView.class, false);
    await("the points", () -> points(scatter).size() == 16);
    int[] unmarked = pixels(scatter);
    window.table("dataset.pairs").focus();
    robot.pressAndReleaseKeys(KeyEvent.VK_J, KeyEvent.VK_J, KeyEvent.VK_J, KeyEvent.VK_K);
    JLabel name = window.label("dataset.preview.name").target();
    await("the second pair", () -> name.getText().equals("r1_n1.png"));
    await(
        "its rating",
        () -> window.label("dataset.preview.figures").target().getText().contains("mos 99.5"));
    assertThat(pixels(scatter)).isNotEqualTo(unmarked);
    window.textBox("dataset.filter").enterText("j>k");
    await(
        "the mistake",
        () -> window.label("dataset.count").target().getText().contains("No column"));
    window.textBox("dataset.filter").deleteText();
    awaitTopRow("r0_n1.png");

    menu("File", "Export Report…");
    chooseFile(folder.resolve("report.html"));
    awaitBanner("report.html");
    assertThat(folder.resolve("report.html")).content(UTF_8).contains("16 pairs", "base64,");

    menu("File", "Agreement Table…");
    awaitShowing("dataset.agreement");
    JTable figures = robot.finder().findByName("dataset.agreement", JTable.class);
    await("the groups", () -> figures.getRowCount() > 2 && figures.getValueAt(2, 1).equals("odd"));
    SwingUtilities.invokeLater(
        robot.finder().findByName("dataset.agreement.export", JButton.class)::doClick);
    chooseFile(folder.resolve("table.tex"));
    awaitBanner("table.tex");
    assertThat(folder.resolve("table.tex"))
        .content(UTF_8)
        .contains("\\begin{tabular}", "srocc\\_low", "even");
    runOnEventThread(() -> SwingUtilities.getWindowAncestor(figures).dispose());
  }

  private static int[] pixels(Component view) {
    return onEventThread(
        () -> {
          var image =
              new BufferedImage(view.getWidth(), view.getHeight(), BufferedImage.TYPE_INT_RGB);
          view.paint(image.createGraphics());
          return image.getRGB(0, 0, view.getWidth(), view.getHeight(), null, 0, view.getWidth());
        });
  }

  @Test
  void aScoreFileAsksForItsMovedImagesAndIsRememberedAfterARestart() throws Throwable {
    Path scores = folder.resolve("scores.csv");
    new Batch(Manifest.read(SmallImages.manifest(folder.resolve("old"), 1, 2)), new Scorer())
        .run(scores, IfExists.RESUME, (index, row) -> {});
    Files.move(folder.resolve("old"), folder.resolve("new"));
    window.button("dataset.open.scores").click();
    chooseFile(scores);
    awaitShowing("dataset.moved");
    menu("Dataset", "Next Pair");
    JLabel message = robot.finder().findByName("dataset.preview.message", JLabel.class, false);
    await("the missing image", () -> message.getText().contains("r0"));
    screenshot("dataset-moved");
    Component strip = window.panel("dataset.moved").target();
    window.button("dataset.moved.find").click();
    chooseFile(folder.resolve("new"));
    await("the images", () -> !strip.isVisible() && !message.isVisible());

    restart(() -> {});
    showTheTab();
    menu("File", "Open Recent", "scores.csv, in " + folder.getFileName());
    awaitStatus("2 pairs scored");
  }

  @Test
  void aSourceThatCannotBeReadIsAMessageInPlace() throws IOException {
    window.button("dataset.open.manifest").click();
    chooseFile(SmallImages.text(folder.resolve("notes.csv"), "a,b\n1,2\n"));

    Banner banner = robot.finder().findByName("dataset.banner", Banner.class, false);
    await("the refusal", () -> banner.message().contains("no header row"));
    window.button("dataset.open.manifest").requireVisible();
    screenshot("dataset-error");
  }

  @Test
  void keptScoresOpenAndAreRemoved() throws IOException {
    window.button("dataset.open.manifest").click();
    chooseFile(SmallImages.manifest(folder, 1, 3));
    awaitStatus("3 pairs to score");
    window.button("dataset.run").click();
    awaitStatus("3 pairs scored");
    menu("File", "Close");

    selectTheLatestKept();
    press("Open");
    awaitTopRow("r0_n1.png");

    JTable kept = selectTheLatestKept();
    int jobs = onEventThread(kept::getRowCount);
    press("Remove…");
    answer("Remove");
    await("one job fewer", () -> kept.getRowCount() == jobs - 1);
    window.button("dataset.open.manifest").requireVisible();
  }

  private JTable selectTheLatestKept() {
    menu("File", "Kept Scores…");
    awaitShowing("dataset.kept");
    JTable table = robot.finder().findByName("dataset.kept", JTable.class, true);
    assertThat(onEventThread(() -> table.getValueAt(0, 1))).isEqualTo(folder.toString());
    runOnEventThread(() -> table.setRowSelectionInterval(0, 0));
    return table;
  }

  private void press(String text) {
    JButton button = robot.finder().find(JButtonMatcher.withText(text).andShowing());
    SwingUtilities.invokeLater(button::doClick);
    robot.waitForIdle();
  }
}
