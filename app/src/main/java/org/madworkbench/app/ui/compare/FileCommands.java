package org.madworkbench.app.ui.compare;

import java.awt.image.BufferedImage;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Supplier;
import javax.swing.Action;
import javax.swing.JComponent;
import javax.swing.JMenu;
import javax.swing.JMenuItem;
import javax.swing.JPopupMenu;
import javax.swing.filechooser.FileNameExtensionFilter;
import org.madworkbench.app.ui.compare.model.Entry;
import org.madworkbench.app.ui.compare.model.Recents;
import org.madworkbench.app.ui.compare.model.Sample;
import org.madworkbench.app.ui.compare.model.Scene;
import org.madworkbench.app.ui.compare.model.Session;
import org.madworkbench.app.ui.compare.model.Source;
import org.madworkbench.app.ui.compare.view.ImageCanvas;
import org.madworkbench.app.ui.compare.view.Layer;
import org.madworkbench.app.ui.kit.Actions;
import org.madworkbench.app.ui.kit.FileDialogs;
import org.madworkbench.app.ui.kit.Workbench;
import org.madworkbench.image.FloatMap;
import org.madworkbench.io.WholeFile;
import org.madworkbench.maps.MapFiles;
import org.madworkbench.table.Table;
import org.madworkbench.table.TableFormat;

/** The File menu: what comes into the comparison, and what goes out. */
final class FileCommands {
  private static final FileNameExtensionFilter PFM =
      new FileNameExtensionFilter("Raw floats (PFM)", "pfm");

  final Action openReference = Actions.of("Open Reference…", "ctrl O", this::openReference);
  final Action addDistorted = Actions.of("Add Distorted Images…", "ctrl D", this::addDistorted);
  final Action saveCandidate = Actions.of("Save Encoded Image…", this::saveCandidate);
  final Action paste;
  final Imports imports;

  private final Action exportView = Actions.of("Export View…", "ctrl E", this::exportView);
  private final Action exportMap = Actions.of("Export Map…", "ctrl M", this::exportMap);
  private final Action exportScores = Actions.of("Export Scores…", "ctrl S", this::exportScores);
  private final Action reload;
  private final Action close;
  private final JMenu recentMenu = new JMenu("Open Recent");
  private final Scene scene;
  private final Session session;
  private final ImageCanvas canvas;
  private final FileDialogs files;

  FileCommands(Workbench workbench, Scene scene, Recents recents, ImageCanvas canvas) {
    this.scene = scene;
    this.canvas = canvas;
    session = scene.session();
    files = workbench.files();
    imports = new Imports(session, workbench.banner());
    paste = Actions.of("Paste Image", "ctrl V", imports::paste);
    reload = Actions.of("Reload", "F5", session::reload);
    close = Actions.of("Close Images", "ctrl W", session::clear);
    files.protect(session::files);
    scene.onChange(this::follow);
    recents.onChange(() -> list(recents));
    follow();
    list(recents);
  }

  List<JComponent> menuItems() {
    JMenu samples = new JMenu("Open Sample");
    Sample.ALL.forEach(
        sample -> samples.add(Actions.of(sample.title(), () -> sample.openIn(session))));
    return List.of(
        new JMenuItem(openReference),
        new JMenuItem(addDistorted),
        new JMenuItem(paste),
        recentMenu,
        samples,
        new JPopupMenu.Separator(),
        new JMenuItem(exportView),
        new JMenuItem(exportMap),
        new JMenuItem(exportScores),
        new JMenuItem(saveCandidate),
        new JPopupMenu.Separator(),
        new JMenuItem(reload),
        new JMenuItem(close));
  }

  private void follow() {
    List.of(addDistorted, reload, close).forEach(action -> action.setEnabled(!session.isEmpty()));
    exportView.setEnabled(session.original().isPresent());
    exportMap.setEnabled(scene.colouring().isPresent());
    exportScores.setEnabled(!session.entries().isEmpty());
    saveCandidate.setEnabled(candidate().isPresent());
  }

  private void list(Recents recents) {
    recentMenu.removeAll();
    for (Recents.Recent recent : recents.list()) {
      JMenuItem item = recentMenu.add(Actions.of(recent.label(), () -> recent.openIn(session)));
      item.setToolTipText(recent.files().get(0).toString());
    }
    recentMenu.addSeparator();
    recentMenu.add(Actions.of("Clear", recents::clear));
    recentMenu.setEnabled(!recents.list().isEmpty());
  }

  private void openReference() {
    imports.open(Imports.of(files.openMany("Open Reference", FileDialogs.IMAGES)));
  }

  private void addDistorted() {
    imports.add(Imports.of(files.openMany("Add Distorted Images", FileDialogs.IMAGES)));
  }

  private void exportView() {
    BufferedImage view = canvas.snapshot();
    files.export(
        "Export View",
        stem() + "-view.png",
        file -> MapFiles.writePng(file, view),
        FileDialogs.PNG);
  }

  private void exportMap() {
    Layer.Colouring shown = scene.colouring().orElseThrow();
    String kind = shown.name().toLowerCase(Locale.ROOT).replace("°", "").replaceAll("\\W+", "-");
    Supplier<FloatMap> exact = scene.exactMap();
    files.export(
        "Export Map", stem() + "-" + kind, file -> write(file, shown, exact), FileDialogs.PNG, PFM);
  }

  /** Like the command line: the picture lies over the damage, the floats are as computed. */
  private static void write(Path file, Layer.Colouring shown, Supplier<FloatMap> exact) {
    if (PFM.accept(file.toFile())) {
      MapFiles.writePfm(file, exact.get());
    } else {
      MapFiles.writePng(file, shown.map().aligned(), shown.scale());
    }
  }

  private void exportScores() {
    Table scores = session.scores();
    files.export(
        "Export Scores",
        "scores",
        file -> scores.save(file, TableFormat.ofFile(file).orElseThrow()),
        FileDialogs.CSV,
        FileDialogs.JSON);
  }

  private void saveCandidate() {
    Source.InMemory candidate = candidate().orElseThrow();
    files.export(
        "Save Encoded Image",
        candidate.name(),
        file -> WholeFile.write(file, out -> out.write(candidate.encoded())));
  }

  private Optional<Source.InMemory> candidate() {
    return session
        .selected()
        .map(Entry::source)
        .filter(Source.InMemory.class::isInstance)
        .map(Source.InMemory.class::cast);
  }

  /** The shown image's name, with a dash for its dot so that a.jpg and a.webp stay apart. */
  private String stem() {
    Source shown =
        session.selected().map(Entry::source).orElse(session.original().orElseThrow().source());
    return shown.name().replace('.', '-');
  }
}
