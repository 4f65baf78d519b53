package org.madworkbench.app.ui.compare;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.awt.Color;
import java.awt.Dimension;
import java.awt.KeyboardFocusManager;
import java.awt.Point;
import java.awt.Toolkit;
import java.awt.datatransfer.Clipboard;
import java.awt.datatransfer.DataFlavor;
import java.awt.event.KeyEvent;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import javax.swing.JComboBox;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JMenuItem;
import javax.swing.JPanel;
import javax.swing.JTable;
import javax.swing.JTextField;
import javax.swing.TransferHandler;
import org.assertj.swing.core.MouseButton;
import org.assertj.swing.core.NameMatcher;
import org.jfree.data.category.CategoryDataset;
import org.junit.jupiter.api.Test;
import org.madworkbench.app.chart.ChartView;
import org.madworkbench.app.ui.Offer;
import org.madworkbench.app.ui.WindowTestBase;
import org.madworkbench.app.ui.compare.model.Entry;
import org.madworkbench.app.ui.compare.view.ImageCanvas;
import org.madworkbench.dataset.scorefile.ScoreFile;
import org.madworkbench.dataset.sheet.Sheet;
import org.madworkbench.image.Pictures;
import org.madworkbench.image.Rgb;
import org.madworkbench.kernels.runtime.Devices;
import org.madworkbench.metric.Metrics;
import org.madworkbench.score.ScoreRow;
import org.madworkbench.score.Scorer;
import org.madworkbench.sweep.Codecs;
import org.madworkbench.testing.Fixtures;
import org.madworkbench.testing.Prerequisites;

/** Drives the real window as a user would. */
class CompareTabTest extends WindowTestBase {
  private static final Path CAMERA = Fixtures.conformance("camera.png");
  private static final Path CAMERA_JPEG = Fixtures.conformance("camera.jpeg30.png");

  /** What MAD's authors get for that pair. */
  private static final String CAMERA_MAD = "35.455";

  @Test
  void opensByDialogAndOffersThePairAgainNextTime() throws Throwable {
    window.button("open").click();
    chooseFile(CAMERA);
    awaitLabel("reference", "camera.png");
    menu("File", "Add Distorted Images…");
    chooseFile(CAMERA_JPEG);
    awaitLabel("score.mad", CAMERA_MAD);
    window.label("score.verdict").requireText("Noticeable");

    restart(() -> {});
    menu("File", "Open Recent", "camera.png and 1 more");

    awaitLabel("score.mad", CAMERA_MAD);
  }

  @Test
  void neverCallsLostColourUndamaged() {
    window.button("sample.Chelsea").click();
    awaitScores(3);

    window.table("images").cell("chelsea-gray.png").click();

    awaitLabel("score.mad", "0.000");
    window.label("score.verdict").requireText("Strong");
    window.textBox("score.grounds").requireText("Decided by Butteraugli");
    assertThat(window.table("images").contents()[2]).contains("strong");
  }

  @Test
  void takesAThemeThatWasChosenOnTheFirstScreen() {
    menu("Window", "Dark Theme");
    open(CAMERA, CAMERA_JPEG);

    window.table("images").background().requireEqualTo(Color.WHITE);
  }

  @Test
  void sortsByNumberAndKeepsTheSelection() {
    window.button("sample.Coffee").click();
    awaitScores(4);

    window.table("images").tableHeader().clickColumn("Size");
    menu("Image", "Sort By", "Size");
    robot.waitForIdle();

    assertThat(Arrays.stream(window.table("images").contents()).map(row -> row[0]))
        .containsExactly("coffee-q75.jpg", "coffee-q30.jpg", "coffee-q30.webp", "coffee-q10.jpg");
    window.table("images").requireSelectedRows(3);
    menu("Image", "Previous");
    awaitLabel("score.name", "coffee-q30.webp");
  }

  @Test
  void switchesViewsAndWipes() throws IOException {
    open(plain("red.png", 0xFF0000), plain("blue.png", 0x0000FF));
    ImageCanvas canvas = canvas();
    assertThat(shown(0.25, 0.75)).containsExactly(0xFF0000, 0x0000FF);

    window.toggleButton("layout.Single").click();
    assertThat(shown(0.45, 0.55)).containsExactly(0x0000FF, 0x0000FF);

    window.toggleButton("layout.Wipe").click();
    assertThat(shown(0.45, 0.55)).containsExactly(0xFF0000, 0x0000FF);
    robot.pressMouse(canvas, new Point(canvas.getWidth() / 2, 100));
    robot.moveMouse(canvas, canvas.getWidth() * 6 / 10, 100);
    robot.releaseMouse(MouseButton.LEFT_BUTTON);
    await("the line to move", () -> shown(0.55, 0.62).equals(List.of(0xFF0000, 0x0000FF)));
    awaitLabel("readout.1", "255, 0, 0");
    awaitLabel("readout.2", "0, 0, 255");

    press(canvas, KeyEvent.VK_F);
    await("one image", () -> shown(0.5).equals(List.of(0x0000FF)));
    await("the other", () -> shown(0.5).equals(List.of(0xFF0000)));
    window.toggleButton("layout.Flicker").requireSelected();
    window.toggleButton("layout.Wipe").requireNotSelected();
  }

  @Test
  void zoomsToTheWorstRegionButNotWhileTheUserTypes() {
    open(CAMERA, CAMERA_JPEG);
    press(canvas(), KeyEvent.VK_A);
    awaitLabel("zoom", "100%");

    window.tabbedPane("drawer").selectTab("Quality");
    awaitShown(
        "score.name", JLabel.class, "to be a preview", name -> name.getText().endsWith(".jpg"));
    JMenuItem nextWorst = window.menuItemWithPath("Map", "Next Worst Region").target();
    await("its maps", nextWorst::isEnabled);
    press(
        robot.finder().findByType(window.panel("quality").target(), JTextField.class),
        KeyEvent.VK_N);
    // The search is in the background, so only a key that acts at once can show that none counted.
    press(
        robot.finder().findByType(window.panel("quality").target(), JTextField.class),
        KeyEvent.VK_EQUALS);
    assertThat(onEventThread(canvas()::zoom)).isEqualTo(1);

    press(canvas(), KeyEvent.VK_N);
    await("a closer look", () -> canvas().zoom() > 1);
  }

  @Test
  void switchingVariantRescoresAndKeepsEarlierTimings() {
    Prerequisites.require(!Devices.all().isEmpty(), "an OpenCL device");
    open(Fixtures.input("ref.png"), Fixtures.input("dst.png"));
    double mad = Double.parseDouble(window.label("score.mad").text());
    window.tabbedPane("drawer").selectTab("Engine");
    ChartView chart = robot.finder().findByName("timings", ChartView.class);
    JComboBox<?> variant = window.comboBox("variant").target();
    await("the devices", variant::isEnabled);

    runOnEventThread(() -> variant.setSelectedItem("tiled"));
    await("a second bar", () -> bars(chart).getColumnCount() == 2);
    runOnEventThread(() -> variant.setSelectedItem("multi-threaded"));
    await("a third bar", () -> bars(chart).getColumnCount() == 3);

    assertThat(onEventThread(() -> bars(chart).getColumnKeys().toString()))
        .containsSubsequence("hybrid · multi-threaded", "hybrid · tiled", "vector");
    window.comboBox("engine").requireSelection("hybrid");
    assertThat(Double.parseDouble(window.label("score.mad").text())).isCloseTo(mad, within(0.01));
  }

  @Test
  void cancelsALongListAndScoresAnImageOnceItIsSelected() throws IOException {
    Path copy = Files.copy(CAMERA_JPEG, folder.resolve("copy.png"));
    List<Path> many = new ArrayList<>();
    for (int i = 0; i < 900; i++) {
      many.add(Files.createLink(folder.resolve(i + ".png"), copy));
    }
    runOnEventThread(() -> workbench.openInCompare(CAMERA, many));
    awaitLabel("score.mad", CAMERA_MAD);

    window.button("scoring.cancel").click();

    JTable table = window.table("images").target();
    await("the work to stop", () -> entry(table, 899).status().equals("not scored"));
    runOnEventThread(() -> table.setRowSelectionInterval(899, 899));
    await("its score", () -> entry(table, 899).score().isPresent());
    assertThat(onEventThread(() -> entry(table, 898).status())).isEqualTo("not scored");
  }

  @Test
  void exportsTheViewAMapAndTheScores() throws IOException {
    open(CAMERA, CAMERA_JPEG);
    window.toggleButton("map.Detection").click();

    BufferedImage view = ImageIO.read(export("Export View…", "view.png").toFile());
    assertThat(view.getWidth()).isEqualTo(canvas().getWidth());
    assertThat(view.getHeight()).as("with its caption").isGreaterThan(canvas().getHeight());
    assertThat(export("Export Report…", "report.html"))
        .content()
        .contains("camera.jpeg30.png", CAMERA_MAD, "data:image/png");
    assertThat(ImageIO.read(export("Export Map…", "map.png").toFile()).getWidth()).isEqualTo(512);
    assertThat(export("Export Map…", "map.pfm"))
        .hasSize("Pf\n512 512\n-1.0\n".length() + 512 * 512 * Float.BYTES);
    assertThat(export("Export Scores…", "scores.csv"))
        .content()
        .startsWith("reference,distorted,width")
        .contains("camera.jpeg30.png,512,512", ",35.45");
  }

  @Test
  void exportsScoresAsJsonWithARowForAFailedImage() throws IOException {
    runOnEventThread(
        () ->
            workbench.openInCompare(
                CAMERA, List.of(CAMERA_JPEG, CAMERA, Fixtures.input("cut.jpg"))));
    awaitScores(3);

    Sheet rows = ScoreFile.read(export("Export Scores…", "scores.json")).sheet();

    assertThat(folder.resolve("scores.json")).content().startsWith("[");
    assertThat(rows.columns()).isEqualTo(ScoreRow.columns(Metrics.ALL));
    assertThat(rows.lines()).hasSize(3);
    assertThat(rows.lines().get(0).cell(rows.columns().indexOf("mad"))).startsWith("35.45");
    assertThat(rows.lines().get(1).cell(rows.columns().indexOf("psnr"))).isEqualTo("inf");
    assertThat(rows.lines().get(2).cell(rows.columns().indexOf("error"))).contains("cut.jpg");
  }

  @Test
  void showsAndScoresTransparencyOverTheNamedBackground() throws Exception {
    Path opaque = Fixtures.input("ref.png");
    Path holed = Fixtures.input("ref-hole.png");
    Rgb green = new Rgb(0, 0x60, 0);
    restartOver(green);

    open(opaque, holed);

    double mad = new Scorer().withBackground(green).score(opaque, holed).mad();
    assertThat(mad).isNotCloseTo(new Scorer().score(opaque, holed).mad(), within(1.0));
    awaitLabel("score.mad", Metrics.MAD.format(mad));
    BufferedImage view = onEventThread(canvas()::snapshot);
    int width = view.getWidth();
    assertThat(
            Arrays.stream(view.getRGB(0, 0, width, view.getHeight(), null, 0, width))
                .anyMatch(pixel -> (pixel & 0xFFFFFF) == green.packed()))
        .isTrue();
  }

  @Test
  void takesADroppedFolderAndAPastedImage() throws IOException {
    Path images = Files.createDirectory(folder.resolve("images"));
    Files.copy(CAMERA_JPEG, images.resolve("a-copy.png"));
    Files.copy(CAMERA, images.resolve("b-original.png"));
    Files.writeString(images.resolve("notes.txt"), "");
    JComponent tab = (JComponent) window.panel("start").target().getParent();
    Offer drop = new Offer(DataFlavor.javaFileListFlavor, List.of(images.toFile()));

    runOnEventThread(
        () -> tab.getTransferHandler().importData(new TransferHandler.TransferSupport(tab, drop)));
    awaitLabel("score.mad", CAMERA_MAD);

    Offer copied = new Offer(DataFlavor.imageFlavor, ImageIO.read(CAMERA.toFile()));
    Toolkit.getDefaultToolkit().getSystemClipboard().setContents(copied, null);
    menu("File", "Paste Image");
    awaitLabel("score.mad", "0.000");
    window.table("images").requireRowCount(2);
  }

  @Test
  void saysWhatIsWrongWithABadFileAndGoesOn() {
    runOnEventThread(() -> workbench.openInCompare(Fixtures.input("cut.png"), List.of()));
    awaitBanner("cut.png");
    window.panel("start").requireVisible();

    runOnEventThread(
        () -> workbench.openInCompare(CAMERA, List.of(Fixtures.input("cut.jpg"), CAMERA_JPEG)));
    awaitScores(2);

    assertThat(onEventThread(() -> workbench.banner().message())).isEmpty();
    assertThat(window.textBox("score.error").text()).contains("cut.jpg");
    menu("Image", "Remove from List");
    awaitLabel("score.mad", CAMERA_MAD);
  }

  @Test
  void ctrlClickFillsTheGridAndNeverLeavesNoRowSelected() throws IOException {
    List<Path> copies = List.of(plain("green.png", 0x00FF00), plain("blue.png", 0x0000FF));
    Path reference = plain("red.png", 0xFF0000);
    runOnEventThread(() -> workbench.openInCompare(reference, copies));
    awaitScores(2);
    JTable table = window.table("images").target();

    runOnEventThread(() -> table.changeSelection(0, 0, /* toggle= */ true, /* extend= */ false));
    robot.waitForIdle();
    window.table("images").requireSelectedRows(0);

    runOnEventThread(() -> table.changeSelection(1, 0, /* toggle= */ true, /* extend= */ false));
    awaitLabel("score.name", "blue.png");
    window.toggleButton("layout.Grid").requireSelected();
    assertThat(shown(0.17, 0.5, 0.83)).containsExactly(0xFF0000, 0x00FF00, 0x0000FF);

    robot.click(canvas(), new Point(canvas().getWidth() / 2, canvas().getHeight() / 2));
    awaitLabel("score.name", "green.png");
    window.table("images").requireSelectedRows(0, 1);

    menu("Image", "Pin to the Left");
    menu("Image", "Next");
    window.toggleButton("layout.Wipe").click();
    assertThat(shown(0.45, 0.55)).containsExactly(0x00FF00, 0x0000FF);
  }

  @Test
  void theMinimapMovesTheViewAndIsNotCopied() throws Exception {
    open(plain("gray.png", 0x808080), plain("same.png", 0x808080));
    ImageCanvas canvas = canvas();
    window.toggleButton("layout.Wipe").click();
    runOnEventThread(() -> canvas.zoomTo(48));
    Point corner = new Point(13, canvas.getHeight() - 13);

    robot.click(canvas, corner);
    await("the bottom left corner", () -> canvas.visiblePixels().contains(0, 59));

    menu("File", "Copy View");
    awaitBanner("Copied");
    Clipboard clipboard = Toolkit.getDefaultToolkit().getSystemClipboard();
    BufferedImage copied = (BufferedImage) clipboard.getData(DataFlavor.imageFlavor);
    assertThat(copied.getRGB(100, corner.y - 60) & 0xFFFFFF)
        .as("under the minimap")
        .isEqualTo(0x808080);
    assertThat(copied.getRGB(canvas.getWidth() / 2 + 10, canvas.getHeight() / 2 + 5) & 0xFFFFFF)
        .as("under the knob")
        .isEqualTo(0x808080);
    assertThat((String) clipboard.getData(DataFlavor.stringFlavor))
        .contains("same.png\t", "Zoom 4800%", " pixels at 0, ");
  }

  @Test
  void hiddenPanelsComeBackAsTheyWereAfterAnyResizing() {
    open(CAMERA, CAMERA_JPEG);
    ImageCanvas canvas = canvas();
    Dimension usual = onEventThread(canvas::getSize);
    Dimension frame = onEventThread(workbench.frame()::getSize);

    press(canvas, KeyEvent.VK_H);
    await(
        "the whole width",
        () -> canvas.getWidth() == workbench.frame().getContentPane().getWidth());
    assertThat(onEventThread(canvas::getHeight)).isGreaterThan(usual.height + 200);
    menu("Window", "Dark Theme");
    runOnEventThread(() -> workbench.frame().setSize(1024, 700));
    await("the smaller window", () -> canvas.getWidth() == 1024);
    press(canvas, KeyEvent.VK_H);
    runOnEventThread(() -> workbench.frame().setSize(frame));

    await("the earlier width", () -> canvas.getWidth() == usual.width);
    assertThat(onEventThread(canvas::getHeight)).isEqualTo(usual.height);
  }

  @Test
  void offersToSaveAKeptCandidateBeforeItIsLost() throws IOException {
    open(Fixtures.input("ref.png"), Fixtures.input("dst.png"));
    window.tabbedPane("drawer").selectTab("Quality");
    menu("Image", "Keep Preview");

    menu("File", "Quit");
    answer("Cancel");
    window.requireVisible();

    menu("File", "Close Images");
    answer("Save…");
    chooseFile(folder.resolve("kept.jpg"));
    awaitShown("start", JPanel.class, "to be back", any -> true);
    assertThat(folder.resolve("kept.jpg"))
        .hasBinaryContent(Codecs.JPEG.encode(Pictures.read(Fixtures.input("ref.png")), 75));
  }

  private void open(Path reference, Path distorted) {
    runOnEventThread(() -> workbench.openInCompare(reference, List.of(distorted)));
    awaitScores(1);
  }

  private Path export(String item, String name) {
    menu("File", item);
    chooseFile(folder.resolve(name));
    awaitBanner("Saved " + folder.resolve(name));
    return folder.resolve(name);
  }

  /** Sent straight to the component: with no window manager, the focus is anyone's guess. */
  private void press(JComponent target, int key) {
    KeyEvent event = new KeyEvent(target, KeyEvent.KEY_PRESSED, 0, 0, key, KeyEvent.CHAR_UNDEFINED);
    runOnEventThread(
        () -> KeyboardFocusManager.getCurrentKeyboardFocusManager().redispatchEvent(target, event));
  }

  private void awaitLabel(String name, String text) {
    awaitShown(name, JLabel.class, "to say " + text, label -> text.equals(label.getText()));
  }

  private void awaitScores(int rows) {
    awaitShown(
        "images",
        JTable.class,
        "to be scored",
        table ->
            table.getRowCount() == rows
                && IntStream.range(0, rows)
                    .noneMatch(row -> entry(table, row).status().equals("scoring…")));
  }

  private <C extends JComponent> void awaitShown(
      String name, Class<C> type, String what, Predicate<C> holds) {
    NameMatcher matcher = new NameMatcher(name, type, /* requireShowing= */ true);
    await(
        name + " " + what,
        () ->
            robot.finder().findAll(workbench.frame(), matcher).stream()
                .map(type::cast)
                .anyMatch(holds));
  }

  private static Entry entry(JTable table, int row) {
    return (Entry) table.getValueAt(row, 0);
  }

  private static CategoryDataset bars(ChartView chart) {
    return chart.getChart().getCategoryPlot().getDataset();
  }

  private ImageCanvas canvas() {
    return robot.finder().findByType(ImageCanvas.class);
  }

  /** The colours of the canvas at these shares of its width. */
  private List<Integer> shown(double... shares) {
    BufferedImage view = onEventThread(canvas()::snapshot);
    return Arrays.stream(shares)
        .mapToObj(
            x -> view.getRGB((int) (x * view.getWidth()), view.getHeight() * 2 / 5) & 0xFFFFFF)
        .toList();
  }

  private Path plain(String name, int rgb) throws IOException {
    BufferedImage image = new BufferedImage(80, 60, BufferedImage.TYPE_INT_RGB);
    for (int i = 0; i < 80 * 60; i++) {
      image.setRGB(i % 80, i / 80, rgb);
    }
    ImageIO.write(image, "png", folder.resolve(name).toFile());
    return folder.resolve(name);
  }
}
