package org.madworkbench.app.ui.compare;

import com.formdev.flatlaf.FlatClientProperties;
import com.formdev.flatlaf.util.UIScale;
import java.awt.BorderLayout;
import java.awt.Dimension;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import javax.swing.BorderFactory;
import javax.swing.JComponent;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import javax.swing.JSeparator;
import javax.swing.JTabbedPane;
import net.miginfocom.swing.MigLayout;
import org.madworkbench.app.ui.kit.DrawerSplit;
import org.madworkbench.app.ui.kit.JobBar;
import org.madworkbench.app.ui.kit.Settings;
import org.madworkbench.app.ui.kit.Widgets;

/** Arranges the parts of an open comparison. The drawer's height is remembered. */
final class Workspace {
  private static final String DRAWER_HEIGHT = "compare.drawer-height";

  private final JPanel panel = new JPanel(new BorderLayout());
  private final JTabbedPane drawer = new JTabbedPane();
  private final DrawerSplit split;
  private final JComponent column;
  private final List<Supplier<JComponent>> pages = new ArrayList<>();

  Workspace(
      Settings settings,
      JComponent viewBar,
      JComponent canvas,
      JComponent readoutBar,
      JComponent inspector) {
    JPanel pictures = new JPanel(new BorderLayout());
    pictures.add(canvas);
    pictures.add(readoutBar, BorderLayout.SOUTH);
    pictures.setMinimumSize(UIScale.scale(new Dimension(0, 160)));

    drawer.setName("drawer");
    Widgets.styled(drawer, "drawer");
    drawer.setMinimumSize(UIScale.scale(new Dimension(0, 90)));

    drawer.addChangeListener(event -> buildSelectedPage());
    split = new DrawerSplit(pictures, drawer, settings, DRAWER_HEIGHT, 210);
    column = ruled(inspector, new JSeparator(JSeparator.VERTICAL), BorderLayout.WEST);

    panel.add(ruled(viewBar, new JSeparator(), BorderLayout.SOUTH), BorderLayout.NORTH);
    panel.add(split);
    panel.add(column, BorderLayout.EAST);
  }

  /**
   * Without the drawer and the column of scores, the pictures have the whole window. Returns
   * whether anything changed.
   */
  boolean setPanelsVisible(boolean visible) {
    boolean changes = visible != column.isVisible();
    split.setDrawerVisible(visible);
    column.setVisible(visible);
    return changes;
  }

  JComponent component() {
    return panel;
  }

  /** Adds a page to the drawer under the canvas. It is built when it is first shown. */
  void addPage(String title, Supplier<JComponent> page) {
    pages.add(page);
    drawer.addTab(title, new JPanel(new BorderLayout()));
  }

  /** Brings a page to the front, and gives the keyboard to its first control. */
  void showPage(String title) {
    drawer.setSelectedIndex(drawer.indexOfTab(title));
    drawer.getSelectedComponent().transferFocus();
  }

  /** Puts these at the right end of the drawer's titles. */
  void setDrawerTools(JComponent... tools) {
    JPanel row = new JPanel(new MigLayout("insets 0 8 0 8, gap 4, hidemode 3, align right center"));
    // It gets what the titles leave. If it asked for more, a long text would push them out.
    row.setPreferredSize(new Dimension());
    row.setOpaque(false);
    for (JComponent tool : tools) {
      row.add(tool, tool instanceof JobBar ? "wmin 0" : "wmin pref");
    }
    drawer.putClientProperty(FlatClientProperties.TABBED_PANE_TRAILING_COMPONENT, row);
  }

  static JScrollPane scrolling(JComponent content) {
    JScrollPane scroller = new JScrollPane(content);
    scroller.setBorder(BorderFactory.createEmptyBorder());
    return scroller;
  }

  private void buildSelectedPage() {
    JPanel holder = (JPanel) drawer.getSelectedComponent();
    if (holder.getComponentCount() == 0) {
      holder.add(pages.get(drawer.getSelectedIndex()).get());
    }
  }

  private static JPanel ruled(JComponent content, JSeparator rule, String side) {
    JPanel both = new JPanel(new BorderLayout());
    both.add(content);
    both.add(Widgets.styled(rule, "hairline"), side);
    return both;
  }
}
