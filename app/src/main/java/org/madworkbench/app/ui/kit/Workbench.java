package org.madworkbench.app.ui.kit;

import java.nio.file.Path;
import java.util.List;

/** What the window offers its tabs. Call it on the event thread. */
public interface Workbench {
  Settings settings();

  FileDialogs files();

  /**
   * The message strip at the foot of the window. A tab may also place a {@link Banner} of its own.
   */
  Banner banner();

  /** Brings the Compare tab to the front with these images. */
  void openInCompare(Path reference, List<Path> distorted);
}
