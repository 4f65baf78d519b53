package org.madworkbench.app.ui.compare;

import java.awt.Toolkit;
import java.awt.datatransfer.DataFlavor;
import java.awt.datatransfer.Transferable;
import java.awt.datatransfer.UnsupportedFlavorException;
import java.awt.image.BufferedImage;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Supplier;
import javax.swing.Action;
import javax.swing.JOptionPane;
import javax.swing.SwingUtilities;
import javax.swing.filechooser.FileNameExtensionFilter;
import org.madworkbench.app.ui.compare.model.Caption;
import org.madworkbench.app.ui.compare.model.Entry;
import org.madworkbench.app.ui.compare.model.Scene;
import org.madworkbench.app.ui.compare.model.Session;
import org.madworkbench.app.ui.compare.model.SessionReport;
import org.madworkbench.app.ui.compare.model.Sizes;
import org.madworkbench.app.ui.compare.model.Source;
import org.madworkbench.app.ui.compare.view.CaptionedView;
import org.madworkbench.app.ui.compare.view.ImageCanvas;
import org.madworkbench.app.ui.compare.view.Layer;
import org.madworkbench.app.ui.kit.Actions;
import org.madworkbench.app.ui.kit.Banner;
import org.madworkbench.app.ui.kit.FailureText;
import org.madworkbench.app.ui.kit.FileDialogs;
import org.madworkbench.app.ui.kit.Workbench;
import org.madworkbench.image.FloatMap;
import org.madworkbench.io.FileNames;
import org.madworkbench.io.OutputException;
import org.madworkbench.io.WholeFile;
import org.madworkbench.maps.MapFiles;
import org.madworkbench.table.Table;
import org.madworkbench.table.TableFormat;

/** What goes out of a comparison, to a file or to the clipboard. */
final class Exports {
  private static final FileNameExtensionFilter PFM =
      new FileNameExtensionFilter("Raw floats (PFM)", "pfm");
  private static final FileNameExtensionFilter HTML =
      new FileNameExtensionFilter("Web page", "html");

  final Action copyView = Actions.of("Copy View", "ctrl C", this::copyView);
  final Action saveCandidate = Actions.of("Save Encoded Image…", this::saveCandidate);

  private final Action exportView = Actions.of("Export View…", "ctrl E", this::exportView);
  private final Action exportMap = Actions.of("Export Map…", "ctrl M", this::exportMap);
  private final Action exportScores = Actions.of("Export Scores…", "ctrl S", this::exportScores);
  private final Action exportReport = Actions.of("Export Report…", this::exportReport);
  private final Scene scene;
  private final Session session;
  private final ImageCanvas canvas;
  private final FileDialogs files;
  private final Banner banner;

  Exports(Workbench workbench, Scene scene, ImageCanvas canvas) {
    this.scene = scene;
    this.canvas = canvas;
    session = scene.session();
    files = workbench.files();
    banner = workbench.banner();
    session.unsaved().askWith(this::mayDrop);
    scene.onChange(this::follow);
    follow();
  }

  List<Action> actions() {
    return List.of(copyView, exportView, exportMap, exportScores, exportReport, saveCandidate);
  }

  private void follow() {
    copyView.setEnabled(session.original().isPresent());
    exportView.setEnabled(session.original().isPresent());
    exportMap.setEnabled(scene.colouring().isPresent());
    exportScores.setEnabled(!session.entries().isEmpty());
    exportReport.setEnabled(!session.entries().isEmpty());
    saveCandidate.setEnabled(candidate().isPresent());
  }

  private CaptionedView view() {
    return new CaptionedView(
        canvas.snapshot(),
        Caption.table(scene),
        Caption.remarks(scene, canvas.zoom(), canvas.visiblePixels()));
  }

  private void copyView() {
    CaptionedView view = view();
    try {
      Toolkit.getDefaultToolkit()
          .getSystemClipboard()
          .setContents(new Copied(view.draw(canvas.screenScale()), view.text()), null);
      banner.info("Copied the view with its scores.");
    } catch (IllegalStateException busy) {
      banner.error("The view was not copied, because another program is using the clipboard.");
    }
  }

  /** A picture for the programs that take one, and its caption for the others. */
  private record Copied(BufferedImage picture, String caption) implements Transferable {
    @Override
    public DataFlavor[] getTransferDataFlavors() {
      return new DataFlavor[] {DataFlavor.imageFlavor, DataFlavor.stringFlavor};
    }

    @Override
    public boolean isDataFlavorSupported(DataFlavor flavor) {
      return List.of(getTransferDataFlavors()).contains(flavor);
    }

    @Override
    public Object getTransferData(DataFlavor flavor) throws UnsupportedFlavorException {
      if (!isDataFlavorSupported(flavor)) {
        throw new UnsupportedFlavorException(flavor);
      }
      return flavor.equals(DataFlavor.imageFlavor) ? picture : caption;
    }
  }

  private void exportView() {
    BufferedImage view = view().draw(canvas.screenScale());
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
    boolean scaled = session.selected().orElseThrow().sizes() == Sizes.SCALED;
    files.export(
        "Export Map",
        stem() + "-" + kind + (scaled ? "-against-scaled-reference" : ""),
        file -> write(file, shown, exact),
        FileDialogs.PNG,
        PFM);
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

  /** Scoring goes on behind the dialog, so the report is of the moment when that closes. */
  private void exportReport() {
    files.exportPrepared(
        "Export Report",
        FileNames.stem(session.original().orElseThrow().source().name()) + "-report.html",
        file -> {
          SessionReport report = new SessionReport(session);
          return () -> report.write(file);
        },
        HTML);
  }

  private void saveCandidate() {
    Source.InMemory candidate = candidate().orElseThrow();
    files.export(
        "Save Encoded Image",
        candidate.name(),
        file -> {
          write(file, candidate);
          SwingUtilities.invokeLater(() -> session.unsaved().saved(candidate.encoded()));
        });
  }

  private static void write(Path file, Source.InMemory candidate) {
    WholeFile.write(file, out -> out.write(candidate.encoded()));
  }

  private boolean mayDrop(List<Source.InMemory> unsaved) {
    String[] options = {"Save…", "Discard", "Cancel"};
    String question =
        unsaved.size() == 1
            ? unsaved.get(0).name() + " was kept but never saved."
            : unsaved.get(0).name()
                + " and "
                + (unsaved.size() - 1)
                + " more were kept but never saved.";
    int answer =
        JOptionPane.showOptionDialog(
            SwingUtilities.getWindowAncestor(canvas),
            question,
            "Unsaved Images",
            JOptionPane.YES_NO_CANCEL_OPTION,
            JOptionPane.WARNING_MESSAGE,
            null,
            options,
            options[0]);
    return answer == JOptionPane.NO_OPTION
        || (answer == JOptionPane.YES_OPTION && unsaved.stream().allMatch(this::saveNow));
  }

  /** On the event thread, since the candidate may go only once its file is known to be there. */
  private boolean saveNow(Source.InMemory candidate) {
    Optional<Path> file = files.save("Save Encoded Image", candidate.name());
    if (file.isEmpty()) {
      return false;
    }
    try {
      write(file.get(), candidate);
    } catch (OutputException e) {
      banner.error(FailureText.describe(e));
      return false;
    }
    session.unsaved().saved(candidate.encoded());
    return true;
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
