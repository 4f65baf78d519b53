package org.madworkbench.app.ui.kernels;

import com.formdev.flatlaf.FlatClientProperties;
import com.formdev.flatlaf.util.UIScale;
import java.awt.Dimension;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import javax.swing.Action;
import javax.swing.JButton;
import javax.swing.JCheckBox;
import javax.swing.JComponent;
import javax.swing.JMenu;
import javax.swing.JMenuItem;
import javax.swing.JPanel;
import javax.swing.JSeparator;
import javax.swing.JSplitPane;
import javax.swing.JTabbedPane;
import javax.swing.SwingConstants;
import net.miginfocom.swing.MigLayout;
import org.madworkbench.app.ui.kit.Actions;
import org.madworkbench.app.ui.kit.FileDialogs;
import org.madworkbench.app.ui.kit.Job;
import org.madworkbench.app.ui.kit.JobBar;
import org.madworkbench.app.ui.kit.Widgets;
import org.madworkbench.app.ui.kit.Workbench;
import org.madworkbench.app.ui.kit.WorkbenchTab;
import org.madworkbench.io.InputException;
import org.madworkbench.kernels.lab.VariantBenchmark;
import org.madworkbench.kernels.runtime.Devices;
import org.madworkbench.table.Table;
import org.madworkbench.table.TableFormat;

/** The Kernels tab: what each block-statistics technique buys on the user's own devices. */
public final class KernelsTab implements WorkbenchTab {
  private final Workbench workbench;
  private final Job job = new Job();
  private final JPanel panel =
      new JPanel(new MigLayout("insets 0, gap 0, fill", "[][][grow, fill]", "[fill]"));
  private final Sidebar sidebar;
  private final ResultsTable table;
  private final Drawer drawer;
  private final JTabbedPane tabs = Widgets.styled(new JTabbedPane(), "drawer");
  private final List<ExperimentPage> pages = new ArrayList<>();
  private final JCheckBox wholeGrid = new JCheckBox("Whole grid");
  private final Action run = Actions.of("Run", "ctrl R", this::run);
  private final Action cancel = Actions.of("Cancel", "ESCAPE", job::cancel);
  private final Action exportChart = Actions.of("Export Chart…", "ctrl E", this::exportChart);
  private final Action exportTable = Actions.of("Export Table…", "ctrl shift E", this::exportTable);
  private boolean anyDevice;

  public KernelsTab(Workbench workbench) {
    this.workbench = workbench;
    sidebar = new Sidebar(workbench.files());
    table = new ResultsTable(sidebar::select);
    drawer = new Drawer(table);
    sidebar.onSelect(drawer::show);
    workbench.files().protect(sidebar::openFiles);

    tabs.setName("kernels.experiments");
    for (Experiment experiment : Experiment.values()) {
      pages.add(new ExperimentPage(experiment, Widgets.primaryButton(run)));
      tabs.addTab(experiment.title, pages.get(experiment.ordinal()).component());
    }
    tabs.putClientProperty(FlatClientProperties.TABBED_PANE_TRAILING_COMPONENT, toolbar());
    JPanel charts =
        new JPanel(
            new MigLayout("insets 0, gap 0, wrap, fill, hidemode 3", "[fill]", "[grow, fill][]"));
    charts.add(tabs, "hmin 120, wmin 0, h 400");
    charts.add(new JobBar("kernels.job", job), "gap 12 12 4 4, wmin 0");
    JSplitPane split = new JSplitPane(JSplitPane.VERTICAL_SPLIT, charts, drawer.component());
    drawer.component().setPreferredSize(UIScale.scale(new Dimension(0, 240)));
    split.setResizeWeight(0.6);
    panel.add(sidebar.component(), "hmin 0");
    panel.add(Widgets.styled(new JSeparator(SwingConstants.VERTICAL), "hairline"));
    panel.add(split, "wmin 0, hmin 0");

    tabs.addChangeListener(event -> showFindings());
    job.onChange(this::enableActions);
    showFindings();
    job.start(
        "Finding devices",
        progress -> Devices.all(),
        devices -> {
          sidebar.offer(devices);
          anyDevice = !devices.isEmpty();
        },
        workbench.banner()::error);
  }

  private JComponent toolbar() {
    JPanel bar =
        new JPanel(
            new MigLayout("insets 0 0 0 8, gap 6, hidemode 3", "push[][][][]", "[grow, center]"));
    bar.setOpaque(false);
    wholeGrid.setToolTipText("Try every combination, instead of one setting after another");
    bar.add(wholeGrid);
    bar.add(small(exportChart, "kernels.exportChart"));
    bar.add(small(exportTable, "kernels.exportTable"));
    bar.add(Widgets.styled(small(run, "kernels.run"), "small primary"), "wmin 64");
    return bar;
  }

  private static JButton small(Action action, String name) {
    JButton button = Widgets.styled(new JButton(action), "small");
    button.setName(name);
    return button;
  }

  @Override
  public JComponent component() {
    return panel;
  }

  @Override
  public List<JComponent> fileItems() {
    return List.of(new JMenuItem(exportChart), new JMenuItem(exportTable));
  }

  @Override
  public List<JMenu> menus() {
    return List.of(Actions.menu("Kernels", run, cancel));
  }

  @Override
  public void close() {
    job.cancel();
  }

  private Experiment experiment() {
    return Experiment.values()[tabs.getSelectedIndex()];
  }

  private ExperimentPage page() {
    return pages.get(tabs.getSelectedIndex());
  }

  private void run() {
    Experiment experiment = experiment();
    ExperimentPage page = page();
    workbench.banner().clear();
    choices(experiment)
        .ifPresent(
            choices ->
                job.start(
                    "Starting",
                    progress -> {
                      experiment.run(
                          choices, progress, found -> progress.publish(() -> receive(page, found)));
                      return experiment;
                    },
                    finished -> {},
                    workbench.banner()::error));
  }

  /** Empty, with a message, if the choices leave nothing to run. */
  private Optional<Choices> choices(Experiment experiment) {
    if (sidebar.devices().isEmpty()) {
      workbench.banner().warning("Tick at least one device.");
    } else if (experiment == Experiment.VARIANTS && sidebar.ticked().isEmpty()) {
      workbench.banner().warning("Tick at least one variant.");
    } else {
      try {
        Duration budget = VariantBenchmark.BUDGET;
        return Optional.of(
            new Choices(
                sidebar.devices(),
                sidebar.ticked(),
                sidebar.selected(),
                sidebar.input(),
                wholeGrid.isSelected(),
                budget));
      } catch (InputException e) {
        workbench.banner().error(String.valueOf(e.getMessage()));
      }
    }
    return Optional.empty();
  }

  private void receive(ExperimentPage page, Findings found) {
    page.show(found);
    drawer.addLogs(found.buildLogs());
    showFindings();
  }

  private void showFindings() {
    table.show(
        page()
            .findings()
            .map(found -> new RowsModel(found.rows(), found.columns()))
            .orElseGet(() -> new RowsModel(List.of(), "")));
    run.putValue(Action.NAME, experiment().verb);
    run.putValue(Action.SHORT_DESCRIPTION, experiment().purpose);
    wholeGrid.setVisible(experiment() == Experiment.TUNING);
    enableActions();
  }

  private void enableActions() {
    run.setEnabled(anyDevice && !job.isRunning());
    cancel.setEnabled(job.isRunning());
    exportChart.setEnabled(page().findings().isPresent());
    exportTable.setEnabled(page().findings().isPresent());
  }

  private void exportChart() {
    workbench
        .files()
        .exportPrepared(
            "Export Chart", fileName("png"), page()::drawFor, FileDialogs.PNG, FileDialogs.SVG);
  }

  private void exportTable() {
    Table rows = Table.of(page().findings().orElseThrow().rows());
    workbench
        .files()
        .export(
            "Export Table",
            fileName("csv"),
            file -> rows.save(file, TableFormat.CSV),
            FileDialogs.CSV);
  }

  private String fileName(String extension) {
    return "kernel-" + experiment().name().toLowerCase(Locale.ROOT) + "." + extension;
  }
}
