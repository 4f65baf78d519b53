package org.madworkbench.app.ui.compare;

import java.awt.Point;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import javax.swing.Action;
import javax.swing.JCheckBox;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JSlider;
import net.miginfocom.swing.MigLayout;
import org.madworkbench.app.ui.compare.model.MapKind;
import org.madworkbench.app.ui.compare.model.Scene;
import org.madworkbench.app.ui.compare.model.ViewOptions;
import org.madworkbench.app.ui.compare.view.ImageCanvas;
import org.madworkbench.app.ui.kit.Widgets;

/** The bar under the canvas: the values under the pointer, and the map's overlay and gain. */
final class ReadoutBar {
  /** Room for each reading's longest usual value, so that the next one does not jitter. */
  private static final int[] VALUE_WIDTHS = {72, 86, 86, 40};

  private final Scene scene;
  private final JPanel bar =
      new JPanel(new MigLayout("insets 0 12 0 10, hidemode 3", "[grow][shrinkprio 200]", "[28!]"));
  private final List<JLabel> labels = new ArrayList<>();
  private final List<JLabel> values = new ArrayList<>();
  private final JPanel mapControls = new JPanel(new MigLayout("insets 0, gap 4"));
  private final JSlider gain = new JSlider(ViewOptions.LEAST_STOPS, ViewOptions.MOST_STOPS, 0);
  private final JLabel gainText = small("");
  private Optional<Point> pointer = Optional.empty();

  ReadoutBar(Scene scene, ImageCanvas canvas, Action overlay) {
    this.scene = scene;
    JPanel readout = new JPanel(new MigLayout("insets 0, gap 5"));
    for (int width : VALUE_WIDTHS) {
      JLabel label = Widgets.styled(new JLabel(), "muted small");
      JLabel value = small("");
      value.setName("readout." + values.size());
      labels.add(label);
      values.add(value);
      readout.add(label);
      readout.add(value, "w pref:max(pref," + width + ")");
    }
    gain.setName("gain");
    gain.setToolTipText("Brightens the map, to show fainter damage  (E, Shift+E)");
    gain.getAccessibleContext().setAccessibleName("Gain");
    gain.addChangeListener(
        event -> {
          if (gain.getValue() != scene.options().stops()) {
            scene.options().setStops(gain.getValue());
          }
        });
    JCheckBox overlayBox = Widgets.styled(new JCheckBox(overlay), "small");
    overlayBox.setName("overlay");
    overlayBox.setToolTipText(Widgets.tooltip(overlay));
    mapControls.add(overlayBox, "gapright 6");
    mapControls.add(small("Gain"));
    mapControls.add(gain, "w 48:90");
    mapControls.add(gainText, "w 24!");
    bar.add(readout, "growx, wmin 0");
    bar.add(mapControls);
    canvas.onPointer(
        pixel -> {
          pointer = pixel;
          showReadings();
        });
    scene.onChange(this::follow);
    follow();
  }

  JComponent component() {
    return bar;
  }

  private void follow() {
    int stops = scene.options().stops();
    mapControls.setVisible(!scene.options().map().equals(MapKind.NONE));
    gain.setValue(stops);
    gainText.setText(stops < 0 ? "÷" + (1 << -stops) : "×" + (1 << stops));
    showReadings();
  }

  private void showReadings() {
    List<Scene.Reading> readings =
        pointer
            .map(scene::readout)
            .orElse(List.of(new Scene.Reading("Drag to pan, scroll to zoom, N for the worst", "")));
    for (int i = 0; i < labels.size(); i++) {
      labels.get(i).setText(i < readings.size() ? readings.get(i).label() : "");
      values.get(i).setText(i < readings.size() ? readings.get(i).value() : "");
    }
  }

  private static JLabel small(String text) {
    return Widgets.styled(new JLabel(text), "small");
  }
}
