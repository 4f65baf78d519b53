package org.madworkbench.app.ui.dataset;

import java.awt.datatransfer.DataFlavor;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javax.swing.Action;
import javax.swing.JMenu;
import javax.swing.TransferHandler;
import javax.swing.filechooser.FileNameExtensionFilter;
import org.madworkbench.app.ui.dataset.model.DatasetSession;
import org.madworkbench.app.ui.dataset.model.Origin;
import org.madworkbench.app.ui.dataset.model.Origin.Kind;
import org.madworkbench.app.ui.kit.Actions;
import org.madworkbench.app.ui.kit.Banner;
import org.madworkbench.app.ui.kit.DropHandler;
import org.madworkbench.app.ui.kit.FileDialogs;
import org.madworkbench.app.ui.kit.RecentItems;
import org.madworkbench.app.ui.kit.Settings;
import org.madworkbench.dataset.scorefile.ScoreFile;

/** The four ways into the tab. */
final class Sources {
  /** One way in. Its name is also its icon's. */
  record Way(String name, String title, String description, Action action) {}

  private static final FileNameExtensionFilter TABLES =
      new FileNameExtensionFilter("Tables", "csv", "tsv", "txt", "xlsx", "json");

  final List<Way> ways =
      List.of(
          new Way(
              "folders",
              "Two folders",
              "Originals and their compressed copies, paired by name.",
              Actions.of("Open Two Folders…", "ctrl O", this::chooseFolders)),
          new Way(
              "manifest",
              "Manifest",
              "A CSV file or workbook that lists the pairs, with your own columns.",
              Actions.of("Open Manifest…", "ctrl M", this::chooseManifest)),
          new Way(
              "dataset",
              "Rated dataset",
              "CSIQ, TID, KADID-10k or LIVE, with people's ratings.",
              Actions.of("Open Rated Dataset…", "ctrl D", this::chooseDataset)),
          new Way(
              "scores",
              "Score file",
              "Earlier results, from here or from the command line.",
              Actions.of("Open Score File…", "ctrl shift O", this::chooseScores)));

  private final FileDialogs files;
  private final DatasetSession session;
  private List<Path> manifestInUse = List.of();

  private final RecentItems<Origin> recents;

  Sources(FileDialogs files, Settings settings, DatasetSession session) {
    this.files = files;
    recents = new RecentItems<>(settings, "dataset.recent", Origin::parse);
    this.session = session;
    files.protect(() -> manifestInUse);
  }

  JMenu recentMenu() {
    return recents.menu(Origin::label, Origin::paths, this::open);
  }

  private void chooseFolders() {
    files
        .openFolder("Folder of originals (1 of 2)")
        .ifPresent(
            originals ->
                files
                    .openFolder("Folder of distorted images (2 of 2)")
                    .ifPresent(copies -> open(Origin.of(Kind.FOLDERS, originals, copies))));
  }

  private void chooseManifest() {
    files.open("Open a manifest", TABLES).ifPresent(file -> open(Origin.of(Kind.MANIFEST, file)));
  }

  private void chooseDataset() {
    files
        .openFolder("Folder of a rated dataset")
        .ifPresent(folder -> open(Origin.of(Kind.DATASET, folder)));
  }

  private void chooseScores() {
    files.open("Open a score file", TABLES).ifPresent(file -> open(Origin.of(Kind.SCORES, file)));
  }

  private void open(Origin origin) {
    if (origin.kind() == Kind.MANIFEST) {
      manifestInUse = origin.paths();
    }
    origin.openIn(session, () -> recents.note(origin, origin::equals));
  }

  /** Takes one dropped item: a dataset's folder, a score file with its job file, or a manifest. */
  TransferHandler dropHandler(Banner banner) {
    return new DropHandler(
        banner,
        offer -> {
          List<Path> dropped = DropHandler.filesOf(offer);
          if (dropped.size() != 1) {
            return false;
          }
          open(Origin.of(kindOf(dropped.get(0)), dropped.get(0)));
          return true;
        },
        DataFlavor.javaFileListFlavor);
  }

  private static Kind kindOf(Path dropped) {
    if (Files.isDirectory(dropped)) {
      return Kind.DATASET;
    }
    return ScoreFile.hasJobFile(dropped) ? Kind.SCORES : Kind.MANIFEST;
  }
}
