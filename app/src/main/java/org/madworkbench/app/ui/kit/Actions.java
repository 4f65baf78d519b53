package org.madworkbench.app.ui.kit;

import java.awt.Toolkit;
import java.awt.event.ActionEvent;
import java.awt.event.InputEvent;
import java.awt.event.KeyEvent;
import java.util.Objects;
import javax.swing.AbstractAction;
import javax.swing.Action;
import javax.swing.JMenu;
import javax.swing.KeyStroke;

/** Makes the actions that menus and buttons share. */
public final class Actions {
  private Actions() {}

  public static Action of(String name, Runnable command) {
    return new AbstractAction(name) {
      @Override
      public void actionPerformed(ActionEvent event) {
        command.run();
      }
    };
  }

  /**
   * An action with a shortcut, which works once the action is in a menu.
   *
   * @param key as {@link KeyStroke#getKeyStroke(String)} reads it; {@code ctrl} is Command on macOS
   */
  public static Action of(String name, String key, Runnable command) {
    Action action = of(name, command);
    boolean usesCommandKey =
        Toolkit.getDefaultToolkit().getMenuShortcutKeyMaskEx() == InputEvent.META_DOWN_MASK;
    KeyStroke stroke = KeyStroke.getKeyStroke(usesCommandKey ? key.replace("ctrl", "meta") : key);
    action.putValue(Action.ACCELERATOR_KEY, Objects.requireNonNull(stroke, key));
    return action;
  }

  /** A menu whose mnemonic is its first letter. */
  public static JMenu menu(String title, Action... actions) {
    JMenu menu = new JMenu(title);
    menu.setMnemonic(title.charAt(0));
    for (Action action : actions) {
      menu.add(action);
    }
    return menu;
  }

  /** A shortcut as menus spell it, such as "Ctrl+O". */
  public static String spell(KeyStroke key) {
    String modifiers = InputEvent.getModifiersExText(key.getModifiers());
    return (modifiers.isEmpty() ? "" : modifiers + "+") + KeyEvent.getKeyText(key.getKeyCode());
  }
}
