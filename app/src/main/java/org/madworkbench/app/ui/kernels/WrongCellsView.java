package org.madworkbench.app.ui.kernels;

import java.awt.Graphics;
import javax.swing.JComponent;
import javax.swing.UIManager;
import org.madworkbench.kernels.lab.WrongCells;

/** The cells of a subband, with those that a kernel got wrong in colour. */
final class WrongCellsView extends JComponent {
  private static final long serialVersionUID = 1L;

  /** Any more, and a single wrong cell would be too small to see. */
  private static final int MOST_ACROSS = 40;

  private WrongCells.State[][] states = {};

  void show(WrongCells cells) {
    states = cells.picture(MOST_ACROSS);
    repaint();
  }

  @Override
  protected void paintComponent(Graphics graphics) {
    if (states.length == 0) {
      return;
    }
    int side = Math.max(1, Math.min(getWidth() / states[0].length, getHeight() / states.length));
    int filled = side > 3 ? side - 1 : side;
    for (int row = 0; row < states.length; row++) {
      for (int column = 0; column < states[row].length; column++) {
        graphics.setColor(UIManager.getColor(colourKey(states[row][column])));
        graphics.fillRect(column * side, row * side, filled, filled);
      }
    }
  }

  static String colourKey(WrongCells.State state) {
    return switch (state) {
      case RIGHT -> "Component.borderColor";
      case MISSING -> "Workbench.infoColor";
      case WRONG -> "Workbench.errorColor";
    };
  }
}
