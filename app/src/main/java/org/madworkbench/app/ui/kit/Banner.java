package org.madworkbench.app.ui.kit;

import com.formdev.flatlaf.FlatClientProperties;
import javax.swing.JButton;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JTextArea;
import javax.swing.Timer;
import net.miginfocom.swing.MigLayout;

/**
 * A message in place of a dialog: a coloured strip that is hidden while it has nothing to say. In a
 * MigLayout, give it {@code hidemode 3}.
 */
public final class Banner extends JPanel {
  private static final long serialVersionUID = 1L;
  private static final int INFO_MILLIS = 6000;

  private final JLabel icon = new JLabel();
  private final JTextArea text = Widgets.paragraph("");
  private final Timer expiry = new Timer(INFO_MILLIS, event -> clear());

  public Banner(String name) {
    super(new MigLayout("insets 3 10 3 4", "[]8[grow, fill][]"));
    setName(name);
    JButton dismiss = Widgets.iconButton(Actions.of("Dismiss", this::clear), "close");
    add(icon);
    add(text, "wmin 0, hmax 96");
    add(dismiss);
    text.setFocusable(true);
    expiry.setRepeats(false);
    clear();
  }

  /** Something failed. Stays until dismissed or replaced. */
  public void error(String message) {
    show("error", message);
  }

  /** Something worked, but not as asked. Stays until dismissed or replaced. */
  public void warning(String message) {
    show("warning", message);
  }

  /** Something worked. Goes away by itself. */
  public void info(String message) {
    show("info", message);
    expiry.start();
  }

  /** Something is under way. Stays until dismissed or replaced. */
  public void pending(String message) {
    show("info", message);
  }

  public void clear() {
    expiry.stop();
    text.setText("");
    setVisible(false);
  }

  /** Empty while hidden. */
  public String message() {
    return text.getText();
  }

  /** The height that the message needs, once it is wrapped to this width. */
  public int heightAt(int width) {
    setSize(width, Math.max(getHeight(), getMinimumSize().height));
    doLayout();
    invalidate();
    return getPreferredSize().height;
  }

  private void show(String kind, String message) {
    expiry.stop();
    putClientProperty(
        FlatClientProperties.STYLE, "arc: 8; background: $Workbench." + kind + "Background");
    icon.setIcon(Icons.coloured(kind, "Workbench." + kind + "Color"));
    text.setText(message);
    setVisible(true);
  }
}
