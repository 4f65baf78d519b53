package org.madworkbench.app.ui.kernels;

import com.formdev.flatlaf.util.ColorFunctions;
import com.formdev.flatlaf.util.UIScale;
import java.awt.BorderLayout;
import java.awt.Color;
import java.awt.Font;
import java.awt.Insets;
import java.util.List;
import java.util.Map;
import java.util.function.IntUnaryOperator;
import javax.swing.BorderFactory;
import javax.swing.JPanel;
import javax.swing.SwingUtilities;
import javax.swing.UIManager;
import javax.swing.event.DocumentEvent;
import javax.swing.event.DocumentListener;
import javax.swing.text.BadLocationException;
import org.fife.ui.rsyntaxtextarea.RSyntaxDocument;
import org.fife.ui.rsyntaxtextarea.RSyntaxTextArea;
import org.fife.ui.rsyntaxtextarea.Style;
import org.fife.ui.rsyntaxtextarea.SyntaxScheme;
import org.fife.ui.rsyntaxtextarea.TokenTypes;
import org.fife.ui.rtextarea.Gutter;
import org.fife.ui.rtextarea.RTextScrollPane;
import org.madworkbench.app.ui.kit.Icons;
import org.madworkbench.kernels.runtime.CompilerMessage;

/** OpenCL C with highlighting, line numbers and marked lines, in the colours of the theme. */
final class CodeView extends JPanel {
  private static final long serialVersionUID = 1L;
  private static final int LINES_ABOVE = 3;

  /** The theme's colour for each kind of token. All others have the colour of plain text. */
  private static final Map<Integer, String> COLOURS =
      Map.of(
          TokenTypes.COMMENT_EOL, "Workbench.mutedColor",
          TokenTypes.COMMENT_MULTILINE, "Workbench.mutedColor",
          TokenTypes.RESERVED_WORD, "Workbench.infoColor",
          TokenTypes.RESERVED_WORD_2, "Workbench.infoColor",
          TokenTypes.DATA_TYPE, "Workbench.infoColor",
          TokenTypes.PREPROCESSOR, "Workbench.warningColor",
          TokenTypes.FUNCTION, "Workbench.warningColor",
          TokenTypes.LITERAL_NUMBER_DECIMAL_INT, "Workbench.goodColor",
          TokenTypes.LITERAL_NUMBER_FLOAT, "Workbench.goodColor",
          TokenTypes.LITERAL_STRING_DOUBLE_QUOTE, "Workbench.goodColor");

  private final RSyntaxTextArea area = new RSyntaxTextArea();
  private final RTextScrollPane scroller = new RTextScrollPane(area);
  private transient List<Integer> differences = List.of();
  private transient List<CompilerMessage> problems = List.of();
  private boolean replacing;

  CodeView(String name, String spokenName, boolean editable) {
    super(new BorderLayout());
    area.setName(name);
    area.getAccessibleContext().setAccessibleName(spokenName);
    ((RSyntaxDocument) area.getDocument()).setSyntaxStyle(new OpenClTokens());
    area.setEditable(editable);
    area.setHighlightCurrentLine(editable);
    area.setTabsEmulated(true);
    area.setTabSize(2);
    area.setHyperlinksEnabled(false);
    area.setAnimateBracketMatching(false);
    area.setShowMatchedBracketPopup(false);
    area.setMargin(UIScale.scale(new Insets(4, 6, 4, 6)));
    scroller.setBorder(BorderFactory.createEmptyBorder());
    scroller.setIconRowHeaderEnabled(editable);
    add(scroller);
    applyTheme();
  }

  @Override
  public void updateUI() {
    super.updateUI();
    // Swing updates the children after this, and the constructor has not run at the first call.
    SwingUtilities.invokeLater(this::applyTheme);
  }

  private void applyTheme() {
    Color background = colour("Table.background");
    Color text = colour("Label.foreground");
    Font monospaced = UIManager.getFont("monospaced.font");
    Font font = monospaced.deriveFont(monospaced.getSize2D() - UIScale.scale(1f));
    area.setFont(font);
    SyntaxScheme scheme = new SyntaxScheme(false);
    for (int type = 0; type < scheme.getStyleCount(); type++) {
      scheme.setStyle(type, new Style(colour(COLOURS.getOrDefault(type, "Label.foreground"))));
    }
    area.setSyntaxScheme(scheme);
    area.setBackground(background);
    area.setForeground(text);
    area.setCaretColor(text);
    area.setSelectionColor(tint("Workbench.infoColor", 0.35f));
    area.setCurrentLineHighlightColor(new Color(text.getRGB() & 0x10ffffff, true));
    area.setMatchedBracketBGColor(tint("Workbench.infoColor", 0.25f));
    area.setMatchedBracketBorderColor(null);
    Gutter gutter = scroller.getGutter();
    gutter.setBackground(background);
    gutter.setIconRowHeaderInheritsGutterBackground(true);
    gutter.setBorderColor(background);
    gutter.setLineNumberColor(colour("Workbench.mutedColor"));
    gutter.setCurrentLineNumberColor(colour("Workbench.mutedColor"));
    gutter.setLineNumberFont(font);
    mark(differences, problems);
  }

  /** A plain colour, since Swing replaces the theme's own objects when the theme changes. */
  private static Color colour(String key) {
    return new Color(UIManager.getColor(key).getRGB());
  }

  private static Color tint(String key, float share) {
    return ColorFunctions.mix(colour(key), colour("Table.background"), share);
  }

  String text() {
    return area.getText();
  }

  /** Shows other text from its top, and forgets the edits to what was there. */
  void show(String text) {
    if (!text.equals(text())) {
      replacing = true;
      area.setText(text);
      replacing = false;
      area.setCaretPosition(0);
      area.discardAllEdits();
    }
  }

  /** Calls {@code listener} after each change that the user makes. */
  void onEdit(Runnable listener) {
    area.getDocument()
        .addDocumentListener(
            new DocumentListener() {
              @Override
              public void insertUpdate(DocumentEvent event) {
                if (!replacing) {
                  listener.run();
                }
              }

              @Override
              public void removeUpdate(DocumentEvent event) {
                insertUpdate(event);
              }

              @Override
              public void changedUpdate(DocumentEvent event) {
                // Only the highlighting has changed.
              }
            });
  }

  /**
   * Replaces the marks: the lines that differ from another source, counted from 1, and problems.
   */
  void mark(List<Integer> differingLines, List<CompilerMessage> messages) {
    differences = differingLines;
    problems = messages;
    area.removeAllLineHighlights();
    scroller.getGutter().removeAllTrackingIcons();
    try {
      for (int line : differences) {
        area.addLineHighlight(index(line), tint("Workbench.infoColor", 0.14f));
      }
      for (CompilerMessage problem : problems) {
        String kind = problem.isError() ? "error" : "warning";
        String colour = "Workbench." + kind + "Color";
        int line = index(problem.line().orElseThrow());
        area.addLineHighlight(line, tint(colour, 0.22f));
        scroller
            .getGutter()
            .addLineTrackingIcon(line, Icons.coloured(kind, colour), problem.text());
      }
    } catch (BadLocationException e) {
      throw new AssertionError("index() stays within the text", e);
    }
  }

  void goToLine(int line) {
    area.setCaretPosition(
        area.getDocument().getDefaultRootElement().getElement(index(line)).getStartOffset());
    scroller.getVerticalScrollBar().setValue(index(line - LINES_ABOVE) * area.getLineHeight());
  }

  /** Scrolls so that the line that corresponds to another view's first is level with it. */
  void alignWith(CodeView other, IntUnaryOperator correspondingLine) {
    int height = area.getLineHeight();
    int top = other.scroller.getVerticalScrollBar().getValue();
    scroller
        .getVerticalScrollBar()
        .setValue(index(correspondingLine.applyAsInt(top / height + 1)) * height + top % height);
  }

  void onScroll(Runnable listener) {
    scroller.getVerticalScrollBar().addAdjustmentListener(event -> listener.run());
  }

  private int index(int line) {
    return Math.max(0, Math.min(line, area.getLineCount()) - 1);
  }
}
