package org.madworkbench.app.ui.compare;

import com.formdev.flatlaf.FlatClientProperties;
import java.util.List;
import javax.swing.Action;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JToggleButton;
import net.miginfocom.swing.MigLayout;
import org.madworkbench.app.ui.compare.view.ImageCanvas;
import org.madworkbench.app.ui.kit.Widgets;
import org.madworkbench.table.Numbers;

/** The bar above the canvas: layout, map and zoom. */
final class ViewBar {
  private ViewBar() {}

  static JComponent of(ViewCommands commands, ImageCanvas canvas) {
    JLabel zoom = Widgets.muted("");
    zoom.setName("zoom");
    zoom.setHorizontalAlignment(JLabel.RIGHT);
    zoom.setToolTipText("At 100%, each pixel of the image is one pixel of the screen");
    canvas.addPropertyChangeListener(
        ImageCanvas.ZOOM, event -> zoom.setText(Numbers.fixed(100 * canvas.zoom(), 0) + "%"));
    JButton actual = Widgets.iconButton(commands.actualPixels, "actual");

    JPanel bar = new JPanel(new MigLayout("insets 6 10 6 10, gap 2", "[]14[]push[][]6[][]"));
    bar.add(segments("layout", commands.layouts));
    bar.add(segments("map", commands.maps));
    bar.add(Widgets.iconButton(commands.nextWorst, "worst"));
    bar.add(zoom, "w 48!");
    bar.add(Widgets.iconButton(commands.fit, "fit"));
    bar.add(actual);
    return bar;
  }

  /** Buttons of which one is down. Each is named as in {@code layout.Wipe}. */
  private static JComponent segments(String name, List<Action> actions) {
    JPanel group = Widgets.styled(new JPanel(new MigLayout("insets 2, gap 2")), "segments");
    for (Action action : actions) {
      JToggleButton button = Widgets.styled(new JToggleButton(action), "segment");
      button.setName(name + "." + button.getText());
      button.setToolTipText(Widgets.tooltip(action));
      button.setRequestFocusEnabled(false);
      button.putClientProperty(
          FlatClientProperties.BUTTON_TYPE, FlatClientProperties.BUTTON_TYPE_BORDERLESS);
      group.add(button);
    }
    return group;
  }
}
