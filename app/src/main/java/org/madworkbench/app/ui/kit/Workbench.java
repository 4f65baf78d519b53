package org.madworkbench.app.ui.kit;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.madworkbench.image.Rgb;

/** What the window offers its tabs. Call it on the event thread. */
public interface Workbench {
  Settings settings();

  FileDialogs files();

  SharedEngines engines();

  /** What every tab sees transparent pixels over, if the user named a colour. */
  Optional<Rgb> background();

  /**
   * The message strip beside the tabs' titles. A tab may also place a {@link Banner} of its own.
   */
  Banner banner();

  /** Brings the Compare tab to the front with these images. */
  void openInCompare(Path reference, List<Path> distorted);
}
