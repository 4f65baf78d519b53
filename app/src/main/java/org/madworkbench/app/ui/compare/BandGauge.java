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
import org.madworkbench.metric.MadBand;
import org.madworkbench.table.Numbers;

/** MAD's bands side by side, with a mark at one score. */
final class BandGauge extends JComponent {
  private static final long serialVersionUID = 1L;

  /** Where the last band, which has no end, is cut off. */
  private static final double END = 125;

  private double mad = Double.NaN;

  BandGauge() {
    setPreferredSize(UIScale.scale(new Dimension(100, 14)));
    StringJoiner bands = new StringJoiner("\n");
    double start = 0;
    for (MadBand band : MadBand.values()) {
      bands.add("from " + Numbers.fixed(start, 0) + ": " + band.word());
      start = band.limit();
    }
    setToolTipText(bands.toString());
  }

  /** NaN shows no mark. */
  void mark(double score) {
    mad = score;
    repaint();
  }

  @Override
  protected void paintComponent(Graphics graphics) {
    Graphics2D smooth = (Graphics2D) graphics.create();
    smooth.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
    float unit = UIScale.scale(1f);
    double start = 0;
    for (MadBand band : MadBand.values()) {
      boolean marked = !Double.isNaN(mad) && MadBand.of(mad) == band;
      smooth.setColor(ColorFunctions.fade(Severity.of(band), marked ? 1 : 0.35f));
      double width = x(band.limit()) - x(start) - 2 * unit;
      smooth.fill(
          new RoundRectangle2D.Double(x(start), 4 * unit, width, 6 * unit, 4 * unit, 4 * unit));
      start = band.limit();
    }
    if (!Double.isNaN(mad)) {
      smooth.setColor(UIManager.getColor("Label.foreground"));
      double left = Math.max(0, Math.min(getWidth() - 3 * unit, x(mad) - 2.5 * unit));
      smooth.fill(new RoundRectangle2D.Double(left, 0, 3 * unit, 14 * unit, 3 * unit, 3 * unit));
    }
    smooth.dispose();
  }

  private double x(double score) {
    return Math.min(score, END) / END * getWidth();
  }
}
