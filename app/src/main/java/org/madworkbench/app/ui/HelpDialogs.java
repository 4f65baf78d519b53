package org.madworkbench.app.ui;

import java.awt.Component;
import java.util.ArrayList;
import java.util.List;
import javax.swing.JLabel;
import javax.swing.JMenu;
import javax.swing.JMenuBar;
import javax.swing.JMenuItem;
import javax.swing.JOptionPane;
import javax.swing.JPanel;
import net.miginfocom.swing.MigLayout;
import org.madworkbench.app.ui.kit.Actions;
import org.madworkbench.app.ui.kit.Widgets;

/** The two dialogs of the Help menu. */
final class HelpDialogs {
  private HelpDialogs() {}

  /** Lists the shortcuts that the menus really have, a column for each menu. */
  static void showShortcuts(Component parent, JMenuBar bar) {
    JPanel columns = new JPanel(new MigLayout("insets 4, gapx 28", "", "[top]"));
    // The last menu is Help, which the user has just found.
    for (int i = 0; i < bar.getMenuCount() - 1; i++) {
      JMenu menu = bar.getMenu(i);
      List<JMenuItem> items = withShortcuts(menu);
      if (items.size() > 1) {
        JPanel column = new JPanel(new MigLayout("insets 0, wrap 2, gap 12 4", "[][right]"));
        column.add(Widgets.heading(menu.getText()), "span");
        for (JMenuItem item : items) {
          column.add(new JLabel(item.getText()));
          column.add(Widgets.muted(Actions.spell(item.getAccelerator())));
        }
        columns.add(column);
      }
    }
    JOptionPane.showMessageDialog(parent, columns, "Keyboard Shortcuts", JOptionPane.PLAIN_MESSAGE);
  }

  static void showAbout(Component parent) {
    Object[] lines = {
      Widgets.styled(new JLabel(WorkbenchFrame.TITLE), "h2"),
      "How much worse does this image look than its original?",
      Widgets.muted("MAD: E. C. Larson and D. M. Chandler, J. Electronic Imaging 19(1), 2010")
    };
    JOptionPane.showMessageDialog(parent, lines, "About", JOptionPane.PLAIN_MESSAGE);
  }

  static List<JMenuItem> withShortcuts(JMenu menu) {
    List<JMenuItem> items = new ArrayList<>();
    for (Component child : menu.getMenuComponents()) {
      if (child instanceof JMenu submenu) {
        items.addAll(withShortcuts(submenu));
      } else if (child instanceof JMenuItem item && item.getAccelerator() != null) {
        items.add(item);
      }
    }
    return items;
  }
}
