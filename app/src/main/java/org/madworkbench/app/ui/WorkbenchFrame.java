package org.madworkbench.app.ui;

import com.formdev.flatlaf.extras.FlatSVGUtils;
import java.awt.BorderLayout;
import java.awt.event.WindowAdapter;
import java.awt.event.WindowEvent;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import javax.swing.JFrame;
import javax.swing.JPanel;
import javax.swing.JTabbedPane;
import javax.swing.SwingUtilities;
import javax.swing.Timer;
import org.madworkbench.app.ui.compare.CompareTab;
import org.madworkbench.app.ui.kit.Banner;
import org.madworkbench.app.ui.kit.FileDialogs;
import org.madworkbench.app.ui.kit.Icons;
import org.madworkbench.app.ui.kit.Settings;
import org.madworkbench.app.ui.kit.SharedEngines;
import org.madworkbench.app.ui.kit.Workbench;
import org.madworkbench.app.ui.kit.WorkbenchTab;
import org.madworkbench.image.Rgb;
import org.madworkbench.io.OutputException;
import org.madworkbench.kernels.engine.Engines;

/** The window: tabs, menus and the message strip. Use it on the event thread. */
public final class WorkbenchFrame implements Workbench {
  static final String TITLE = "MAD Workbench";
  private static final int AUTOSAVE_MILLIS = 5000;

  private final Settings settings;
  private final Optional<Rgb> background;
  private final JFrame frame = new JFrame(TITLE);
  private final JTabbedPane pages = new JTabbedPane();
  private final Banner banner = new Banner("banner");
  private final ExecutorService writer = Executors.newSingleThreadExecutor();
  private final Map<Tabs.Entry, WorkbenchTab> made = new HashMap<>();
  private final Timer autosave = new Timer(AUTOSAVE_MILLIS, event -> saveSettings());
  private final CompletableFuture<Void> closed = new CompletableFuture<>();
  private final FileDialogs files;
  private final SharedEngines engines = new SharedEngines(Engines::open);
  private final Menus menus;

  /** Makes the window in the remembered theme and place, and shows it. */
  public static WorkbenchFrame show(Settings settings, Optional<Rgb> background) {
    Menus.theme(settings).apply();
    WorkbenchFrame window = new WorkbenchFrame(settings, background);
    window.frame.setVisible(true);
    return window;
  }

  private WorkbenchFrame(Settings settings, Optional<Rgb> background) {
    this.settings = settings;
    this.background = background;
    files = new FileDialogs(frame, settings, banner, writer);
    menus = new Menus(frame, settings, pages, this::quit);
    settings.onProblem(banner::warning);
    for (Tabs.Entry entry : Tabs.ALL) {
      pages.addTab(entry.title(), new JPanel(new BorderLayout()));
    }
    pages.setName("tabs");
    pages.addChangeListener(event -> showSelectedTab());
    frame.setName("workbench");
    frame.setIconImages(FlatSVGUtils.createWindowIconImages("/" + Icons.PRODUCT));

    frame.add(new BannerOverlay(pages, banner));
    frame.setDefaultCloseOperation(JFrame.DO_NOTHING_ON_CLOSE);
    frame.addWindowListener(
        new WindowAdapter() {
          @Override
          public void windowClosing(WindowEvent event) {
            quit();
          }
        });
    Placement.restore(frame, settings);
    showSelectedTab();
    autosave.start();
  }

  public JFrame frame() {
    return frame;
  }

  @Override
  public Settings settings() {
    return settings;
  }

  @Override
  public SharedEngines engines() {
    return engines;
  }

  @Override
  public FileDialogs files() {
    return files;
  }

  @Override
  public Optional<Rgb> background() {
    return background;
  }

  @Override
  public Banner banner() {
    return banner;
  }

  @Override
  public void openInCompare(Path reference, List<Path> distorted) {
    pages.setSelectedIndex(Tabs.ALL.indexOf(Tabs.COMPARE));
    compareTab().open(reference, distorted);
  }

  CompareTab compareTab() {
    return (CompareTab) tab(Tabs.COMPARE);
  }

  private void quit() {
    if (made.values().stream().allMatch(WorkbenchTab::mayClose)) {
      close();
    }
  }

  /**
   * Closes the window, with no question. Exports and settings are still being written until {@link
   * #closed()}.
   */
  public void close() {
    if (writer.isShutdown()) {
      return;
    }
    autosave.stop();
    Placement.remember(frame, settings);
    try {
      made.values().forEach(WorkbenchTab::close);
    } finally {
      frame.dispose();
      writer.execute(this::saveAtExit);
      writer.shutdown();
    }
  }

  /** Completes once the window is gone and its files are written; fails if the settings are not. */
  public CompletableFuture<Void> closed() {
    return closed;
  }

  private void showSelectedTab() {
    menus.showFor(tab(Tabs.ALL.get(pages.getSelectedIndex())));
  }

  private WorkbenchTab tab(Tabs.Entry entry) {
    WorkbenchTab tab = made.get(entry);
    if (tab == null) {
      tab = entry.factory().apply(this);
      made.put(entry, tab);
      ((JPanel) pages.getComponentAt(Tabs.ALL.indexOf(entry))).add(tab.component());
    }
    return tab;
  }

  private void saveSettings() {
    writer.execute(
        () -> {
          try {
            settings.save();
          } catch (OutputException e) {
            SwingUtilities.invokeLater(
                () -> {
                  // Said once; closing the window tries again.
                  autosave.stop();
                  banner.warning("Settings are not being remembered: " + e.getMessage());
                });
          }
        });
  }

  private void saveAtExit() {
    try {
      settings.save();
      closed.complete(null);
    } catch (RuntimeException e) {
      closed.completeExceptionally(e);
    }
  }
}
