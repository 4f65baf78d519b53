package org.madworkbench.app.ui.dataset;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import javax.swing.Action;
import javax.swing.JComponent;
import javax.swing.JMenu;
import javax.swing.JMenuItem;
import javax.swing.JPopupMenu;
import org.madworkbench.app.chart.ChartView;
import org.madworkbench.app.ui.dataset.model.Browser;
import org.madworkbench.app.ui.dataset.model.Listing;
import org.madworkbench.app.ui.dataset.model.PairRow;
import org.madworkbench.app.ui.dataset.model.Session;
import org.madworkbench.app.ui.dataset.model.Session.State;
import org.madworkbench.app.ui.kit.Actions;
import org.madworkbench.app.ui.kit.FileDialogs;
import org.madworkbench.app.ui.kit.SharedEngines;
import org.madworkbench.app.ui.kit.Workbench;
import org.madworkbench.kernels.engine.EngineRequest;

/** The actions that the tab's menus and buttons share, enabled when they make sense. */
final class Commands {
  final Action run;
  final List<Action> exports;

  private final FileDialogs files;
  private final SharedEngines engines;
  private final Session session;
  private final Browser browser;
  private final Action close;
  private final Action kept;
  private final List<Action> browsing;
  private final JMenu sort = new JMenu("Sort By");

  Commands(
      Workbench workbench,
      Session session,
      Browser browser,
      RunChoices choices,
      PairTable table,
      ChartColumn charts) {
    files = workbench.files();
    engines = workbench.engines();
    this.session = session;
    this.browser = browser;
    run = Actions.of("Run", "ctrl R", () -> runOrPause(choices));
    close = Actions.of("Close", "ctrl W", session::close);
    kept = Actions.of("Kept Scores…", () -> KeptScoresDialog.show(table.component(), session));
    exports =
        List.of(
            Actions.of("Export Scores…", "ctrl E", this::exportAll),
            Actions.of("Export Rows Shown…", this::exportShown),
            Actions.of("Export Histogram…", () -> export(charts.histogram, "histogram.png")),
            Actions.of("Export Scatter…", () -> export(charts.scatter, "scatter.png")));
    browsing =
        List.of(
            Actions.of("Filter", "ctrl F", table::focusFilter),
            Actions.of("Open in Compare", "ctrl ENTER", table::openSelected));
    session.onChange(this::follow);
    session.onChange(this::listColumns);
    browser.onListing(this::follow);
    browser.onPlots(this::follow);
    follow();
  }

  List<JComponent> fileItems(Sources sources) {
    List<JComponent> items = new ArrayList<>();
    sources.ways.forEach(way -> items.add(new JMenuItem(way.action())));
    items.add(new JMenuItem(kept));
    items.add(new JMenuItem(close));
    items.add(new JPopupMenu.Separator());
    exports.forEach(action -> items.add(new JMenuItem(action)));
    return items;
  }

  JMenu menu() {
    JMenu menu = Actions.menu("Dataset", run);
    menu.addSeparator();
    browsing.forEach(menu::add);
    menu.add(sort);
    return menu;
  }

  private void runOrPause(RunChoices choices) {
    if (session.state() == State.RUNNING) {
      session.pause();
    } else {
      EngineRequest request = EngineRequest.of(choices.engine());
      session.run(() -> engines.open(request));
    }
  }

  private void exportAll() {
    export("Export the scores", session.content().orElseThrow().rows()::snapshot);
  }

  private void exportShown() {
    export("Export the rows shown", browser.listing()::shown);
  }

  private void export(String title, Supplier<List<PairRow>> rows) {
    files.export(title, "scores.csv", session.exporter(rows), FileDialogs.CSV, FileDialogs.JSON);
  }

  private void export(ChartView chart, String name) {
    files.exportPrepared(
        "Export the chart", name, chart::drawFor, FileDialogs.PNG, FileDialogs.SVG);
  }

  /** Sorting by keyboard, which a table's header does not offer. */
  private void listColumns() {
    sort.removeAll();
    browser.columns().stream()
        .flatMap(columns -> columns.inTable().stream())
        .forEach(column -> sort.add(Actions.of(column.title(), () -> browser.sortBy(column))));
  }

  private void follow() {
    State state = session.state();
    run.setEnabled(state != State.EMPTY && state != State.REOPENED);
    run.putValue(
        Action.NAME,
        switch (state) {
          case RUNNING -> "Pause";
          case PAUSED -> "Resume";
          case DONE -> "Update";
          default -> "Run";
        });
    run.putValue(
        Action.SHORT_DESCRIPTION,
        state == State.DONE ? "Score the pairs that failed or whose images have changed" : null);
    boolean open = state != State.EMPTY;
    close.setEnabled(open);
    sort.setEnabled(open);
    browsing.forEach(action -> action.setEnabled(open));
    Listing listing = browser.listing();
    exports.subList(0, 2).forEach(a -> a.setEnabled(listing.scored() + listing.failed() > 0));
    exports.subList(2, 4).forEach(a -> a.setEnabled(browser.plots().isPresent()));
  }
}
