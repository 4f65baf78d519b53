package org.madworkbench.app.ui.dataset;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.BorderLayout;
import java.awt.Point;
import java.awt.datatransfer.DataFlavor;
import java.awt.dnd.DnDConstants;
import java.awt.dnd.DragSource;
import java.awt.dnd.DragSourceAdapter;
import java.awt.dnd.DragSourceDragEvent;
import java.awt.dnd.DragSourceDropEvent;
import java.awt.dnd.DragSourceListener;
import java.io.File;
import java.io.IOException;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import javax.swing.JLabel;
import javax.swing.JPanel;
import org.assertj.swing.core.MouseButton;
import org.junit.jupiter.api.Test;
import org.madworkbench.app.ui.Offer;
import org.madworkbench.app.ui.WindowTestBase;
import org.madworkbench.dataset.SmallImages;

/** Drags with the real pointer, since only a real drop tells its source what became of the file. */
class DatasetDropTest extends WindowTestBase {
  private final AtomicInteger action = new AtomicInteger(-1);
  private volatile boolean accepted;

  @Test
  void aDroppedManifestIsCopiedAndNeverMoved() throws IOException {
    File manifest = SmallImages.manifest(folder, 1, 2).toFile();
    window.tabbedPane("tabs").selectTab("Dataset");
    JPanel tab = window.panel("dataset").target();
    JLabel fileManager = onEventThread(() -> offer(manifest));
    robot.waitForIdle();

    robot.pressMouse(fileManager, new Point(5, 5));
    try {
      for (int step = 0; !accepted && step < 500; step++) {
        robot.moveMouse(tab, 100 + step % 50, 100);
        robot.waitForIdle();
      }
    } finally {
      robot.releaseMouse(MouseButton.LEFT_BUTTON);
    }

    await("the drop", () -> action.get() >= 0);
    assertThat(action).hasValue(DnDConstants.ACTION_COPY);
    JLabel status = robot.finder().findByName("dataset.status", JLabel.class, false);
    await("the pairs", () -> status.getText().equals("2 pairs to score"));
  }

  /** Offers a move first, as file managers do. */
  private JLabel offer(File file) {
    JLabel label = new JLabel(file.getName());
    workbench.frame().add(label, BorderLayout.NORTH);
    workbench.frame().validate();
    DragSourceListener listener =
        new DragSourceAdapter() {
          @Override
          public void dragOver(DragSourceDragEvent event) {
            accepted = true;
          }

          @Override
          public void dragDropEnd(DragSourceDropEvent event) {
            action.set(event.getDropAction());
          }
        };
    Offer files = new Offer(DataFlavor.javaFileListFlavor, List.of(file));
    new DragSource()
        .createDefaultDragGestureRecognizer(
            label, DnDConstants.ACTION_COPY_OR_MOVE, drag -> drag.startDrag(null, files, listener));
    return label;
  }
}
