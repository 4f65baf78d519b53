package org.madworkbench.app.ui.compare;

import java.awt.CardLayout;
import java.nio.file.Path;
import java.util.List;
import javax.swing.Action;
import javax.swing.JComponent;
import javax.swing.JMenu;
import javax.swing.JPanel;
import javax.swing.SwingUtilities;
import org.jspecify.annotations.Nullable;
import org.madworkbench.app.ui.compare.model.EngineChoice;
import org.madworkbench.app.ui.compare.model.Recent;
import org.madworkbench.app.ui.compare.model.Scene;
import org.madworkbench.app.ui.compare.model.Session;
import org.madworkbench.app.ui.compare.model.Source;
import org.madworkbench.app.ui.compare.model.ViewOptions;
import org.madworkbench.app.ui.compare.view.ImageCanvas;
import org.madworkbench.app.ui.compare.view.Layout;
import org.madworkbench.app.ui.kit.Actions;
import org.madworkbench.app.ui.kit.Banner;
import org.madworkbench.app.ui.kit.JobBar;
import org.madworkbench.app.ui.kit.RecentItems;
import org.madworkbench.app.ui.kit.Widgets;
import org.madworkbench.app.ui.kit.Workbench;
import org.madworkbench.app.ui.kit.WorkbenchTab;
import org.madworkbench.app.ui.sweep.QualityPanel;
import org.madworkbench.kernels.engine.EngineRequest;

/** One reference and its distorted images. This class only joins the models to their views. */
public final class CompareTab implements WorkbenchTab {
  private static final String START = "start";
  private static final String WORKSPACE = "workspace";
  private static final String IMAGES = "Images";
  private static final String QUALITY = "Quality";
  private static final String ENGINE = "Engine";

  private final CardLayout cards = new CardLayout();
  private final JPanel panel = new JPanel(cards);
  private final ImageCanvas canvas = new ImageCanvas();
  private final Workbench workbench;
  private final Session session;
  private final Scene scene;
  private final RecentItems<Recent> recents;
  private final EntryTable table;
  private final FileCommands files;
  private final ListCommands list;
  private final ViewCommands view;
  private String reported = "";

  // Each is built when it is first needed, so that the window opens sooner.
  private @Nullable StartScreen start;
  private @Nullable Workspace workspace;
  private @Nullable QualityPanel quality;

  public CompareTab(Workbench workbench) {
    this.workbench = workbench;
    Banner banner = workbench.banner();
    session = new Session(workbench.engines(), workbench.background());
    scene = new Scene(session, new ViewOptions(workbench.settings()), banner::error);
    recents = Recent.following(session, workbench.settings());
    table = new EntryTable(session, () -> scene.options().setLayout(Layout.GRID));
    files = new FileCommands(workbench, scene, recents, canvas);
    list = new ListCommands(scene, table, files);
    view = new ViewCommands(scene, canvas, banner);
    view.addToViewMenu(
        List.of(pageAction(IMAGES, "I"), pageAction(QUALITY, "Q"), pageAction(ENGINE, "T")));
    panel.setTransferHandler(files.imports.asDistorted());
    table.component().setTransferHandler(files.imports.asDistorted());
    table.component().getActionMap().put("paste", files.paste);
    table.component().getActionMap().put("copy", files.exports.copyView);
    canvas.onPick(scene::pick);
    scene.onChange(this::follow);
    follow();
  }

  /** Starts a comparison of these files. */
  public void open(Path reference, List<Path> distorted) {
    session.open(new Source.OnDisk(reference), Imports.of(distorted));
  }

  /** Scores with this engine from now on. */
  public void useEngine(EngineRequest engine) {
    session.useEngine(engine);
  }

  @Override
  public JComponent component() {
    return panel;
  }

  @Override
  public List<JComponent> fileItems() {
    return files.menuItems();
  }

  @Override
  public List<JMenu> menus() {
    return List.of(list.menu, view.viewMenu(), view.mapMenu());
  }

  @Override
  public boolean mayClose() {
    return session.mayClose();
  }

  @Override
  public void close() {
    scene.subbands().job().cancel();
    session.close();
    if (quality != null) {
      quality.close();
    }
  }

  /** The banner shows a problem once, and drops it when it is over. */
  private void reportProblem() {
    Banner banner = workbench.banner();
    String problem = session.problem().orElse("");
    if (!problem.isEmpty() && !problem.equals(reported)) {
      banner.error(problem);
    } else if (problem.isEmpty() && banner.message().equals(reported)) {
      banner.clear();
    }
    reported = problem;
  }

  private void follow() {
    reportProblem();
    canvas.display(scene.lineup());
    canvas.setMinimap(scene.options().minimap());
    if (session.isEmpty()) {
      if (start == null) {
        start = new StartScreen(session, recents, files, workbench.banner());
        panel.add(start.component(), START);
      }
      cards.show(panel, START);
    } else {
      if (workspace == null) {
        workspace = buildWorkspace();
        // The list and the canvas were outside the window, and may have missed a change of theme.
        SwingUtilities.updateComponentTreeUI(workspace.component());
        panel.add(workspace.component(), WORKSPACE);
      }
      boolean hidden = scene.options().panelsHidden();
      if (workspace.setPanelsVisible(!hidden) && hidden) {
        // The keyboard would go to the tabs' titles, where the arrows do not pan.
        canvas.requestFocusInWindow();
      }
      if (!workspace.component().isVisible()) {
        cards.show(panel, WORKSPACE);
        canvas.requestFocusInWindow();
      }
    }
  }

  private Workspace buildWorkspace() {
    Workspace built =
        new Workspace(
            workbench.settings(),
            ViewBar.of(view, canvas),
            canvas,
            new ReadoutBar(scene, canvas, view.overlay).component(),
            new Inspector(scene, files, list).component());
    built.addPage(IMAGES, () -> Workspace.scrolling(table.component()));
    built.addPage(QUALITY, this::buildQuality);
    built.addPage(
        ENGINE,
        () ->
            new EnginePanel(session, new EngineChoice(workbench.settings()), workbench.banner())
                .component());
    built.setDrawerTools(
        new JobBar("subbands", scene.subbands().job()),
        new JobBar("scoring", session.job()),
        Widgets.iconButton(list.pin, "pin"),
        Widgets.iconButton(files.addDistorted, "add"),
        Widgets.iconButton(list.remove, "remove"));
    return built;
  }

  private JComponent buildQuality() {
    quality = new QualityPanel(new Candidates(session), workbench.files());
    return quality;
  }

  private Action pageAction(String title, String key) {
    return Actions.of(
        title,
        key,
        () -> {
          scene.options().setPanelsHidden(false);
          if (workspace != null) {
            workspace.showPage(title);
          }
          if (quality != null && title.equals(QUALITY)) {
            quality.focusSlider();
          }
        });
  }
}
