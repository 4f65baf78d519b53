package org.madworkbench.app.ui.sweep;

import javax.swing.JButton;
import javax.swing.JComboBox;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JSlider;
import javax.swing.filechooser.FileNameExtensionFilter;
import net.miginfocom.swing.MigLayout;
import org.madworkbench.app.ui.kit.Actions;
import org.madworkbench.app.ui.kit.FileDialogs;
import org.madworkbench.app.ui.kit.Widgets;
import org.madworkbench.io.WholeFile;
import org.madworkbench.sweep.Codec;
import org.madworkbench.sweep.Codecs;

/** The codec, the slider, and what can be done with the file that they give. */
final class QualityControls extends JPanel {
  private static final long serialVersionUID = 1L;

  private final transient QualityModel model;
  private final JComboBox<Codec> codec = Widgets.choice("quality.codec", Codec::label);
  private final JSlider slider = new JSlider(Codec.LOWEST_QUALITY, Codec.HIGHEST_QUALITY);
  private final JLabel number = new JLabel("", JLabel.RIGHT);
  private final JLabel status = Widgets.muted("");
  private final JButton keep;
  private final JButton save;
  private boolean following;

  QualityControls(QualityModel model, CandidateHost host, FileDialogs files) {
    super(new MigLayout("insets 0, fillx, gapy 6"));
    this.model = model;
    Codecs.ALL.forEach(codec::addItem);
    codec.getAccessibleContext().setAccessibleName("Codec");
    slider.setName("quality.slider");
    slider.getAccessibleContext().setAccessibleName("Quality");
    slider.setToolTipText("Each codec has its own scale, so equal numbers do not look equal");
    status.setName("quality.status");
    keep = new JButton(Actions.of("Keep", host::keepPreview));
    keep.setName("quality.keep");
    keep.setToolTipText("Keep this image in the list, to compare it with the next");
    save = Widgets.primaryButton(Actions.of("Save…", () -> save(files)));
    save.setName("quality.save");
    save.setToolTipText("Save the file on show");

    add(codec, "split 3");
    add(slider, "growx, w 60:120:");
    add(number, "w 26!, wrap");
    add(status, "split 3, growx, wmin 0");
    add(keep);
    add(save);

    model.onChange(this::follow);
    follow();
    codec.addActionListener(event -> choose());
    slider.addChangeListener(event -> choose());
  }

  void focusSlider() {
    slider.requestFocusInWindow();
  }

  private void choose() {
    if (!following) {
      model.choose(codec.getItemAt(codec.getSelectedIndex()), slider.getValue());
    }
  }

  private void follow() {
    following = true;
    // Setting a combo box, even to the item it has, would close its open list.
    if (!model.codec().equals(codec.getSelectedItem())) {
      codec.setSelectedItem(model.codec());
    }
    slider.setValue(model.quality());
    following = false;
    number.setText(Integer.toString(model.quality()));
    status.setText(SweepText.status(model));
    keep.setEnabled(model.settled().isPresent());
    save.setEnabled(model.settled().isPresent());
  }

  private void save(FileDialogs files) {
    model
        .settled()
        .ifPresent(
            file ->
                files.export(
                    "Save the image",
                    file.fileName(),
                    path -> WholeFile.write(path, out -> out.write(file.content())),
                    new FileNameExtensionFilter(file.codec().label(), file.codec().extension())));
  }
}
