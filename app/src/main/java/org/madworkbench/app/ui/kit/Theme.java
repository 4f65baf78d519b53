package org.madworkbench.app.ui.kit;

import com.formdev.flatlaf.FlatDarkLaf;
import com.formdev.flatlaf.FlatLaf;
import com.formdev.flatlaf.FlatLightLaf;
import com.formdev.flatlaf.fonts.inter.FlatInterFont;

/**
 * The window's looks. Colours and style classes are in this package's {@code themes} folder; read a
 * colour from {@link javax.swing.UIManager} when painting, and it follows the theme.
 */
public enum Theme {
  LIGHT,
  DARK;

  static {
    FlatLaf.registerCustomDefaultsSource("org.madworkbench.app.ui.kit.themes");
    PlainTextUI.install();
    // One font everywhere, so that a layout that fits on one system fits on all.
    FlatInterFont.installLazy();
    FlatLaf.setPreferredFontFamily(FlatInterFont.FAMILY);
  }

  /** Gives every open and future window this look. */
  public void apply() {
    FlatLaf.setup(this == DARK ? new FlatDarkLaf() : new FlatLightLaf());
    FlatLaf.updateUI();
  }
}
