package org.madworkbench.app.ui.compare;

import com.formdev.flatlaf.util.UIScale;
import java.awt.event.ComponentAdapter;
import java.awt.event.ComponentEvent;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.IntConsumer;
import java.util.function.IntSupplier;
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

/**
 * The bar under the canvas: the values under the pointer, the exposure, and the map's overlay and
 * gain.
 */
final class ReadoutBar {
  /** Room for each reading's longest usual value, so that the next one does not jitter. */
  private static final int[] VALUE_WIDTHS = {72, 86, 86, 40};

  /** In a narrower bar, the map's controls take the place of the exposure's. */
  private static final int WIDTH_FOR_ALL = 920;

  private final Scene scene;
  private final JPanel bar =
      new JPanel(
          new MigLayout(
              "insets 0 12 0 10, hidemode 3", "[grow][shrinkprio 200][shrinkprio 200]", "[28!]"));
  private final List<JLabel> labels = new ArrayList<>();
  private final List<JLabel> values = new ArrayList<>();
  private final JPanel mapControls = new JPanel(new MigLayout("insets 0, gap 4"));
  private final JSlider gain = new JSlider(ViewOptions.LEAST_STOPS, ViewOptions.MOST_STOPS, 0);
  private final JLabel gainText = small("");
  private final JPanel exposureControls = new JPanel(new MigLayout("insets 0, gap 4"));
  private final JSlider exposure = new JSlider(0, ViewOptions.MOST_EXPOSURE, 0);
  private final JLabel exposureText = small("");
  private Optional<ImageCanvas.Pointed> pointer = Optional.empty();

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
    ViewOptions options = scene.options();
    setUp(
        gain,
        "Gain",
        "Brightens the map, to show fainter damage  (E, Shift+E)",
        options::stops,
        options::setStops);
    setUp(
        exposure,
        "Exposure",
        "Brightens dark pictures. The scores stay as they are  (B, Shift+B)",
        options::exposure,
        options::setExposure);
    exposureControls.add(small("Exposure"));
    exposureControls.add(exposure, "w 72:90");
    exposureControls.add(exposureText, "w 24!");
    JCheckBox overlayBox = Widgets.styled(new JCheckBox(overlay), "small");
    overlayBox.setName("overlay");
    overlayBox.setToolTipText(Widgets.tooltip(overlay));
    mapControls.add(overlayBox, "gapright 6");
    mapControls.add(small("Gain"));
    mapControls.add(gain, "w 48:90");
    mapControls.add(gainText, "w 24!");
    bar.add(readout, "growx, wmin 0");
    bar.add(mapControls);
    bar.add(exposureControls);
    bar.addComponentListener(
        new ComponentAdapter() {
          @Override
          public void componentResized(ComponentEvent event) {
            follow();
          }
        });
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
    exposureControls.setVisible(
        !mapControls.isVisible() || bar.getWidth() >= UIScale.scale(WIDTH_FOR_ALL));
    exposure.setValue(scene.options().exposure());
    exposureText.setText("+" + scene.options().exposure());
    gain.setValue(stops);
    gainText.setText(stops < 0 ? "÷" + (1 << -stops) : "×" + (1 << stops));
    showReadings();
  }

  private void showReadings() {
    List<Scene.Reading> readings =
        pointer
            .map(at -> scene.readout(at.pixel(), at.cell()))
            .orElse(List.of(new Scene.Reading("Drag to pan, scroll to zoom, N for the worst", "")));
    for (int i = 0; i < labels.size(); i++) {
      labels.get(i).setText(i < readings.size() ? readings.get(i).label() : "");
      values.get(i).setText(i < readings.size() ? readings.get(i).value() : "");
    }
  }

  private static void setUp(
      JSlider slider, String title, String tooltip, IntSupplier current, IntConsumer onMove) {
    slider.setName(title.toLowerCase(Locale.ROOT));
    slider.setToolTipText(tooltip);
    slider.getAccessibleContext().setAccessibleName(title);
    slider.addChangeListener(
        event -> {
          if (slider.getValue() != current.getAsInt()) {
            onMove.accept(slider.getValue());
          }
        });
  }

  private static JLabel small(String text) {
    return Widgets.styled(new JLabel(text), "small");
  }
}
