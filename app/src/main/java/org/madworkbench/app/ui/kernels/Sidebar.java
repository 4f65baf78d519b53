package org.madworkbench.app.ui.kernels;

import com.formdev.flatlaf.FlatClientProperties;
import com.formdev.flatlaf.util.UIScale;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import javax.swing.JButton;
import javax.swing.JCheckBox;
import javax.swing.JComboBox;
import javax.swing.JComponent;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import javax.swing.JTable;
import javax.swing.KeyStroke;
import net.miginfocom.swing.MigLayout;
import org.madworkbench.app.lab.LabInput;
import org.madworkbench.app.ui.kit.Actions;
import org.madworkbench.app.ui.kit.FileDialogs;
import org.madworkbench.app.ui.kit.OneRowTable;
import org.madworkbench.app.ui.kit.Widgets;
import org.madworkbench.io.InputException;
import org.madworkbench.kernels.lab.Workload;
import org.madworkbench.kernels.runtime.Device;
import org.madworkbench.kernels.runtime.Devices;
import org.madworkbench.kernels.variant.Variant;

/** Where the user picks devices, an image or a size, and variants. */
final class Sidebar {
  private static final List<String> SIZES =
      List.of("256x256", "512x512", "1024x1024", "1920x1080", "2048x2048", "4096x4096");

  private final FileDialogs files;
  private final JPanel panel =
      new JPanel(
          new MigLayout(
              "insets 12, wrap, fill, gap 4 5", "[216!, fill]", "[][]12[][]12[]2[grow, fill]"));
  private final JPanel deviceList =
      new JPanel(new MigLayout("insets 0, wrap, fillx, gap 0", "[fill]"));
  private final Map<Device, JCheckBox> devices = new LinkedHashMap<>();
  private final JComboBox<Object> input = new JComboBox<>(SIZES.toArray());
  private final VariantLibrary library;
  private final VariantsModel variants;
  private final JTable variantList;

  Sidebar(FileDialogs files, VariantLibrary library) {
    this.files = files;
    this.library = library;
    variants = new VariantsModel(library);
    variantList = new OneRowTable(variants);
    panel.add(Widgets.heading("Devices"));
    deviceList.add(Widgets.muted("Looking…"));
    panel.add(deviceList, "wmin 0");

    panel.add(Widgets.heading("Size or image"));
    input.setName("kernels.input");
    input.setEditable(true);
    input.setSelectedItem("512x512");
    input.setToolTipText("Type any size, such as 761x509");
    input.getAccessibleContext().setAccessibleName("Size or image");
    JButton open =
        Widgets.iconButton(Actions.of("Open an Image or a Pair…", this::openImages), "open");
    open.setName("kernels.open");
    panel.add(input, "split 2, growx, wmin 0");
    panel.add(open, "growx 0");

    panel.add(Widgets.heading("Variants"), "split 3, growx");
    panel.add(link("All", () -> variants.tickAll(true)), "growx 0");
    panel.add(link("None", () -> variants.tickAll(false)), "growx 0");
    setUpVariantList();
    panel.add(new JScrollPane(variantList), "hmin 0");
  }

  private static JButton link(String text, Runnable command) {
    JButton button = Widgets.styled(new JButton(Actions.of(text, command)), "link");
    button.setName("kernels.tick" + text);
    button.putClientProperty(
        FlatClientProperties.BUTTON_TYPE, FlatClientProperties.BUTTON_TYPE_TOOLBAR_BUTTON);
    return button;
  }

  private void setUpVariantList() {
    variantList.setName("kernels.variants");
    variantList.getAccessibleContext().setAccessibleName("Variants");
    variantList.setTableHeader(null);

    variantList.getColumnModel().getColumn(0).setMaxWidth(UIScale.scale(34));
    variantList.getInputMap().put(KeyStroke.getKeyStroke("SPACE"), "tick");
    variantList
        .getActionMap()
        .put("tick", Actions.of("Tick", () -> variants.toggle(selectedRow())));
    variantList
        .getSelectionModel()
        .addListSelectionListener(
            event -> {
              if (variantList.getSelectedRow() >= 0) {
                library.select(variants.names().get(variantList.getSelectedRow()));
              }
            });
    library.onChange(this::followLibrary);
    followLibrary();
  }

  private int selectedRow() {
    return variants.names().indexOf(library.selected().name());
  }

  private void followLibrary() {
    variants.refresh();
    if (variantList.getSelectedRow() != selectedRow()) {
      variantList.changeSelection(selectedRow(), 1, false, false);
    }
  }

  JComponent component() {
    return panel;
  }

  void offer(List<Device> found) {
    deviceList.removeAll();
    for (Device device : found) {
      JCheckBox box = new JCheckBox(device.index() + ": " + device.name(), devices.isEmpty());
      box.setToolTipText(
          device.name()
              + "\n"
              + device.type().label()
              + ", "
              + device.platform()
              + " "
              + device.driver());
      devices.put(device, box);
      deviceList.add(box, "wmin 0");
    }
    if (found.isEmpty()) {
      deviceList.add(Widgets.paragraph("None found: " + Devices.advice() + "."), "wmin 0");
    }
    deviceList.revalidate();
    deviceList.repaint();
  }

  private void openImages() {
    List<Path> chosen =
        files.openMany("Open an Image, or a Reference and Its Distorted Copy", FileDialogs.IMAGES);
    if (!chosen.isEmpty()) {
      LabInput images = LabInput.of(chosen.get(0), chosen.get(chosen.size() > 1 ? 1 : 0));
      input.removeItem(images);
      input.insertItemAt(images, 0);
      input.setSelectedIndex(0);
    }
  }

  /** The files that the list offers, which no export may replace. */
  List<Path> openFiles() {
    return Stream.iterate(0, i -> i < input.getItemCount(), i -> i + 1)
        .map(input::getItemAt)
        .flatMap(item -> item instanceof LabInput pair ? pair.files().stream() : Stream.empty())
        .toList();
  }

  List<Device> devices() {
    return devices.entrySet().stream()
        .filter(box -> box.getValue().isSelected())
        .map(Map.Entry::getKey)
        .toList();
  }

  /** Throws {@link InputException} for text that is no size. */
  LabInput input() {
    Object item = input.getEditor().getItem();
    return item instanceof LabInput images
        ? images
        : LabInput.madeUp(Workload.parseSize(String.valueOf(item)));
  }

  List<Variant> ticked() {
    return variants.ticked();
  }
}
