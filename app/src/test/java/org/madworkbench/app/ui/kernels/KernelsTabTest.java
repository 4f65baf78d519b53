package org.madworkbench.app.ui.kernels;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import javax.imageio.ImageIO;
import javax.swing.JButton;
import javax.swing.JComboBox;
import javax.swing.JTabbedPane;
import javax.swing.JTable;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.madworkbench.app.ui.WindowTestBase;
import org.madworkbench.kernels.runtime.Devices;
import org.madworkbench.kernels.variant.Variants;
import org.madworkbench.testing.Fixtures;
import org.madworkbench.testing.Prerequisites;

class KernelsTabTest extends WindowTestBase {
  private JButton run;
  private JTable results;

  @BeforeEach
  void openTheTab() {
    Prerequisites.require(!Devices.all().isEmpty(), "an OpenCL device");
    JTabbedPane tabs =
        (JTabbedPane)
            robot
                .finder()
                .find(c -> c instanceof JTabbedPane pane && pane.indexOfTab("Kernels") >= 0);
    runOnEventThread(() -> tabs.setSelectedIndex(tabs.indexOfTab("Kernels")));
    robot.waitForIdle();
    run = window.button("kernels.run").target();
    results = window.table("kernels.results").target();
    await("the devices", run::isEnabled);
  }

  @Test
  void timesTickedVariantsOnAnImageAndExportsThem() throws IOException {
    screenshot("kernels-empty");
    window.button("kernels.open").click();
    chooseFile(Fixtures.conformance("prime.png"));
    tickOnly("channel-3", "tiled");
    runToTheEnd();
    screenshot("kernels-variants");

    assertThat(window.table("kernels.results").contents()[0]).startsWith("channel-3", "yes");
    window.table("kernels.results").selectRows(0);
    assertThat(window.textBox("kernels.technique").text()).contains("no stop flag");
    assertThat(window.label("kernels.published").text()).contains("Published", "3.14 ms");
    window.tabbedPane("kernels.drawer").selectTab("OpenCL Source");
    assertThat(window.textBox("kernels.source").text()).contains("write_channel_intel");
    window.tabbedPane("kernels.drawer").selectTab("Build Log");
    assertThat(window.textBox("kernels.log").text()).contains(Devices.get(0).name());

    Path table = export("kernels.exportTable", "table.csv");
    assertThat(Files.readAllLines(table)).hasSize(3).last().asString().contains(",tiled,", "true");
    assertThat(ImageIO.read(export("kernels.exportChart", "chart.png").toFile()).getWidth())
        .isGreaterThan(800);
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
    assertThat(onEventThread(results::getRowCount)).isEqualTo(11);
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
