package org.madworkbench.app.ui.kernels;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.Dimension;
import java.awt.event.KeyEvent;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import javax.imageio.ImageIO;
import javax.swing.JButton;
import javax.swing.JComboBox;
import javax.swing.JLabel;
import javax.swing.JTabbedPane;
import javax.swing.JTable;
import javax.swing.JTextArea;
import javax.swing.SwingUtilities;
import org.assertj.swing.core.MouseButton;
import org.assertj.swing.data.TableCell;
import org.fife.ui.rsyntaxtextarea.RSyntaxTextArea;
import org.jfree.chart.axis.SymbolAxis;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.madworkbench.app.chart.ChartView;
import org.madworkbench.app.lab.FaultyKernels;
import org.madworkbench.app.ui.WindowTestBase;
import org.madworkbench.app.ui.kit.DrawerSplit;
import org.madworkbench.app.ui.kit.Theme;
import org.madworkbench.kernels.runtime.Devices;
import org.madworkbench.kernels.variant.OwnVariants;
import org.madworkbench.kernels.variant.Variants;
import org.madworkbench.testing.Fixtures;
import org.madworkbench.testing.Prerequisites;

class KernelsTabTest extends WindowTestBase {
  private static final Path EDIT = OwnVariants.standard().file("my-unrolled.cl");

  private JButton run;

  @BeforeEach
  void openTheTab() {
    Prerequisites.require(!Devices.all().isEmpty(), "an OpenCL device");
    selectTab("Kernels");
    run = window.button("kernels.run").target();
    await("the devices", run::isEnabled);
  }

  /** These files are in the home that all tests share. */
  @AfterEach
  void forgetEditsAndFindings() throws IOException {
    if (workbench != null && System.getenv("IQA_HOME") != null) {
      runOnEventThread(workbench::close);
      Files.deleteIfExists(EDIT);
      for (Experiment experiment : Experiment.values()) {
        Files.deleteIfExists(
            SavedFindings.standard().folder().resolve(experiment.fileName("json")));
      }
    }
  }

  @Test
  void timesTickedVariantsOnAnImageExportsThemAndHasThemAfterARestart() throws Throwable {
    screenshot("kernels-empty");
    window.button("kernels.open").click();
    chooseFile(Fixtures.conformance("prime.png"));
    tickOnly("channel-3", "tiled");
    runToTheEnd();
    screenshot("kernels-variants");
    String[][] rows = window.table("kernels.results").contents();
    assertThat(rows[0]).startsWith("channel-3", "yes");
    assertThat(rows[0][2]).matches("[\\d.]+ [µm]?s");

    window.table("kernels.results").selectRows(0);
    assertThat(window.textBox("kernels.technique").text()).contains("no stop flag", "unrolled");
    assertThat(window.label("kernels.published").text()).contains("Published", "3.14 ms");
    ctrlClick("kernels.results", 0);
    window.table("kernels.results").requireSelectedRows(0);
    window.tabbedPane("kernels.drawer").selectTab("Build Log");
    assertThat(window.textBox("kernels.log").text()).contains(Devices.get(0).name());

    window.toggleButton("kernels.view.Timeline").click();
    screenshot("kernels-timeline");
    ChartView chart = robot.finder().findByName("kernels.chart.VARIANTS", ChartView.class);
    assertThat(((SymbolAxis) chart.getChart().getXYPlot().getRangeAxis()).getSymbols())
        .contains("upload", "reader", "statistics", "writer");

    Path table = export("kernels.exportTable", "table.csv");
    assertThat(Files.readAllLines(table)).hasSize(3).last().asString().contains(",tiled,", "true");
    assertThat(ImageIO.read(export("kernels.exportChart", "chart.png").toFile()).getWidth())
        .isGreaterThan(800);

    restart(() -> {});
    openTheTab();
    assertThat(window.table("kernels.results").contents()).isDeepEqualTo(rows);
  }

  @Test
  void anEditIsBuiltCheckedAndTimedBesideItsOriginal() throws IOException {
    JTextArea editor = editUnrolled();
    write(editor, FaultyKernels.DOES_NOT_BUILD);
    assertThat(check()).isEqualTo("It does not build.");
    screenshot("kernels-error");
    assertThat(onEventThread(() -> editor.getLineOfOffset(editor.getCaretPosition()) + 1))
        .isEqualTo(FaultyKernels.line());

    write(editor, FaultyKernels.SKIPS_A_COLUMN);
    assertThat(check()).startsWith("Not timed, because std in cell row 0, column 3");
    window.label("kernels.wrongCells").requireText("std: 11 of 242 cells");
    screenshot("kernels-wrong");

    write(editor, "// Sound.");
    window.comboBox("kernels.beside").selectItem("unrolled");
    assertThat(check()).startsWith("It agrees with Java.").contains("unrolled's");
    window.textBox("kernels.otherSource").requireText(Variants.named("unrolled").text());
    screenshot("kernels-edit");

    window.tabbedPane("kernels.experiments").selectTab("Tuning");
    window.button("kernels.run").click();
    awaitBanner("takes a built-in variant");
  }

  @Test
  void anEditCanBeUndoneAfterALookAtAnotherVariant() {
    JTextArea editor = editUnrolled();
    write(editor, "// An hour's work.");
    robot.waitForIdle();
    runOnEventThread(() -> editor.replaceRange("", 0, editor.getText().length()));
    robot.waitForIdle();
    window.table("kernels.variants").cell("unrolled").click();
    window.table("kernels.variants").cell(EDIT.getFileName().toString()).click();
    window.textBox("kernels.source").requireEmpty();
    runOnEventThread(((RSyntaxTextArea) window.textBox("kernels.source").target())::undoLastAction);
    assertThat(window.textBox("kernels.source").text()).contains("// An hour's work.");
  }

  @Test
  void aStoppedRunSaysSoAndLeavesTheKeptResultsAlone() {
    type("64x48");
    tickOnly("tiled");
    runToTheEnd();
    Path kept = SavedFindings.standard().folder().resolve(Experiment.VARIANTS.fileName("json"));
    String whole = assertThat(kept).content().actual();
    tickOnly(Variants.names().toArray(String[]::new));
    JTable results = window.table("kernels.results").target();
    window.button("kernels.run").click();
    await("some results", () -> results.getRowCount() > 1);
    menu("Kernels", "Cancel");
    await("the stop", run::isEnabled);
    assertThat(kept).hasContent(whole);
    assertThat(
            robot
                .finder()
                .findAll(
                    part -> part instanceof JLabel label && "Not finished".equals(label.getText())))
        .hasSize(1);
  }

  @Test
  void neitherACrashNorAHangTakesTheWindowOrTheEdit() throws Throwable {
    FaultyKernels.requireCpu();
    JTextArea editor = editUnrolled();
    write(editor, FaultyKernels.CRASHES);
    assertThat(check()).contains("crashed");

    List<ProcessHandle> earlier = ProcessHandle.current().children().toList();
    Callable<Boolean> noWorker =
        () -> ProcessHandle.current().children().allMatch(earlier::contains);
    write(editor, FaultyKernels.HANGS);
    window.button("kernels.run").click();
    await("the kernel's process", () -> !noWorker.call());
    assertThat(EDIT).content().contains(FaultyKernels.HANGS);
    window.textBox("kernels.source").pressAndReleaseKeys(KeyEvent.VK_ESCAPE);
    await(
        "Esc in the editor to stop the run",
        () -> run.isEnabled() && workbench.banner().message().isEmpty());
    await("that process to end", noWorker);
    assertThat(window.textBox("kernels.check").text())
        .as("stopped before its time limit")
        .contains("crashed");

    write(editor, "// The last word.");
    restart(() -> {});
    openTheTab();
    window.tabbedPane("kernels.experiments").selectTab("Source");
    assertThat(window.textBox("kernels.source").text()).contains("// The last word.");
  }

  @Test
  void asksBeforeQuittingWithAnEditThatCannotBeSavedAndBeforeDeleting() throws IOException {
    JTextArea editor = editUnrolled();
    runOnEventThread(() -> editor.append("// Mine."));
    await("the edit's file", () -> Files.exists(EDIT));
    Files.delete(EDIT);
    Files.createDirectory(EDIT);
    runOnEventThread(() -> editor.append(" More."));
    menu("File", "Quit");
    answer("Cancel");
    awaitBanner("not saved");
    window.requireVisible();

    SwingUtilities.invokeLater(window.button("kernels.delete").target()::doClick);
    answer("Delete");
    await(
        "the original",
        () ->
            window
                .textBox("kernels.source")
                .target()
                .getText()
                .equals(Variants.named("unrolled").text()));
    assertThat(EDIT).doesNotExist();
  }

  @Test
  void cancelsALongRunAndThenSweepsTheSplit() throws IOException {
    type("3000x3000");
    window.button("kernels.run").click();
    window.button("kernels.job.cancel").click();
    await("Run to come back", run::isEnabled);

    type("96x64");
    window.tabbedPane("kernels.experiments").selectTab("CPU/Device Split");
    runToTheEnd();
    screenshot("kernels-split");
    window.table("kernels.results").requireRowCount(11);
  }

  @Test
  void saysWhatIsWrongWithTheChoices() {
    type("wide");
    window.button("kernels.run").click();
    awaitBanner("'wide' is not a size");
    tickOnly();
    window.button("kernels.run").click();
    awaitBanner("at least one variant");
  }

  @Test
  void ctrlClickLeavesAVariantSelected() {
    ctrlClick("kernels.variants", 1);
    ctrlClick("kernels.variants", 1);
    window.table("kernels.variants").requireSelectedRows(1);
  }

  @Test
  void theDrawerKeepsItsHeightThroughAChangeOfThemeAndSizeWhileHidden() {
    DrawerSplit split = robot.finder().findByType(DrawerSplit.class, true);
    Callable<Integer> height = split.getBottomComponent()::getHeight;
    runOnEventThread(() -> split.setDividerLocation(0.7));
    robot.waitForIdle();
    int chosen = onEventThread(height);
    selectTab("Compare");
    runOnEventThread(Theme.LIGHT::apply);
    window.resizeTo(new Dimension(1024, 700));
    selectTab("Kernels");
    assertThat(onEventThread(height)).isPositive().isEqualTo(chosen);
  }

  private void selectTab(String title) {
    JTabbedPane tabs = window.tabbedPane("tabs").target();
    runOnEventThread(() -> tabs.setSelectedIndex(tabs.indexOfTab(title)));
    robot.waitForIdle();
  }

  private void ctrlClick(String table, int row) {

    robot.pressKey(KeyEvent.VK_CONTROL);
    window.table(table).click(TableCell.row(row).column(1), MouseButton.LEFT_BUTTON);
    robot.releaseKey(KeyEvent.VK_CONTROL);
  }

  private JTextArea editUnrolled() {
    type("64x48");
    window.tabbedPane("kernels.experiments").selectTab("Source");
    window.table("kernels.variants").cell("unrolled").click();
    return (JTextArea) window.textBox("kernels.source").target();
  }

  private static void write(JTextArea editor, String line) {
    runOnEventThread(() -> editor.setText(FaultyKernels.with(line)));
  }

  private String check() {
    menu("Kernels", "Check");
    robot.waitForIdle();
    await("the check", run::isEnabled);
    return window.textBox("kernels.check").text();
  }

  private void type(String size) {
    JComboBox<?> input = window.comboBox("kernels.input").target();
    runOnEventThread(() -> input.getEditor().setItem(size));
  }

  private void tickOnly(String... names) {
    window.button("kernels.tickNone").click();
    JTable variants = window.table("kernels.variants").target();
    for (String name : names) {
      runOnEventThread(() -> variants.setValueAt(true, Variants.names().indexOf(name), 0));
    }
  }

  private void runToTheEnd() {
    JTable results = window.table("kernels.results").target();
    window.button("kernels.run").click();
    await(
        "the results",
        () ->
            run.isEnabled()
                && (results.getRowCount() > 0 || !workbench.banner().message().isEmpty()));
    assertThat(onEventThread(workbench.banner()::message)).isEmpty();
  }

  private Path export(String button, String name) {
    window.button(button).click();
    chooseFile(folder.resolve(name));
    awaitBanner(name);
    return folder.resolve(name);
  }
}
