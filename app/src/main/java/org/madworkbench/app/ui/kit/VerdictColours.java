package org.madworkbench.app.ui.kit;

import com.formdev.flatlaf.util.ColorFunctions;
import com.formdev.flatlaf.util.UIScale;
import java.awt.Color;
import java.awt.Component;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.util.Optional;
import java.util.function.Supplier;
import javax.swing.Icon;
import javax.swing.UIManager;
import org.madworkbench.metric.Verdict;

/** The colours that go with a verdict. They only ever repeat what its words say. */
public final class VerdictColours {
  private VerdictColours() {}

  public static Color of(Verdict verdict) {
    Color good = UIManager.getColor("Workbench.goodColor");
    Color middling = UIManager.getColor("Workbench.middlingColor");
    Color bad = UIManager.getColor("Workbench.errorColor");
    return switch (verdict) {
      case IMPERCEPTIBLE -> good;
      case SLIGHT -> ColorFunctions.mix(good, middling, 0.5f);
      case NOTICEABLE -> middling;
      case STRONG -> ColorFunctions.mix(middling, bad, 0.5f);
      case SEVERE -> bad;
    };
  }

  /** A dot in the verdict's colour or, with no verdict, in that of an error or of waiting. */
  public static Icon dot(Optional<Verdict> verdict, boolean failed) {
    return new Dot(
        () ->
            verdict
                .map(VerdictColours::of)
                .orElse(
                    UIManager.getColor(failed ? "Workbench.errorColor" : "Workbench.mutedColor")));
  }

  private record Dot(Supplier<Color> colour) implements Icon {
    @Override
    public void paintIcon(Component component, Graphics graphics, int x, int y) {
      Graphics2D smooth = (Graphics2D) graphics.create();
      smooth.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
      // The rim keeps it apart from a selected row's colour.
      smooth.setColor(UIManager.getColor("Table.background"));
      smooth.fillOval(x - 1, y - 1, getIconHeight() + 2, getIconHeight() + 2);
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
