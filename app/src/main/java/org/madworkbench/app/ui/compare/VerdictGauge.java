package org.madworkbench.app.ui.compare;

import com.formdev.flatlaf.util.ColorFunctions;
import com.formdev.flatlaf.util.UIScale;
import java.awt.Dimension;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.geom.RoundRectangle2D;
import java.util.StringJoiner;
import javax.swing.JComponent;
import javax.swing.UIManager;
import org.madworkbench.app.ui.kit.VerdictColours;
import org.madworkbench.metric.Verdict;
import org.madworkbench.table.Numbers;

/** The verdicts side by side, with a mark at one amount of damage. */
final class VerdictGauge extends JComponent {
  private static final long serialVersionUID = 1L;

  /** Where the last verdict, which has no end, is cut off. */
  private static final double END = Verdict.SEVERE.least() + 1;

  private double damage = Double.NaN;

  VerdictGauge() {
    setPreferredSize(UIScale.scale(new Dimension(100, 14)));
    StringJoiner verdicts = new StringJoiner("\n");
    for (Verdict verdict : Verdict.values()) {
      verdicts.add("from " + Numbers.fixed(verdict.least(), 0) + ": " + verdict);
    }
    setToolTipText(verdicts.toString());
  }

  /** NaN shows no mark. */
  void mark(double amount) {
    damage = amount;
    repaint();
  }

  @Override
  protected void paintComponent(Graphics graphics) {
    Graphics2D smooth = (Graphics2D) graphics.create();
    smooth.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
    float unit = UIScale.scale(1f);
    for (Verdict verdict : Verdict.values()) {
      boolean marked = !Double.isNaN(damage) && Verdict.of(damage) == verdict;
      smooth.setColor(ColorFunctions.fade(VerdictColours.of(verdict), marked ? 1 : 0.35f));
      double left = x(verdict.least());
      double width = x(verdict.most()) - left - 2 * unit;
      smooth.fill(new RoundRectangle2D.Double(left, 4 * unit, width, 6 * unit, 4 * unit, 4 * unit));
    }
    if (!Double.isNaN(damage)) {
      smooth.setColor(UIManager.getColor("Label.foreground"));
      double left = Math.max(0, Math.min(getWidth() - 3 * unit, x(damage) - 2.5 * unit));
      smooth.fill(new RoundRectangle2D.Double(left, 0, 3 * unit, 14 * unit, 3 * unit, 3 * unit));
    }
    smooth.dispose();
  }

  private double x(double score) {
    return Math.min(score, END) / END * getWidth();
  }
}
