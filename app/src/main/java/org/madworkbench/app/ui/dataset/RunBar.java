package org.madworkbench.app.ui.dataset;

import com.formdev.flatlaf.FlatClientProperties;
import com.formdev.flatlaf.icons.FlatDescendingSortIcon;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import javax.swing.Action;
import javax.swing.JButton;
import javax.swing.JCheckBoxMenuItem;
import javax.swing.JComboBox;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JList;
import javax.swing.JPanel;
import javax.swing.JPopupMenu;
import javax.swing.JProgressBar;
import javax.swing.JScrollPane;
import javax.swing.SwingConstants;
import net.miginfocom.swing.MigLayout;
import org.madworkbench.app.ui.dataset.model.Browser;
import org.madworkbench.app.ui.dataset.model.DatasetSession;
import org.madworkbench.app.ui.dataset.model.DatasetSession.State;
import org.madworkbench.app.ui.dataset.model.Listing;
import org.madworkbench.app.ui.kit.Icons;
import org.madworkbench.app.ui.kit.Job;
import org.madworkbench.app.ui.kit.Widgets;
import org.madworkbench.dataset.pairs.PairList;
import org.madworkbench.dataset.sheet.Names;
import org.madworkbench.kernels.engine.EngineKind;
import org.madworkbench.metric.Metric;
import org.madworkbench.metric.Metrics;
import org.madworkbench.metric.Selection;

/** The strip above the table: what is open, how far its run is, and the controls. */
final class RunBar {
  private static final int STEPS = 1000;

  /** The button has room for this many names. */
  private static final int NAMED_METRICS = 3;

  private final DatasetSession session;
  private final Browser browser;
  private final RunChoices choices;
  private final Commands commands;
  private final JPanel panel =
      new JPanel(new MigLayout("insets 10 16 10 12, hidemode 3", "[grow, fill]16[]"));
  private final JLabel title = Widgets.styled(new JLabel(), "h3");
  private final JLabel status = Widgets.muted("");
  private final JLabel note = Widgets.muted("");
  private final JProgressBar progress = new JProgressBar(0, STEPS);
  private final JButton leftOut = dropDown("dataset.leftOut", "", this::listLeftOut);
  private final JButton metrics = dropDown("dataset.metrics", "", this::listMetrics);
  private final JComboBox<EngineKind> engine =
      Widgets.choice("dataset.engine", kind -> "Engine: " + kind);
  private final JButton run;

  RunBar(
      DatasetSession session,
      Browser browser,
      RunChoices choices,
      Sources sources,
      Commands commands) {
    this.session = session;
    this.browser = browser;
    this.choices = choices;
    this.commands = commands;
    run = Widgets.primaryButton(commands.run);
    run.setName("dataset.run");
    status.setName("dataset.status");
    note.setName("dataset.note");
    note.setIcon(Icons.coloured("info", "Workbench.infoColor"));
    leftOut.setIcon(null);
    leftOut.putClientProperty(
        FlatClientProperties.BUTTON_TYPE, FlatClientProperties.BUTTON_TYPE_BORDERLESS);
    Widgets.styled(leftOut, "link");

    List.of(EngineKind.values()).forEach(engine::addItem);
    engine.setSelectedItem(choices.engine());
    engine.setToolTipText("What computes the scores");
    engine.addActionListener(
        event -> choices.setEngine(engine.getItemAt(engine.getSelectedIndex())));
    List<Action> openers = sources.ways.stream().map(Sources.Way::action).toList();

    JPanel words = new JPanel(new MigLayout("insets 0, gap 10 0, hidemode 3, nogrid"));
    words.add(title, "wmin 0, wrap");
    words.add(progress, "w 140!");
    words.add(status, "h 22!, wmin 0");
    words.add(leftOut, "h 22!");
    words.add(note, "wmin 0, shrinkprio 200");
    JPanel controls = new JPanel(new MigLayout("insets 0, gap 6, hidemode 3"));
    controls.add(dropDown("dataset.open", "Open", menu -> openers.forEach(menu::add)), "sgy");
    controls.add(
        dropDown("dataset.export", "Export", m -> commands.exports.forEach(m::add)), "sgy");
    controls.add(metrics, "gapleft 14, sgy, wmax 220");
    controls.add(engine, "sgy");
    controls.add(run, "w 92!, h 28!, sgy");
    panel.add(words, "wmin 0");
    panel.add(controls);
    session.onChange(this::follow);
    session.running().onChange(this::followProgress);
    browser.onListing(this::followProgress);
  }

  JComponent component() {
    return panel;
  }

  private void follow() {
    Optional<PairList> source = session.content().flatMap(DatasetSession.Content::source);
    title.setText(session.content().map(DatasetSession.Content::title).orElse(""));
    String notes = String.join("; ", source.map(PairList::notes).orElse(List.of()));
    note.setText(notes);
    note.setToolTipText(notes);
    note.setVisible(!notes.isEmpty());
    int unpaired = source.map(list -> list.leftOut().size()).orElse(0);
    leftOut.setText(Names.counted(unpaired, "file") + " left out");
    leftOut.setVisible(unpaired > 0);
    String labels = session.metrics().stream().map(Metric::label).collect(Collectors.joining(", "));
    metrics.setText(
        session.metrics().size() > NAMED_METRICS
            ? Names.counted(session.metrics().size(), "metric")
            : labels);
    metrics.setToolTipText("The metrics to measure: " + labels);
    for (JComponent control : List.of(metrics, engine, run)) {
      control.setVisible(source.isPresent());
    }
    metrics.setEnabled(session.state() != State.RUNNING);
    engine.setEnabled(session.state() != State.RUNNING);
    Widgets.styled(run, session.state() == State.DONE ? "" : "primary");
    followProgress();
  }

  private void followProgress() {
    Listing listing = browser.listing();
    Job.Status running = session.running().status();
    long done = running != null ? running.done() : listing.scored() + listing.failed();
    progress.setVisible(running != null || session.state() == State.PAUSED);
    progress.setIndeterminate(running != null && running.total() == 0);
    progress.setValue((int) (STEPS * done / Math.max(1, listing.total())));
    String failed = listing.failed() > 0 ? ", " + listing.failed() + " failed" : "";
    status.setText(running != null ? running.text() + failed : summary(listing) + failed);
  }

  private String summary(Listing listing) {
    return switch (session.state()) {
      case READY -> Names.counted(listing.total(), "pair") + " to score";
      case PAUSED ->
          "Paused at " + (listing.scored() + listing.failed()) + " of " + listing.total();
      default -> Names.counted(listing.scored(), "pair") + " scored";
    };
  }

  private void listMetrics(JPopupMenu menu) {
    for (Metric metric : Metrics.ALL) {
      boolean chosen = session.metrics().contains(metric);
      JCheckBoxMenuItem item = new JCheckBoxMenuItem(metric.label(), chosen);
      item.setName("dataset.metric." + metric.name());
      item.setEnabled(!chosen || (session.metrics().size() > 1 && !isShownBesideVerdict(metric)));
      item.addActionListener(event -> toggle(metric));
      menu.add(item);
    }
  }

  private boolean isShownBesideVerdict(Metric metric) {
    return metric.equals(Metrics.MAD) && session.metrics().contains(Metrics.DAMAGE);
  }

  private void toggle(Metric toggled) {
    List<Metric> chosen = new ArrayList<>(Metrics.ALL);
    chosen.removeIf(metric -> session.metrics().contains(metric) == metric.equals(toggled));
    List<Metric> measured = Metrics.withoutParts(Selection.whereTheyFit(chosen).metrics());
    choices.setMetrics(measured);
    session.setMetrics(measured, commands.engine());
  }

  private void listLeftOut(JPopupMenu menu) {
    List<String> files =
        session
            .content()
            .flatMap(DatasetSession.Content::source)
            .map(PairList::leftOut)
            .orElse(List.of());
    JList<String> list = new JList<>(files.toArray(String[]::new));
    list.setName("dataset.leftOut.list");
    list.setVisibleRowCount(Math.min(files.size(), 14));
    JPanel holder = new JPanel(new MigLayout("insets 0 6 0 6, fill"));
    holder.setOpaque(false);
    JScrollPane scroller = new JScrollPane(list);
    scroller.setBorder(null);
    holder.add(scroller, "grow, wmax 900");
    menu.add(holder);
  }

  /** A button that opens a menu, which {@code filler} fills each time. */
  private static JButton dropDown(String name, String text, Consumer<JPopupMenu> filler) {
    JButton button = new JButton(text, new FlatDescendingSortIcon());
    button.setName(name);
    button.setHorizontalTextPosition(SwingConstants.LEADING);
    button.addActionListener(
        event -> {
          JPopupMenu menu = new JPopupMenu();
          filler.accept(menu);
          menu.show(button, 0, button.getHeight());
        });
    return button;
  }
}
