package org.madworkbench.app.ui.compare;

import com.formdev.flatlaf.FlatClientProperties;
import com.formdev.flatlaf.util.UIScale;
import java.awt.event.ComponentAdapter;
import java.awt.event.ComponentEvent;
import java.util.List;
import java.util.stream.Stream;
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
  /** In a narrower bar the segments give up some of their margins, to keep their words whole. */
  private static final int ROOMY_WIDTH = 1000;

  private ViewBar() {}

  static JComponent of(ViewCommands commands, ImageCanvas canvas) {
    JLabel zoom = Widgets.muted("");
    zoom.setName("zoom");
    zoom.setHorizontalAlignment(JLabel.RIGHT);
    zoom.setToolTipText("At 100%, each pixel of the image is one pixel of the screen");
    canvas.addPropertyChangeListener(
        ImageCanvas.ZOOM, event -> zoom.setText(Numbers.fixed(100 * canvas.zoom(), 0) + "%"));
    JButton actual = Widgets.iconButton(commands.actualPixels, "actual");

    JPanel bar = new JPanel(new MigLayout("insets 6 10 6 8, gap 0", "[]10[]push[][]4[][][]"));
    List<JComponent> groups =
        List.of(segments("layout", commands.layouts), segments("map", commands.maps));
    groups.forEach(bar::add);
    bar.addComponentListener(
        new ComponentAdapter() {
          @Override
          public void componentResized(ComponentEvent event) {
            String style =
                bar.getWidth() < UIScale.scale(ROOMY_WIDTH) ? "segment tight" : "segment";
            groups.stream()
                .flatMap(group -> Stream.of(group.getComponents()))
                .forEach(button -> Widgets.styled((JComponent) button, style));
          }
        });
    bar.add(Widgets.iconButton(commands.nextWorst, "worst"));
    bar.add(zoom, "w 44!");
    bar.add(Widgets.iconButton(commands.fit, "fit"));
    bar.add(actual);
    bar.add(Widgets.iconButton(commands.hidePanels, "panels"));
    return bar;
  }

  /** Buttons of which one is down. Each is named as in {@code layout.Wipe}. */
  private static JComponent segments(String name, List<Action> actions) {
    JPanel group = Widgets.styled(new JPanel(new MigLayout("insets 2, gap 0")), "segments");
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
