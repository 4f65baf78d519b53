package org.madworkbench.app.ui.compare;

import com.formdev.flatlaf.util.ColorFunctions;
import com.formdev.flatlaf.util.UIScale;
import java.awt.Color;
import java.awt.Component;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.util.function.Supplier;
import javax.swing.Icon;
import javax.swing.UIManager;
import org.madworkbench.app.ui.compare.model.Entry;
import org.madworkbench.metric.MadBand;
import org.madworkbench.score.Score;

/** The colours that go with a verdict. They only ever repeat what its words say. */
final class Severity {
  private Severity() {}

  static Color of(MadBand band) {
    Color good = UIManager.getColor("Workbench.goodColor");
    Color middling = UIManager.getColor("Workbench.middlingColor");
    Color bad = UIManager.getColor("Workbench.errorColor");
    return switch (band) {
      case IMPERCEPTIBLE -> good;
      case SLIGHT -> ColorFunctions.mix(good, middling, 0.5f);
      case NOTICEABLE -> middling;
      case STRONG -> ColorFunctions.mix(middling, bad, 0.5f);
      case SEVERE -> bad;
    };
  }

  /** A dot in the colour of the entry's status. */
  static Icon dot(Entry entry) {
    return new Dot(
        () ->
            entry
                .score()
                .map(Severity::of)
                .orElse(
                    UIManager.getColor(
                        entry.error().isPresent()
                            ? "Workbench.errorColor"
                            : "Workbench.mutedColor")));
  }

  /** Damage to colour is never green, whatever MAD says. */
  private static Color of(Score score) {
    return of(score.colourDamage().isPresent() ? MadBand.STRONG : MadBand.of(score.mad()));
  }

  private record Dot(Supplier<Color> colour) implements Icon {
    @Override
    public void paintIcon(Component component, Graphics graphics, int x, int y) {
      Graphics2D smooth = (Graphics2D) graphics.create();
      smooth.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
      smooth.setColor(colour.get());
      smooth.fillOval(x, y, getIconHeight(), getIconHeight());
      smooth.dispose();
    }

    @Override
    public int getIconWidth() {
      return UIScale.scale(10);
    }

    @Override
    public int getIconHeight() {
      return UIScale.scale(8);
    }
  }
}
