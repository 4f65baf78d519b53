package org.madworkbench.app.ui.kit;

import com.formdev.flatlaf.util.UIScale;
import java.awt.Component;
import java.awt.Dimension;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.concurrent.Executor;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import javax.swing.JFileChooser;
import javax.swing.JOptionPane;
import javax.swing.SwingUtilities;
import javax.swing.filechooser.FileNameExtensionFilter;
import org.madworkbench.image.Pictures;

/** Asks for files. Every dialog starts in the folder of the last one. */
public final class FileDialogs {
  public static final FileNameExtensionFilter IMAGES =
      new FileNameExtensionFilter("Images", Pictures.EXTENSIONS.toArray(String[]::new));
  public static final FileNameExtensionFilter PNG = new FileNameExtensionFilter("PNG image", "png");
  public static final FileNameExtensionFilter SVG =
      new FileNameExtensionFilter("SVG drawing", "svg");
  public static final FileNameExtensionFilter CSV = new FileNameExtensionFilter("CSV table", "csv");
  public static final FileNameExtensionFilter JSON = new FileNameExtensionFilter("JSON", "json");

  private static final String FOLDER = "window.folder";

  private final Component parent;
  private final Settings settings;
  private final Banner banner;
  private final Executor writer;
  private final List<Supplier<? extends Collection<Path>>> originals = new ArrayList<>();

  /** Exports run on {@code writer}, and {@code banner} says how they went. */
  public FileDialogs(Component parent, Settings settings, Banner banner, Executor writer) {
    this.parent = parent;
    this.settings = settings;
    this.banner = banner;
    this.writer = writer;
  }

  /** Names files that are open as inputs. No save dialog will accept one, under any name. */
  public void protect(Supplier<? extends Collection<Path>> openFiles) {
    originals.add(openFiles);
  }

  public Optional<Path> open(String title, FileNameExtensionFilter... types) {
    return choose(prepare(new JFileChooser(folder()), title, types)).stream().findFirst();
  }

  /** Empty if the user cancels. */
  public List<Path> openMany(String title, FileNameExtensionFilter... types) {
    JFileChooser chooser = prepare(new JFileChooser(folder()), title, types);
    chooser.setMultiSelectionEnabled(true);
    return choose(chooser);
  }

  public Optional<Path> openFolder(String title) {
    JFileChooser chooser = prepare(new JFileChooser(folder()), title);
    chooser.setFileSelectionMode(JFileChooser.DIRECTORIES_ONLY);
    return choose(chooser).stream().findFirst();
  }

  /**
   * Asks where to save. The answer ends in an extension of one of the types, is no open input, and
   * exists only if the user agreed to replace it.
   */
  public Optional<Path> save(String title, String suggestedName, FileNameExtensionFilter... types) {
    JFileChooser chooser = prepare(new SaveChooser(types), title, types);
    chooser.setAcceptAllFileFilterUsed(types.length == 0);
    chooser.setDialogType(JFileChooser.SAVE_DIALOG);
    chooser.setSelectedFile(new File(chooser.getCurrentDirectory(), suggestedName));
    return choose(chooser).stream().findFirst();
  }

  /**
   * Asks where to save, runs {@code write} off the event thread, and says in the banner how it
   * went. Closing the window waits for it.
   */
  public void export(
      String title, String suggestedName, Consumer<Path> write, FileNameExtensionFilter... types) {
    exportPrepared(title, suggestedName, file -> () -> write.accept(file), types);
  }

  /** The same for a file that must be prepared on the event thread, once its name is known. */
  public void exportPrepared(
      String title,
      String suggestedName,
      Function<Path, Runnable> prepare,
      FileNameExtensionFilter... types) {
    save(title, suggestedName, types)
        .ifPresent(
            file -> {
              Runnable write = prepare.apply(file);
              banner.pending("Writing the file…");
              writer.execute(() -> writeAndReport(file, write));
            });
  }

  private void writeAndReport(Path file, Runnable write) {
    try {
      write.run();
      SwingUtilities.invokeLater(() -> banner.info("Saved " + file));
    } catch (RuntimeException | OutOfMemoryError e) {
      SwingUtilities.invokeLater(() -> banner.error(FailureText.describe(e)));
    }
  }

  private File folder() {
    return new File(settings.get(FOLDER, System.getProperty("user.dir")));
  }

  private static JFileChooser prepare(
      JFileChooser chooser, String title, FileNameExtensionFilter... types) {
    chooser.setDialogTitle(title);
    chooser.setPreferredSize(UIScale.scale(new Dimension(720, 460)));
    Arrays.stream(types).forEach(chooser::addChoosableFileFilter);
    if (types.length > 0) {
      chooser.setFileFilter(types[0]);
    }
    return chooser;
  }

  private List<Path> choose(JFileChooser chooser) {
    if (chooser.showDialog(parent, null) != JFileChooser.APPROVE_OPTION) {
      return List.of();
    }
    settings.put(FOLDER, chooser.getCurrentDirectory());
    File[] files =
        chooser.isMultiSelectionEnabled()
            ? chooser.getSelectedFiles()
            : new File[] {chooser.getSelectedFile()};
    return Arrays.stream(files).map(File::toPath).toList();
  }

  private boolean isOpen(Path file) {
    return originals.stream()
        .flatMap(source -> source.get().stream())
        .anyMatch(original -> isSameFile(original, file));
  }

  private static boolean isSameFile(Path original, Path file) {
    try {
      return Files.isSameFile(original, file);
    } catch (IOException e) {
      // One of them is missing, so writing the other cannot harm it.
      return false;
    }
  }

  private final class SaveChooser extends JFileChooser {
    private static final long serialVersionUID = 1L;
    private final transient List<FileNameExtensionFilter> types;

    SaveChooser(FileNameExtensionFilter... types) {
      super(folder());
      this.types = List.of(types);
    }

    @Override
    public void approveSelection() {
      File file = withExtension(getSelectedFile());
      if (!file.exists() || mayReplace(file)) {
        setSelectedFile(file);
        super.approveSelection();
      }
    }

    private File withExtension(File file) {
      String name = file.getName().toLowerCase(Locale.ROOT);
      boolean hasOne =
          types.stream()
              .flatMap(type -> Arrays.stream(type.getExtensions()))
              .anyMatch(extension -> name.endsWith("." + extension));
      return !hasOne && getFileFilter() instanceof FileNameExtensionFilter type
          ? new File(file.getPath() + "." + type.getExtensions()[0])
          : file;
    }

    private boolean mayReplace(File file) {
      String title = getDialogTitle();
      if (isOpen(file.toPath())) {
        String refusal = file.getName() + " is open in the workbench. Choose another name.";
        JOptionPane.showMessageDialog(this, refusal, title, JOptionPane.WARNING_MESSAGE);
        return false;
      }
      return Widgets.confirm(
          this, title, file.getName() + " already exists. Replace it?", "Replace");
    }
  }
}
