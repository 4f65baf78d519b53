package org.madworkbench.app.ui;

import static org.assertj.core.api.Assertions.assertThat;

import com.formdev.flatlaf.FlatLaf;
import java.awt.Rectangle;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import javax.swing.Action;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JEditorPane;
import javax.swing.JLabel;
import javax.swing.JList;
import javax.swing.JMenuBar;
import javax.swing.JMenuItem;
import javax.swing.JTabbedPane;
import javax.swing.JTable;
import javax.swing.JTextArea;
import javax.swing.JToolTip;
import javax.swing.SwingUtilities;
import javax.swing.event.HyperlinkEvent;
import javax.swing.plaf.basic.BasicHTML;
import org.junit.jupiter.api.Test;
import org.madworkbench.app.ui.kit.Actions;
import org.madworkbench.app.ui.kit.FileDialogs;
import org.madworkbench.io.WholeFile;

class WorkbenchFrameTest extends WindowTestBase {
  @Test
  void remembersTheTheme() throws Throwable {
    assertThat(FlatLaf.isLafDark()).isTrue();
    window.menuItemWithPath("Window", "Dark Theme").click();
    await("the light theme", () -> !FlatLaf.isLafDark());

    restart(() -> assertThat(settingsFile()).content().contains("window.theme=light"));

    assertThat(FlatLaf.isLafDark()).isFalse();
  }

  @Test
  void opensWithAMessageOnDamagedSettings() throws Throwable {
    restart(() -> Files.write(settingsFile(), new byte[] {(byte) 0xff, 0, 1}));

    awaitBanner("damaged");
    assertThat(onEventThread(() -> workbench.banner().isShowing())).isTrue();
  }

  @Test
  void showsMarkupAsText() {
    String name = "<html><b>bold.png";
    List<JComponent> components =
        onEventThread(
            () -> {
              JToolTip tip = new JLabel().createToolTip();
              tip.setTipText(name);
              JTable table = new JTable(new Object[][] {{name}}, new Object[] {"Name"});
              JComponent cell =
                  (JComponent) table.prepareRenderer(table.getCellRenderer(0, 0), 0, 0);
              return List.of(new JLabel(name), new JButton(name), new JMenuItem(name), tip, cell);
            });

    assertThat(components).allMatch(each -> each.getClientProperty(BasicHTML.propertyKey) == null);
  }

  @Test
  void asksBeforeReplacingAFile() throws IOException {
    Path file = Files.writeString(folder.resolve("scores.csv"), "old");
    startExport();

    chooseFile(folder.resolve("scores"));
    answer("Cancel");
    assertThat(file).hasContent("old");

    chooseFile(folder.resolve("scores"));
    answer("Replace");
    awaitBanner("Saved");
    assertThat(file).hasContent("!");
  }

  @Test
  void refusesToReplaceAnOpenFileUnderAnotherName() throws IOException {
    Path original = Files.writeString(folder.resolve("ratings.csv"), "old");
    Path link = Files.createSymbolicLink(folder.resolve("link"), folder);
    runOnEventThread(() -> workbench.files().protect(() -> List.of(original)));
    startExport();

    chooseFile(link.resolve("ratings.csv"));
    window
        .optionPane()
        .requireMessage("ratings.csv is open in the workbench. Choose another name.");
    answer("OK");
    runOnEventThread(window.fileChooser().target()::cancelSelection);

    assertThat(original).hasContent("old");
  }

  @Test
  void saysWhyAnExportFailed() throws IOException {
    Path notAFolder = Files.writeString(folder.resolve("plain"), "");
    startExport();

    chooseFile(notAFolder.resolve("scores.csv"));

    awaitBanner("cannot write");
    assertThat(notAFolder).isEmptyFile();
  }

  @Test
  void aMessageMovesNothingAndIsShownWhole() throws IOException {
    JTabbedPane tabs = window.tabbedPane("tabs").target();
    Rectangle before = onEventThread(tabs::getBounds);

    runOnEventThread(
        () -> workbench.banner().error("a.png: the file is damaged or cut off. ".repeat(8)));
    screenshot("long-message");

    JTextArea text = robot.finder().findByType(workbench.banner(), JTextArea.class);
    assertThat(onEventThread(() -> tabs.getBounds())).isEqualTo(before);
    assertThat(onEventThread(() -> text.modelToView2D(text.getText().length()).getMaxY()))
        .isGreaterThan(20)
        .isLessThanOrEqualTo(text.getVisibleRect().height);
  }

  @Test
  void helpOpensTheManualAtTheTabsPageAndFollowsItsLinks() {
    menu("Help", "Manual");
    robot.waitForIdle();
    JEditorPane page = robot.finder().findByName("manual.page", JEditorPane.class);
    assertThat(onEventThread(() -> page.getText())).contains("The workbench");

    runOnEventThread(
        () ->
            page.fireHyperlinkUpdate(
                new HyperlinkEvent(
                    page, HyperlinkEvent.EventType.ACTIVATED, null, "workbench.md#settings")));
    await("the heading", () -> page.getVisibleRect().y > 0);
    runOnEventThread(
        () ->
            page.fireHyperlinkUpdate(
                new HyperlinkEvent(page, HyperlinkEvent.EventType.ACTIVATED, null, "metrics.md")));
    await("the page's top", () -> page.getVisibleRect().y == 0);

    JList<?> contents = robot.finder().findByName("manual.contents", JList.class);
    assertThat(onEventThread(() -> String.valueOf(contents.getSelectedValue())))
        .isEqualTo("Metrics");
  }

  @Test
  void ctrlRMeansRunInEveryTab() {
    List<String> bound = new ArrayList<>();
    for (Tabs.Entry tab : Tabs.ALL) {
      window.tabbedPane("tabs").selectTab(tab.title());
      JMenuBar bar = onEventThread(workbench.frame()::getJMenuBar);
      for (int i = 0; i < bar.getMenuCount(); i++) {
        HelpDialogs.withShortcuts(bar.getMenu(i)).stream()
            .filter(
                item ->
                    item.getAccelerator()
                        .equals(
                            Actions.of("", "ctrl R", () -> {}).getValue(Action.ACCELERATOR_KEY)))
            .forEach(item -> bound.add(item.getText()));
      }
    }

    assertThat(bound).isNotEmpty().allMatch(name -> name.contains("Run"));
  }

  private void startExport() {
    SwingUtilities.invokeLater(
        () ->
            workbench
                .files()
                .export(
                    "Export",
                    "scores.csv",
                    file -> WholeFile.write(file, out -> out.write('!')),
                    FileDialogs.CSV));
  }
}
