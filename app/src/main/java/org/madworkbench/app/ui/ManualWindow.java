package org.madworkbench.app.ui;

import com.formdev.flatlaf.FlatClientProperties;
import com.formdev.flatlaf.util.UIScale;
import java.awt.BorderLayout;
import java.awt.Desktop;
import java.io.IOException;
import java.net.URI;
import java.util.List;
import java.util.Objects;
import javax.swing.BorderFactory;
import javax.swing.JComponent;
import javax.swing.JDialog;
import javax.swing.JFrame;
import javax.swing.JList;
import javax.swing.JScrollPane;
import javax.swing.KeyStroke;
import javax.swing.ListSelectionModel;
import javax.swing.SwingUtilities;
import javax.swing.event.HyperlinkEvent;
import org.madworkbench.app.ui.kit.Banner;

/** Shows the manual beside the workbench. It needs no browser, no network and no other file. */
final class ManualWindow {
  private final JDialog dialog;
  private final ManualView view = new ManualView();
  private final List<Manual.Page> pages = Manual.contents();
  private final JList<String> contents =
      new JList<>(pages.stream().map(Manual.Page::title).toArray(String[]::new));
  private final Banner banner = new Banner("manual.banner");
  private String shown = "";

  ManualWindow(JFrame owner) {
    dialog = new JDialog(owner, "Manual");
    dialog.setName("manual");
    contents.setName("manual.contents");
    contents.setSelectionMode(ListSelectionModel.SINGLE_SELECTION);
    contents.putClientProperty(
        FlatClientProperties.STYLE, "cellMargins: 5,14,5,14; background: $Panel.background");
    contents.addListSelectionListener(
        event -> {
          if (contents.getSelectedIndex() >= 0) {
            turnTo(pages.get(contents.getSelectedIndex()).path(), "");
          }
        });
    view.putClientProperty(FlatClientProperties.STYLE, "inactiveBackground: $List.background");
    view.addHyperlinkListener(
        event -> {
          if (event.getEventType() == HyperlinkEvent.EventType.ACTIVATED) {
            follow(event.getDescription());
          }
        });
    dialog.add(borderless(contents), BorderLayout.WEST);
    dialog.add(borderless(view));
    dialog.add(banner, BorderLayout.SOUTH);
    dialog
        .getRootPane()
        .registerKeyboardAction(
            event -> dialog.setVisible(false),
            KeyStroke.getKeyStroke("ESCAPE"),
            JComponent.WHEN_IN_FOCUSED_WINDOW);
    dialog.setSize(
        Math.min(owner.getWidth(), UIScale.scale(1000)),
        Math.min(owner.getHeight(), UIScale.scale(760)));
    dialog.setLocationRelativeTo(owner);
  }

  void show(String path) {
    turnTo(path, "");
    dialog.setVisible(true);
    view.requestFocusInWindow();
  }

  private void follow(String link) {
    URI target = URI.create(shown).resolve(link);
    if (target.isAbsolute()) {
      browse(target);
    } else if (Manual.find(target.getPath()).isPresent()) {
      turnTo(target.getPath(), Objects.requireNonNullElse(target.getFragment(), ""));
    } else {
      banner.info(
          target.getPath() + " is not a page of the manual. It comes with the program's files.");
    }
  }

  private void browse(URI address) {
    try {
      Desktop.getDesktop().browse(address);
    } catch (IOException | UnsupportedOperationException noBrowser) {
      banner.warning("There is no browser to open " + address);
    }
  }

  private void turnTo(String path, String heading) {
    if (!path.equals(shown)) {
      shown = path;
      view.load(path);
      contents.setSelectedIndex(pages.stream().map(Manual.Page::path).toList().indexOf(path));
    }
    // Once the page has been laid out.
    SwingUtilities.invokeLater(() -> view.scrollTo(heading));
  }

  private static JScrollPane borderless(JComponent content) {
    JScrollPane scroller = new JScrollPane(content);
    scroller.setBorder(BorderFactory.createEmptyBorder());
    return scroller;
  }
}
