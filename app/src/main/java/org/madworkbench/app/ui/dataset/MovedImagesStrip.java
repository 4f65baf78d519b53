package org.madworkbench.app.ui.dataset;

import com.formdev.flatlaf.FlatClientProperties;
import com.formdev.flatlaf.util.UIScale;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;
import net.miginfocom.swing.MigLayout;
import org.madworkbench.app.ui.dataset.model.MovedImages;
import org.madworkbench.app.ui.kit.Actions;
import org.madworkbench.app.ui.kit.Banner;
import org.madworkbench.app.ui.kit.FileDialogs;
import org.madworkbench.app.ui.kit.Icons;

/** Asks where a score file's images are, while they are missing. */
final class MovedImagesStrip {
  private MovedImagesStrip() {}

  static JComponent of(MovedImages images, FileDialogs files, Banner banner) {
    JPanel strip = new JPanel(new MigLayout("insets 5 16 5 12", "[]push[]"));
    strip.setName("dataset.moved");
    strip.putClientProperty(FlatClientProperties.STYLE, "background: $Workbench.warningBackground");
    JLabel question =
        new JLabel("The images are no longer where they were scored. Where are they now?");
    question.setIcon(Icons.coloured("warning", "Workbench.warningColor"));
    question.setIconTextGap(UIScale.scale(8));
    JButton find =
        new JButton(
            Actions.of(
                "Choose Folder…",
                () -> {
                  banner.clear();
                  files.openFolder("Folder that holds the images now").ifPresent(images::lookIn);
                }));
    find.setName("dataset.moved.find");
    strip.add(question, "wmin 0");
    strip.add(find);
    strip.setVisible(false);
    images.onChange(() -> strip.setVisible(images.areMissing()));
    return strip;
  }
}
