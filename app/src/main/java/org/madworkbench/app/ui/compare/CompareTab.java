package org.madworkbench.app.ui.compare;

import java.nio.file.Path;
import java.util.List;
import javax.swing.JComponent;
import javax.swing.JLabel;
import org.madworkbench.app.ui.kit.Workbench;
import org.madworkbench.app.ui.kit.WorkbenchTab;

/** One reference and its distorted images. */
public final class CompareTab implements WorkbenchTab {
  private final JLabel names = new JLabel("", JLabel.CENTER);

  public CompareTab(Workbench workbench) {}

  public void open(Path reference, List<Path> distorted) {
    names.setText(reference + " " + distorted);
  }

  @Override
  public JComponent component() {
    return names;
  }
}
