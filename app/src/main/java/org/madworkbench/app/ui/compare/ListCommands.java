package org.madworkbench.app.ui.compare;

import java.util.List;
import javax.swing.Action;
import javax.swing.JMenu;
import javax.swing.JPopupMenu;
import org.madworkbench.app.ui.compare.model.Entry;
import org.madworkbench.app.ui.compare.model.EntryTableModel;
import org.madworkbench.app.ui.compare.model.Scene;
import org.madworkbench.app.ui.compare.model.Session;
import org.madworkbench.app.ui.kit.Actions;

/** The Image menu: moving through the list of distorted images, and changing it. */
final class ListCommands {
  final Action remove;
  final JMenu menu;

  ListCommands(Scene scene, EntryTable table, FileCommands files) {
    Session session = scene.session();
    Action next = Actions.of("Next", "J", () -> table.step(1));
    Action previous = Actions.of("Previous", "K", () -> table.step(-1));
    Action promote =
        Actions.of(
            "Use as Reference",
            "ctrl R",
            () -> session.selected().ifPresent(session::swapWithReference));
    Action keep = Actions.of("Keep Preview", "ctrl K", session::keepPreview);
    remove =
        Actions.of(
            "Remove from List", "DELETE", () -> session.selected().ifPresent(session::remove));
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
    List.of(promote, keep, remove).forEach(menu::add);
    menu.addSeparator();
    menu.add(cancel);
    JPopupMenu rowMenu = new JPopupMenu();
    List.of(promote, keep, files.saveCandidate, remove).forEach(rowMenu::add);
    table.setRowMenu(rowMenu);

    Runnable follow =
        () -> {
          boolean any = session.selected().isPresent();
          List.of(next, previous, promote, remove).forEach(action -> action.setEnabled(any));
          sort.setEnabled(any);
          keep.setEnabled(session.entries().stream().anyMatch(Entry::isPreview));
          cancel.setEnabled(session.job().isRunning() || scene.subbands().job().isRunning());
        };
    session.onChange(follow);
    session.job().onChange(follow);
    scene.subbands().job().onChange(follow);
    follow.run();
  }
}
