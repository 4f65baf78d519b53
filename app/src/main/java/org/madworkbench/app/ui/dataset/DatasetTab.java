package org.madworkbench.app.ui.dataset;

import java.awt.CardLayout;
import java.util.List;
import javax.swing.JComponent;
import javax.swing.JMenu;
import javax.swing.JPanel;
import javax.swing.JSeparator;
import javax.swing.JSplitPane;
import net.miginfocom.swing.MigLayout;
import org.madworkbench.app.ui.dataset.model.Browser;
import org.madworkbench.app.ui.dataset.model.DatasetSession;
import org.madworkbench.app.ui.dataset.model.MovedImages;
import org.madworkbench.app.ui.dataset.model.SelectedPair;
import org.madworkbench.app.ui.kit.Banner;
import org.madworkbench.app.ui.kit.JobBar;
import org.madworkbench.app.ui.kit.Widgets;
import org.madworkbench.app.ui.kit.Workbench;
import org.madworkbench.app.ui.kit.WorkbenchTab;
import org.madworkbench.image.Rgb;
import org.madworkbench.io.UserFolders;

/** The Dataset tab: a start screen, or a run bar above a table and its charts. */
public final class DatasetTab implements WorkbenchTab {
  private static final String START = "start";
  private static final String RESULTS = "results";

  private final JPanel panel =
      new JPanel(new MigLayout("insets 0, wrap, gap 0, hidemode 3", "[grow, fill]"));
  private final DatasetSession session;
  private final Browser browser;
  private final Sources sources;
  private final Commands commands;

  public DatasetTab(Workbench workbench) {
    Banner banner = new Banner("dataset.banner");
    RunChoices choices = new RunChoices(workbench.settings());
    session =
        new DatasetSession(
            UserFolders.cache().resolve("batches"),
            choices.metrics(),
            workbench.background(),
            banner::error,
            banner::warning);
    browser = new Browser(session, banner::error);
    sources = new Sources(workbench.files(), workbench.settings(), session);
    SelectedPair selected = new SelectedPair(session, workbench.background().orElse(Rgb.WHITE));
    MovedImages moved = new MovedImages(session, banner::error);
    moved.onChange(selected::readImages);
    PairOpener opener = new PairOpener(workbench, session, banner);
    PairTable table = new PairTable(browser, selected, opener);
    ChartColumn charts = new ChartColumn(browser, selected, table::select, opener);
    commands = new Commands(workbench, session, browser, choices, table, charts);

    JSplitPane pairs =
        new JSplitPane(
            JSplitPane.VERTICAL_SPLIT,
            table.component(),
            new PairPreview(selected, browser).component());
    pairs.setResizeWeight(0.7);
    JSplitPane split = new JSplitPane(JSplitPane.HORIZONTAL_SPLIT, pairs, charts.component());
    split.setResizeWeight(0.85);
    JPanel results = new JPanel(new MigLayout("insets 0, wrap, gap 0, hidemode 3", "[grow, fill]"));
    results.add(new RunBar(session, browser, choices, sources, commands).component());
    results.add(Widgets.styled(new JSeparator(), "hairline"));
    results.add(MovedImagesStrip.of(moved, workbench.files(), banner));
    results.add(split, "grow, push, hmin 0, wmin 0");

    CardLayout cards = new CardLayout();
    JPanel screens = new JPanel(cards);
    screens.add(new StartScreen(sources).component(), START);
    screens.add(results, RESULTS);
    panel.setName("dataset");
    panel.setTransferHandler(sources.dropHandler(banner));
    panel.add(screens, "grow, push, hmin 0, wmin 0");
    panel.add(new JobBar("dataset.loading", session.loading()), "gap 12 12 6 6");
    panel.add(banner);
    session.onChange(() -> cards.show(screens, session.content().isPresent() ? RESULTS : START));
    // A new attempt makes the last one's message stale.
    session.loading().onChange(() -> clearIf(session.loading().isRunning(), banner));
    session.onChange(() -> clearIf(session.state() == DatasetSession.State.RUNNING, banner));
  }

  private static void clearIf(boolean stale, Banner banner) {
    if (stale) {
      banner.clear();
    }
  }

  @Override
  public JComponent component() {
    return panel;
  }

  @Override
  public List<JComponent> fileItems() {
    return commands.fileItems(sources);
  }

  @Override
  public List<JMenu> menus() {
    return List.of(commands.menu());
  }

  @Override
  public void close() {
    session.close();
    browser.close();
  }
}
