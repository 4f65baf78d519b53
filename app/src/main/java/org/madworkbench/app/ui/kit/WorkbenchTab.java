package org.madworkbench.app.ui.kit;

import java.util.List;
import javax.swing.JComponent;
import javax.swing.JMenu;

/**
 * One tab of the window. It is made on the event thread when it is first shown, from the {@link
 * Workbench} that holds it.
 */
public interface WorkbenchTab extends AutoCloseable {
  /** What the tab shows. Always the same component. */
  JComponent component();

  /** Items and separators for the top of the File menu. Asked for once. */
  default List<JComponent> fileItems() {
    return List.of();
  }

  /** Menus that follow File while the tab is in front. Asked for once. */
  default List<JMenu> menus() {
    return List.of();
  }

  /** The user wants to quit. A tab that would lose work asks them, and may say no. */
  default boolean mayClose() {
    return true;
  }

  /** The window is closing: cancel work and let go of devices. Settings are saved afterwards. */
  @Override
  default void close() {}
}
