package org.madworkbench.app.ui.dataset;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import javax.swing.Action;
import javax.swing.JComponent;
import javax.swing.JMenu;
import javax.swing.JMenuItem;
import javax.swing.JPopupMenu;
import javax.swing.filechooser.FileNameExtensionFilter;
import org.madworkbench.app.chart.ChartView;
import org.madworkbench.app.ui.dataset.model.AgreementTable;
import org.madworkbench.app.ui.dataset.model.Browser;
import org.madworkbench.app.ui.dataset.model.Column;
import org.madworkbench.app.ui.dataset.model.Columns;
import org.madworkbench.app.ui.dataset.model.DatasetSession;
import org.madworkbench.app.ui.dataset.model.DatasetSession.State;
import org.madworkbench.app.ui.dataset.model.Listing;
import org.madworkbench.app.ui.dataset.model.PairRow;
import org.madworkbench.app.ui.dataset.model.Rows;
import org.madworkbench.app.ui.kit.Actions;
import org.madworkbench.app.ui.kit.FileDialogs;
import org.madworkbench.app.ui.kit.SharedEngines;
import org.madworkbench.app.ui.kit.Workbench;
import org.madworkbench.dataset.sheet.Role;
import org.madworkbench.kernels.engine.EngineRequest;
import org.madworkbench.mad.MadEngine;

/** The actions that the tab's menus and buttons share, enabled when they make sense. */
final class Commands {
  final Action run;
  final List<Action> exports;

  private final FileDialogs files;
  private final SharedEngines engines;
  private final DatasetSession session;
  private final Browser browser;
  private final RunChoices choices;
  private final Action scores = Actions.of("Export Scores…", "ctrl E", this::exportAll);
  private final Action rowsShown = Actions.of("Export Rows Shown…", this::exportShown);
  private final Action report = Actions.of("Export Report…", this::exportReport);
  private final Action histogram;
  private final Action scatter;
  private final Action agreement;
  private final Action close;
  private final Action kept;
  private final List<Action> browsing;
  private final JMenu sort = new JMenu("Sort By");
  private List<Column> sortable = List.of();

  Commands(
      Workbench workbench,
      DatasetSession session,
      Browser browser,
      RunChoices choices,
      PairTable table,
      ChartColumn charts) {
    files = workbench.files();
    engines = workbench.engines();
    this.session = session;
    this.browser = browser;
    this.choices = choices;
    run = Actions.of("Run", "ctrl R", this::runOrPause);
    close = Actions.of("Close", "ctrl W", session::close);
    kept = Actions.of("Kept Scores…", () -> KeptScoresDialog.show(table.component(), session));
    histogram = Actions.of("Export Histogram…", () -> export(charts.histogram, "histogram.png"));
    scatter = Actions.of("Export Scatter…", () -> export(charts.scatter, "scatter.png"));
    agreement = Actions.of("Agreement Table…", "ctrl G", () -> showAgreement(table.component()));
    exports = List.of(scores, rowsShown, report, agreement, histogram, scatter);
    browsing =
        List.of(
            Actions.of("Filter", "ctrl F", table::focusFilter),
            Actions.of("Next Pair", "J", () -> table.step(1)),
            Actions.of("Previous Pair", "K", () -> table.step(-1)),
            Actions.of("Open in Compare", "ctrl ENTER", table::openSelected));
    session.onChange(this::follow);
    browser.onListing(this::listColumns);
    browser.onListing(this::follow);
    browser.onPlots(this::follow);
    follow();
  }

  List<JComponent> fileItems(Sources sources) {
    List<JComponent> items = new ArrayList<>();
    sources.ways.forEach(way -> items.add(new JMenuItem(way.action())));
    items.add(sources.recentMenu());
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

  /** Opens the engine that is chosen now. */
  Supplier<MadEngine> engine() {
    EngineRequest request = EngineRequest.of(choices.engine());
    return () -> engines.open(request);
  }

  private void runOrPause() {
    if (session.state() == State.RUNNING) {
      session.pause();
    } else {
      session.run(engine());
    }
  }

  private void exportAll() {
    export("Export the scores", session.content().orElseThrow().rows()::snapshot);
  }

  private void exportShown() {
    export("Export the rows shown", browser.listing()::shown);
  }

  private void exportReport() {
    List<PairRow> shown = browser.listing().shown();
    files.export(
        "Export a report on the rows shown",
        "report.html",
        session.reporter(() -> shown),
        new FileNameExtensionFilter("Web page", "html", "htm"));
  }

  private void showAgreement(JComponent parent) {
    Rows rows = session.content().orElseThrow().rows();
    AgreementDialog.show(parent, new AgreementTable(rows, browser.listing().shown()), files);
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
    if (browser.listing().columns().equals(sortable)) {
      return;
    }
    sortable = browser.listing().columns();
    sort.removeAll();
    sortable.forEach(column -> sort.add(Actions.of(column.title(), () -> browser.sortBy(column))));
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
    // While the metrics change, the listing may still be that of the earlier ones.
    boolean finishedRows = state != State.READY && listing.scored() + listing.failed() > 0;
    Optional<Columns> columns = browser.columns().filter(any -> finishedRows);
    scores.setEnabled(finishedRows);
    rowsShown.setEnabled(finishedRows);
    report.setEnabled(columns.filter(known -> !known.metrics().isEmpty()).isPresent());
    agreement.setEnabled(columns.flatMap(known -> known.find(Role.RATING)).isPresent());
    histogram.setEnabled(browser.plots().isPresent());
    scatter.setEnabled(browser.plots().isPresent());
  }
}
