package org.madworkbench.app.ui;

import java.awt.event.KeyEvent;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import javax.swing.Action;
import javax.swing.JCheckBoxMenuItem;
import javax.swing.JComponent;
import javax.swing.JFrame;
import javax.swing.JMenu;
import javax.swing.JMenuBar;
import javax.swing.JTabbedPane;
import javax.swing.KeyStroke;
import javax.swing.SwingUtilities;
import javax.swing.text.JTextComponent;
import org.jspecify.annotations.Nullable;
import org.madworkbench.app.ui.kit.Actions;
import org.madworkbench.app.ui.kit.Settings;
import org.madworkbench.app.ui.kit.Theme;
import org.madworkbench.app.ui.kit.WorkbenchTab;

/** The menu bar: the window's own menus around those of the tab in front. */
final class Menus {
  private static final String THEME = "window.theme";

  private final JFrame frame;
  private final Settings settings;
  private final JTabbedPane tabs;
  private final Runnable quit;
  private final Action darkTheme = Actions.of("Dark Theme", "ctrl T", this::switchTheme);
  private final Map<WorkbenchTab, JMenuBar> bars = new HashMap<>();

  private @Nullable ManualWindow manual;

  Menus(JFrame frame, Settings settings, JTabbedPane tabs, Runnable quit) {
    this.frame = frame;
    this.settings = settings;
    this.tabs = tabs;
    this.quit = quit;
    darkTheme.putValue(Action.SELECTED_KEY, theme(settings) == Theme.DARK);
  }

  static Theme theme(Settings settings) {
    return settings.get(THEME, Theme.DARK);
  }

  void showFor(WorkbenchTab tab) {
    JMenuBar known = bars.get(tab);
    if (known != null) {
      // It was out of the window, and may have missed a change of theme.
      SwingUtilities.updateComponentTreeUI(known);
    }
    frame.setJMenuBar(bars.computeIfAbsent(tab, this::barFor));
    frame.getRootPane().revalidate();
    frame.repaint();
  }

  private JMenuBar barFor(WorkbenchTab tab) {
    JMenuBar bar = new Bar();
    JMenu file = bar.add(Actions.menu("File"));
    List<JComponent> items = tab.fileItems();
    items.forEach(file::add);
    if (!items.isEmpty()) {
      file.addSeparator();
    }
    file.add(Actions.of("Quit", "ctrl Q", quit));
    tab.menus().forEach(bar::add);
    JMenu window = bar.add(Actions.menu("Window"));
    for (int i = 0; i < Tabs.ALL.size(); i++) {
      int index = i;
      String title = Tabs.ALL.get(i).title();
      window.add(Actions.of(title, "ctrl " + (i + 1), () -> tabs.setSelectedIndex(index)));
    }
    window.addSeparator();
    window.add(new JCheckBoxMenuItem(darkTheme));
    bar.add(
        Actions.menu(
            "Help",
            Actions.of("Manual", "shift F1", this::showManual),
            Actions.of("Keyboard Shortcuts", "F1", () -> HelpDialogs.showShortcuts(frame, bar)),
            Actions.of("About", () -> HelpDialogs.showAbout(frame))));
    return bar;
  }

  private void showManual() {
    if (manual == null) {
      manual = new ManualWindow(frame);
    }
    manual.show(Tabs.ALL.get(tabs.getSelectedIndex()).manualPage());
  }

  private void switchTheme() {
    Theme theme = theme(settings) == Theme.DARK ? Theme.LIGHT : Theme.DARK;
    settings.put(THEME, theme);
    theme.apply();
  }

  /** Keeps one-key shortcuts from firing while the user types those keys into a field. */
  private static final class Bar extends JMenuBar {
    private static final long serialVersionUID = 1L;

    @Override
    protected boolean processKeyBinding(
        KeyStroke key, KeyEvent event, int condition, boolean pressed) {
      boolean typing =
          event.getComponent() instanceof JTextComponent field
              && field.isEditable()
              && !(event.isControlDown() || event.isMetaDown() || event.isAltDown())
              && !event.isActionKey()
              && event.getKeyCode() != KeyEvent.VK_ESCAPE;
      return !typing && super.processKeyBinding(key, event, condition, pressed);
    }
  }
}
