package org.madworkbench.app.ui.compare;

import java.util.List;
import java.util.Optional;
import javax.swing.Action;
import javax.swing.JMenu;
import javax.swing.JPopupMenu;
import org.madworkbench.app.ui.compare.model.Entry;
import org.madworkbench.app.ui.compare.model.EntryTableModel;
import org.madworkbench.app.ui.compare.model.Scene;
import org.madworkbench.app.ui.compare.model.Session;
import org.madworkbench.app.ui.compare.model.Sizes;
import org.madworkbench.app.ui.kit.Actions;

/** The Image menu: moving through the list of distorted images, and changing it. */
final class ListCommands {
  final Action remove;
  final Action pin;
  final Action unpin;
  final Action scale;
  final JMenu menu;

  ListCommands(Scene scene, EntryTable table, FileCommands files) {
    Session session = scene.session();
    Action next = Actions.of("Next", "J", () -> table.step(1));
    Action previous = Actions.of("Previous", "K", () -> table.step(-1));
    Action promote =
        Actions.of(
            "Use as Reference",
            "ctrl U",
            () -> session.selected().ifPresent(session::swapWithReference));
    Action keep = Actions.of("Keep Preview", "ctrl K", session::keepPreview);
    remove = Actions.of("Remove from List", "DELETE", () -> session.remove(session.marked()));
    pin =
        Actions.of(
            "Pin to the Left",
            "P",
            () -> session.selected().ifPresent(entry -> togglePin(session, entry)));
    pin.putValue(
        Action.SHORT_DESCRIPTION, "Pin this image to the left, to compare the others with it");
    unpin = Actions.of("Unpin", "shift P", session::unpin);
    scale =
        Actions.of(
            "Score Against Scaled Reference",
            () -> session.selected().ifPresent(session::scaleReferenceFor));
    Action cancel =
        Actions.of(
            "Cancel Work",
            "ESCAPE",
            () -> {
              session.job().cancel();
              scene.subbands().job().cancel();
            });

    JMenu sort = new JMenu("Sort By");
    for (int i = 0; i < EntryTableModel.COLUMNS.size(); i++) {
      int column = i;
      sort.add(Actions.of(EntryTableModel.COLUMNS.get(i).title(), () -> table.sortBy(column)));
    }
    menu = Actions.menu("Image", next, previous);
    menu.add(sort);
    menu.addSeparator();
    List.of(pin, unpin).forEach(menu::add);
    menu.addSeparator();
    List.of(promote, scale, keep, remove).forEach(menu::add);
    menu.addSeparator();
    menu.add(cancel);
    JPopupMenu rowMenu = new JPopupMenu();
    List.of(pin, promote, keep, files.exports.saveCandidate, remove).forEach(rowMenu::add);
    table.setRowMenu(rowMenu);

    Runnable follow =
        () -> {
          boolean any = session.selected().isPresent();
          List.of(next, previous, pin, promote, remove).forEach(action -> action.setEnabled(any));
          unpin.setEnabled(session.pinned().isPresent());
          scale.setEnabled(
              session
                  .selected()
                  .filter(entry -> entry.sizes() == Sizes.SCALABLE && entry.error().isPresent())
                  .isPresent());
          sort.setEnabled(any);
          keep.setEnabled(session.entries().stream().anyMatch(Entry::isPreview));
          cancel.setEnabled(session.job().isRunning() || scene.subbands().job().isRunning());
        };
    session.onChange(follow);
    session.job().onChange(follow);
    scene.subbands().job().onChange(follow);
    follow.run();
  }

  private static void togglePin(Session session, Entry entry) {
    if (session.pinned().equals(Optional.of(entry))) {
      session.unpin();
    } else {
      session.pin(entry);
    }
  }
}
