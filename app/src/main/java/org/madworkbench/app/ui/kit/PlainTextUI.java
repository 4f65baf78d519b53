package org.madworkbench.app.ui.kit;

import com.formdev.flatlaf.ui.FlatButtonUI;
import com.formdev.flatlaf.ui.FlatCheckBoxMenuItemUI;
import com.formdev.flatlaf.ui.FlatCheckBoxUI;
import com.formdev.flatlaf.ui.FlatLabelUI;
import com.formdev.flatlaf.ui.FlatMenuItemUI;
import com.formdev.flatlaf.ui.FlatMenuUI;
import com.formdev.flatlaf.ui.FlatRadioButtonMenuItemUI;
import com.formdev.flatlaf.ui.FlatRadioButtonUI;
import com.formdev.flatlaf.ui.FlatToggleButtonUI;
import com.formdev.flatlaf.ui.FlatToolTipUI;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import javax.swing.JComponent;
import javax.swing.UIManager;
import javax.swing.plaf.ComponentUI;

/**
 * Turns Swing's HTML renderer off for the whole window. Swing renders any text that starts with
 * {@code <html>}, and fetches the images it names, so a file name could otherwise do both. Doing it
 * where components get their look also covers those that libraries make: cell renderers, chart
 * tooltips, the file chooser.
 */
public final class PlainTextUI extends ComponentUI {
  private static final Map<String, Function<JComponent, ComponentUI>> DELEGATES =
      Map.of(
          "LabelUI", FlatLabelUI::createUI,
          "ToolTipUI", FlatToolTipUI::createUI,
          "ButtonUI", FlatButtonUI::createUI,
          "ToggleButtonUI", FlatToggleButtonUI::createUI,
          "CheckBoxUI", FlatCheckBoxUI::createUI,
          "RadioButtonUI", FlatRadioButtonUI::createUI,
          "MenuUI", FlatMenuUI::createUI,
          "MenuItemUI", FlatMenuItemUI::createUI,
          "CheckBoxMenuItemUI", FlatCheckBoxMenuItemUI::createUI,
          "RadioButtonMenuItemUI", FlatRadioButtonMenuItemUI::createUI);

  private PlainTextUI() {}

  static void install() {
    DELEGATES.keySet().forEach(id -> UIManager.put(id, PlainTextUI.class.getName()));
  }

  /** Called by Swing, by reflection. */
  public static ComponentUI createUI(JComponent component) {
    component.putClientProperty("html.disable", true);
    return Objects.requireNonNull(DELEGATES.get(component.getUIClassID())).apply(component);
  }
}
