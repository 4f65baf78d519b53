package org.madworkbench.app.ui.dataset;

import java.awt.Component;
import java.awt.Dialog;
import javax.swing.JComponent;
import javax.swing.JDialog;
import javax.swing.JPanel;
import javax.swing.KeyStroke;
import javax.swing.SwingUtilities;

/** The frame that the tab's dialogs share. */
final class Dialogs {
  private Dialogs() {}

  /** A modal dialog that Escape closes. */
  static JDialog over(Component parent, String title) {
    JDialog dialog =
        new JDialog(
            SwingUtilities.getWindowAncestor(parent), title, Dialog.ModalityType.DOCUMENT_MODAL);
    dialog.setDefaultCloseOperation(JDialog.DISPOSE_ON_CLOSE);
    dialog
        .getRootPane()
        .registerKeyboardAction(
            event -> dialog.dispose(),
            KeyStroke.getKeyStroke("ESCAPE"),
            JComponent.WHEN_IN_FOCUSED_WINDOW);
    return dialog;
  }

  static void fill(JDialog dialog, JPanel content) {
    dialog.setContentPane(content);
    dialog.pack();
    dialog.setLocationRelativeTo(dialog.getOwner());
  }
}
