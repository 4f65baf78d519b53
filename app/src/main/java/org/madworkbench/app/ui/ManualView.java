package org.madworkbench.app.ui;

import com.formdev.flatlaf.util.UIScale;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.Insets;
import java.awt.Rectangle;
import java.awt.RenderingHints;
import java.awt.geom.Rectangle2D;
import java.util.HexFormat;
import java.util.List;
import javax.swing.JEditorPane;
import javax.swing.UIManager;
import javax.swing.text.BadLocationException;
import javax.swing.text.DefaultCaret;
import javax.swing.text.Element;
import javax.swing.text.html.HTMLDocument;
import javax.swing.text.html.HTMLEditorKit;
import javax.swing.text.html.StyleSheet;
import org.jspecify.annotations.Nullable;

/** One page of the manual, in the window's font and theme. */
final class ManualView extends JEditorPane {
  private static final long serialVersionUID = 1L;
  private static final int PICTURE_WIDTH = 720;

  private @Nullable String path;

  ManualView() {
    setName("manual.page");
    setEditable(false);
    setEditorKit(new HTMLEditorKit());
    putClientProperty(HONOR_DISPLAY_PROPERTIES, true);
    setMargin(new Insets(8, 24, 16, 24));
    ((DefaultCaret) getCaret()).setUpdatePolicy(DefaultCaret.NEVER_UPDATE);
  }

  void load(String page) {
    path = page;
    HTMLDocument document = (HTMLDocument) getEditorKit().createDefaultDocument();
    Manual.find(page).ifPresent(document::setBase);
    style(document.getStyleSheet());
    setDocument(document);
    setText(
        Manual.html(page)
            .replace("<table>", "<table cellspacing=0 width=100%>")
            .replace("<img ", "<img width=" + UIScale.scale(PICTURE_WIDTH) + " "));
  }

  /** Scrolls to the heading with this id or, if there is none, to the top. */
  void scrollTo(String id) {
    Element heading = ((HTMLDocument) getDocument()).getElement(id);
    try {
      Rectangle2D place = heading == null ? null : modelToView2D(heading.getStartOffset());
      scrollRectToVisible(
          new Rectangle(0, place == null ? 0 : (int) place.getY(), 1, getVisibleRect().height));
    } catch (BadLocationException e) {
      throw new IllegalStateException(e);
    }
  }

  /** A table that is too wide must not stop the text from wrapping. */
  @Override
  public boolean getScrollableTracksViewportWidth() {
    return true;
  }

  @Override
  protected void paintComponent(Graphics graphics) {
    ((Graphics2D) graphics)
        .setRenderingHint(
            RenderingHints.KEY_INTERPOLATION, RenderingHints.VALUE_INTERPOLATION_BILINEAR);
    super.paintComponent(graphics);
  }

  @Override
  public void updateUI() {
    super.updateUI();
    if (path != null) {
      load(path);
    }
  }

  private void style(StyleSheet sheet) {
    int size = getFont().getSize();
    String rule = colour("Component.borderColor");
    List.of(
            "h1 {font-size: " + 2 * size + "pt; margin: 8px 0 0 0}",
            "h2 {font-size: " + size * 3 / 2 + "pt; margin: 18px 0 0 0}",
            "h3 {font-size: " + size * 6 / 5 + "pt; margin: 14px 0 0 0}",
            "p {margin: 8px 0 0 0}",
            "ul, ol {margin: 8px 0 0 16px}",
            "a {text-decoration: none; color: " + colour("Workbench.infoColor") + "}",
            "code {font-family: monospaced; font-size: " + size + "pt}",
            "pre {margin: 8px 0 0 0; padding: 8px; background: "
                + colour("Workbench.trackBackground")
                + "}",
            "table {margin: 8px 0 0 0}",
            "th, td {padding: 4px; text-align: left; vertical-align: top; border-bottom: 1px solid "
                + rule
                + "}")
        .forEach(sheet::addRule);
  }

  private static String colour(String key) {
    return "#" + HexFormat.of().toHexDigits(UIManager.getColor(key).getRGB()).substring(2);
  }
}
