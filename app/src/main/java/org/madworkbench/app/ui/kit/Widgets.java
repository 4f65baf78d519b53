package org.madworkbench.app.ui.kit;

import com.formdev.flatlaf.FlatClientProperties;
import java.awt.Component;
import java.util.function.Function;
import javax.swing.Action;
import javax.swing.DefaultListCellRenderer;
import javax.swing.JButton;
import javax.swing.JComboBox;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JOptionPane;
import javax.swing.JTextArea;
import javax.swing.KeyStroke;
import javax.swing.table.TableCellRenderer;
import javax.swing.text.DefaultCaret;
import org.jspecify.annotations.Nullable;

/**
 * Small parts that make the tabs look alike.
 *
 * <p>HTML is off in every label, button, menu item, table cell and tooltip of the window (see
 * {@link PlainTextUI}), so any text is safe in any of them. For text that wraps use {@link
 * #paragraph}; a tooltip breaks at {@code \n}.
 */
public final class Widgets {
  private Widgets() {}

  /** The title of a section. */
  public static JLabel heading(String text) {
    return styled(new JLabel(text), "heading");
  }

  /** A label of lesser weight. */
  public static JLabel muted(String text) {
    return styled(new JLabel(text), "muted");
  }

  /** Read-only text that wraps at words. In a MigLayout, give it {@code growx, wmin 0}. */
  public static JTextArea paragraph(String text) {
    JTextArea area = new JTextArea(text);
    area.setEditable(false);
    area.setFocusable(false);
    area.setOpaque(false);
    area.setLineWrap(true);
    area.setWrapStyleWord(true);
    // Otherwise new text scrolls an enclosing pane to itself.
    ((DefaultCaret) area.getCaret()).setUpdatePolicy(DefaultCaret.NEVER_UPDATE);
    return styled(area, "paragraph");
  }

  /** The one button of a screen that the user most likely wants. */
  public static JButton primaryButton(Action action) {
    return styled(new JButton(action), "primary");
  }

  /** A borderless button whose tooltip is the action's name and shortcut. */
  public static JButton iconButton(Action action, String icon) {
    JButton button = new JButton(action);
    button.setHideActionText(true);
    button.setIcon(Icons.of(icon));
    button.setToolTipText(tooltip(action));
    button.getAccessibleContext().setAccessibleName((String) action.getValue(Action.NAME));
    button.putClientProperty(
        FlatClientProperties.BUTTON_TYPE, FlatClientProperties.BUTTON_TYPE_TOOLBAR_BUTTON);
    return button;
  }

  /** An action's description, or else its name, and its shortcut. */
  public static String tooltip(Action action) {
    Object description = action.getValue(Action.SHORT_DESCRIPTION);
    String text = String.valueOf(description != null ? description : action.getValue(Action.NAME));
    return action.getValue(Action.ACCELERATOR_KEY) instanceof KeyStroke key
        ? text + "  (" + Actions.spell(key) + ")"
        : text;
  }

  /** An empty combo box that shows its items by {@code label}. */
  public static <T> JComboBox<T> choice(String name, Function<T, String> label) {
    return choice(name, "", label);
  }

  /** The same, saying {@code none} while nothing is selected. */
  public static <T> JComboBox<T> choice(String name, String none, Function<T, String> label) {
    JComboBox<T> box = new JComboBox<>();
    box.setName(name);
    box.setMaximumRowCount(16);
    DefaultListCellRenderer cell = new DefaultListCellRenderer();
    box.setRenderer(
        (list, value, index, selected, focused) ->
            cell.getListCellRendererComponent(
                list, value == null ? none : label.apply(value), index, selected, focused));
    return box;
  }

  /**
   * Asks before something is lost. The buttons are {@code verb} and Cancel, which is the default.
   */
  public static boolean confirm(Component parent, String title, String question, String verb) {
    String[] options = {verb, "Cancel"};
    return JOptionPane.showOptionDialog(
            parent,
            question,
            title,
            JOptionPane.YES_NO_OPTION,
            JOptionPane.WARNING_MESSAGE,
            null,
            options,
            options[1])
        == JOptionPane.YES_OPTION;
  }

  /** Draws a column's title as the theme does, but aligned like its cells. */
  public static TableCellRenderer columnTitle(int alignment, @Nullable String tooltip) {
    return (table, title, selected, focused, row, column) -> {
      TableCellRenderer plain = table.getTableHeader().getDefaultRenderer();
      JLabel label =
          (JLabel)
              plain.getTableCellRendererComponent(table, title, selected, focused, row, column);
      label.setHorizontalAlignment(alignment);
      label.setToolTipText(tooltip);
      return label;
    };
  }

  /** Applies style classes of the theme files, separated by spaces. */
  public static <C extends JComponent> C styled(C component, String styleClasses) {
    component.putClientProperty(FlatClientProperties.STYLE_CLASS, styleClasses);
    return component;
  }
}
