package org.madworkbench.app.ui.compare;

import java.util.ArrayList;
import java.util.List;
import javax.swing.Action;
import javax.swing.JComponent;
import javax.swing.JMenu;
import javax.swing.JMenuItem;
import javax.swing.JPopupMenu;
import org.madworkbench.app.ui.compare.model.Recent;
import org.madworkbench.app.ui.compare.model.Sample;
import org.madworkbench.app.ui.compare.model.Scene;
import org.madworkbench.app.ui.compare.model.Session;
import org.madworkbench.app.ui.compare.view.ImageCanvas;
import org.madworkbench.app.ui.kit.Actions;
import org.madworkbench.app.ui.kit.FileDialogs;
import org.madworkbench.app.ui.kit.RecentItems;
import org.madworkbench.app.ui.kit.Workbench;

/** The File menu: what comes into the comparison, and what goes out. */
final class FileCommands {

  final Action openReference = Actions.of("Open Reference…", "ctrl O", this::openReference);
  final Action addDistorted = Actions.of("Add Distorted Images…", "ctrl D", this::addDistorted);

  final Action paste;
  final Imports imports;
  final Exports exports;
  private final Action reload;
  private final Action close;
  private final JMenu recentMenu;
  private final Session session;
  private final FileDialogs files;

  FileCommands(Workbench workbench, Scene scene, RecentItems<Recent> recents, ImageCanvas canvas) {
    exports = new Exports(workbench, scene, canvas);
    session = scene.session();
    files = workbench.files();
    imports = new Imports(session, workbench.banner());
    paste = Actions.of("Paste Image", "ctrl V", imports::paste);
    reload = Actions.of("Reload", "F5", session::reload);
    close = Actions.of("Close Images", "ctrl W", session::clear);
    files.protect(session::files);
    scene.onChange(this::follow);
    recentMenu =
        recents.menu(
            Recent::label,
            recent -> recent.files().subList(0, 1),
            recent -> recent.openIn(session));
    follow();
  }

  List<JComponent> menuItems() {
    JMenu samples = new JMenu("Open Sample");
    Sample.ALL.forEach(
        sample -> samples.add(Actions.of(sample.title(), () -> sample.openIn(session))));
    List<JComponent> items = new ArrayList<>();
    List.of(openReference, addDistorted, paste).forEach(action -> items.add(new JMenuItem(action)));
    items.addAll(List.of(recentMenu, samples, new JPopupMenu.Separator()));
    exports.actions().forEach(action -> items.add(new JMenuItem(action)));
    items.addAll(List.of(new JPopupMenu.Separator(), new JMenuItem(reload), new JMenuItem(close)));
    return items;
  }

  private void follow() {
    List.of(addDistorted, reload, close).forEach(action -> action.setEnabled(!session.isEmpty()));
  }

  private void openReference() {
    imports.open(Imports.of(files.openMany("Open Reference", FileDialogs.IMAGES)));
  }

  private void addDistorted() {
    imports.add(Imports.of(files.openMany("Add Distorted Images", FileDialogs.IMAGES)));
  }
}
