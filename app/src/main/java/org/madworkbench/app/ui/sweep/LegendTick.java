package org.madworkbench.app.ui.sweep;

import com.formdev.flatlaf.FlatClientProperties;
import java.awt.Color;
import java.util.Map;
import javax.swing.JCheckBox;

/** A check box in its curve's colour, which makes it the chart's legend too. */
final class LegendTick extends JCheckBox {
  private static final long serialVersionUID = 1L;

  LegendTick(String label, Color color) {
    super(label);
    putClientProperty(
        FlatClientProperties.STYLE,
        Map.of(
            "icon.selectedBackground", color,
            "icon.selectedBorderColor", color,
            "icon.focusedSelectedBackground", color,
            "icon.hoverSelectedBackground", color,
            "icon.pressedSelectedBackground", color,
            "icon.checkmarkColor", Color.WHITE));
  }
}
