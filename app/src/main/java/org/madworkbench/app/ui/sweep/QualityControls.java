package org.madworkbench.app.ui.sweep;

import java.util.List;
import java.util.Locale;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.swing.JButton;
import javax.swing.JCheckBox;
import javax.swing.JComboBox;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JSlider;
import javax.swing.SwingUtilities;
import javax.swing.filechooser.FileNameExtensionFilter;
import net.miginfocom.swing.MigLayout;
import org.madworkbench.app.ui.kit.Actions;
import org.madworkbench.app.ui.kit.FileDialogs;
import org.madworkbench.app.ui.kit.Widgets;
import org.madworkbench.io.WholeFile;
import org.madworkbench.sweep.Codec;
import org.madworkbench.sweep.Codecs;
import org.madworkbench.sweep.EncoderSettings;
import org.madworkbench.sweep.EncoderSettings.Chroma;
import org.madworkbench.sweep.EncoderSettings.Effort;

/** The codec and its settings, the slider, and what can be done with the file that they give. */
final class QualityControls extends JPanel {
  private static final long serialVersionUID = 1L;

  private final transient QualityModel model;
  private final JComboBox<Codec> codec = Widgets.choice("quality.codec", Codec::label);
  private final JSlider slider = new JSlider(Codec.LOWEST_QUALITY, Codec.HIGHEST_QUALITY);
  private final JLabel number = new JLabel("", JLabel.RIGHT);
  private final JCheckBox lossless = new JCheckBox("Lossless");
  private final JComboBox<Chroma> chroma = Widgets.choice("quality.chroma", Chroma::label);
  private final JComboBox<Effort> effort = Widgets.choice("quality.effort", Effort::label);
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
    lossless.setName("quality.lossless");
    lossless.setToolTipText(
        "Keep every pixel exactly, which is often smallest for drawings and text");
    chroma.getAccessibleContext().setAccessibleName("Chroma");
    chroma.setToolTipText("Chroma: 4:2:0 keeps colour at half size, which blurs coloured edges");
    Stream.of(Effort.values()).forEach(effort::addItem);
    effort.getAccessibleContext().setAccessibleName("Effort");
    effort.setToolTipText("How long the encoder looks for a smaller file");
    status.setName("quality.status");
    keep = new JButton(Actions.of("Keep", host::keepPreview));
    keep.setName("quality.keep");
    keep.setToolTipText("Keep this image in the list, to compare it with the next");
    save = Widgets.primaryButton(Actions.of("Save…", () -> save(files, host)));
    save.setName("quality.save");
    save.setToolTipText("Save the file on show");

    add(codec, "split 3");
    add(slider, "growx, w 60:120:");
    add(number, "w 26!, wrap");
    add(lossless, "split 3");
    add(chroma, "growx, wmin 0, sizegroupx setting");
    add(effort, "growx, wmin 0, sizegroupx setting, wrap");
    add(status, "split 3, growx, wmin 0");
    add(keep);
    add(save);

    model.onChange(this::follow);
    follow();
    codec.addActionListener(event -> choose(unused -> codec.getItemAt(codec.getSelectedIndex())));
    slider.addChangeListener(event -> choose(same -> same));
    lossless.addActionListener(event -> choose(now -> now.with(toggled(now))));
    chroma.addActionListener(
        event ->
            choose(
                now -> now.with(now.settings().with(chroma.getItemAt(chroma.getSelectedIndex())))));
    effort.addActionListener(
        event ->
            choose(
                now -> now.with(now.settings().with(effort.getItemAt(effort.getSelectedIndex())))));
  }

  void focusSlider() {
    slider.requestFocusInWindow();
  }

  private EncoderSettings toggled(Codec now) {
    return now.settings().withLossless(lossless.isSelected());
  }

  private void choose(UnaryOperator<Codec> change) {
    if (!following) {
      model.choose(change.apply(model.codec()), slider.getValue());
    }
  }

  private void follow() {
    following = true;
    Codec chosen = model.codec();
    EncoderSettings settings = chosen.settings();
    List<Chroma> chromas =
        Stream.of(Chroma.values())
            .filter(each -> chosen.with(settings.with(each)).settings().chroma() == each)
            .toList();
    if (!chromas.equals(
        IntStream.range(0, chroma.getItemCount()).mapToObj(chroma::getItemAt).toList())) {
      chroma.removeAllItems();
      chromas.forEach(chroma::addItem);
    }
    select(codec, Codecs.require(chosen.name()));
    select(chroma, settings.chroma());
    select(effort, settings.effort());
    lossless.setSelected(settings.lossless());
    slider.setValue(model.quality());
    following = false;
    chroma.setEnabled(chromas.size() > 1);
    lossless.setEnabled(!chosen.with(settings.withLossless(!settings.lossless())).equals(chosen));
    slider.setEnabled(chosen.takesQuality());
    number.setText(chosen.takesQuality() ? Integer.toString(model.quality()) : "");
    status.setText(SweepText.status(model));
    status.setToolTipText(status.getText());
    keep.setEnabled(model.settled().isPresent());
    save.setEnabled(model.settled().isPresent());
  }

  /** Setting a combo box, even to the item it has, would close its open list. */
  private static <T> void select(JComboBox<T> box, T item) {
    if (!item.equals(box.getSelectedItem())) {
      box.setSelectedItem(item);
    }
  }

  private void save(FileDialogs files, CandidateHost host) {
    model
        .settled()
        .ifPresent(
            candidate ->
                files.export(
                    "Save the image",
                    candidate.fileName(),
                    path -> {
                      WholeFile.write(path, out -> out.write(candidate.content()));
                      SwingUtilities.invokeLater(() -> host.saved(candidate.content()));
                    },
                    new FileNameExtensionFilter(
                        candidate.codec().extension().toUpperCase(Locale.ROOT),
                        candidate.codec().extension())));
  }
}
