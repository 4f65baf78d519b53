package org.madworkbench.app.ui.kit;

import com.formdev.flatlaf.extras.FlatSVGIcon;
import javax.swing.Icon;
import javax.swing.UIManager;

/** The SVG files in this package's {@code icons} folder, in the colours of the current theme. */
public final class Icons {
  /** The resource that holds the product's own icon. */
  public static final String PRODUCT = "org/madworkbench/app/icon.svg";

  private Icons() {}

  public static Icon of(String name) {
    return coloured(name, "Workbench.iconColor");
  }

  /** An icon in the colour that the theme holds under {@code colourKey}. */
  public static Icon coloured(String name, String colourKey) {
    return new FlatSVGIcon("org/madworkbench/app/ui/kit/icons/" + name + ".svg")
        .setColorFilter(new FlatSVGIcon.ColorFilter(colour -> UIManager.getColor(colourKey)));
  }
}
