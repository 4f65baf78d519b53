package org.madworkbench.app.ui.kernels;

import com.formdev.flatlaf.FlatClientProperties;
import java.time.Instant;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;
import javax.swing.Action;
import javax.swing.JButton;
import javax.swing.JCheckBox;
import javax.swing.JComponent;
import javax.swing.JMenu;
import javax.swing.JMenuItem;
import javax.swing.JPanel;
import javax.swing.JSeparator;
import javax.swing.JTabbedPane;
import javax.swing.KeyStroke;
import javax.swing.SwingConstants;
import net.miginfocom.swing.MigLayout;
import org.jspecify.annotations.Nullable;
import org.madworkbench.app.lab.KernelProcess;
import org.madworkbench.app.lab.KernelTask;
import org.madworkbench.app.ui.kit.Actions;
import org.madworkbench.app.ui.kit.FileDialogs;
import org.madworkbench.app.ui.kit.Job;
import org.madworkbench.app.ui.kit.JobBar;
import org.madworkbench.app.ui.kit.Widgets;
import org.madworkbench.app.ui.kit.Workbench;
import org.madworkbench.app.ui.kit.WorkbenchTab;
import org.madworkbench.io.InputException;
import org.madworkbench.kernels.lab.VariantBenchmark;
import org.madworkbench.kernels.runtime.Device;
import org.madworkbench.kernels.runtime.Devices;
import org.madworkbench.kernels.variant.OwnVariants;
import org.madworkbench.kernels.variant.Variant;
import org.madworkbench.mad.CellGrid;
import org.madworkbench.parallel.Workers;
import org.madworkbench.table.Table;
import org.madworkbench.table.TableFormat;

/** The Kernels tab: what each block-statistics technique buys on the user's own devices. */
public final class KernelsTab implements WorkbenchTab {
  private static final String SELECTED = "kernels.variant";
  private static final String CHECK_PURPOSE =
      "Builds the selected variant, checks it against Java, and times an edit beside its original.";

  private final Workbench workbench;
  private final Job job = new Job("the kernel experiment");
  private final SavedFindings saved = SavedFindings.standard();
  private final VariantLibrary library;
  private final JPanel panel =
      new JPanel(new MigLayout("insets 0, gap 0, fill", "[][][grow, fill]", "[fill]"));
  private final Sidebar sidebar;
  private final SourcePage source;
  private final JTabbedPane tabs = Widgets.styled(new JTabbedPane(), "drawer");
  private final Map<Experiment, ExperimentPage> pages = new EnumMap<>(Experiment.class);
  private final JCheckBox wholeGrid = new JCheckBox("Whole grid");
  private final Action run = Actions.of("Run", "ctrl R", this::run);
  private final Action cancel = Actions.of("Cancel", "ESCAPE", job::cancel);
  private final Action exportChart = Actions.of("Export Chart…", "ctrl E", this::exportChart);
  private final Action exportTable = Actions.of("Export Table…", "ctrl shift E", this::exportTable);
  private boolean anyDevice;

  public KernelsTab(Workbench workbench) {
    this.workbench = workbench;
    library = new VariantLibrary(OwnVariants.standard(), workbench.banner()::warning);
    library.select(workbench.settings().get(SELECTED, ""));
    library.onChange(() -> workbench.settings().put(SELECTED, library.selected()));
    sidebar = new Sidebar(workbench.files(), library);
    source =
        new SourcePage(
            library,
            workbench.settings(),
            Actions.spell((KeyStroke) run.getValue(Action.ACCELERATOR_KEY)));
    workbench.files().protect(sidebar::openFiles);

    tabs.setName("kernels.experiments");
    for (Experiment experiment : Experiment.values()) {
      ExperimentPage page =
          new ExperimentPage(
              experiment,
              library,
              workbench.settings(),
              Widgets.primaryButton(run),
              small(exportChart, "kernels.exportChart"),
              small(exportTable, "kernels.exportTable"));
      pages.put(experiment, page);
      tabs.addTab(experiment.title, page.component());
    }
    tabs.insertTab("Source", null, source.component(), null, 1);
    tabs.putClientProperty(FlatClientProperties.TABBED_PANE_TRAILING_COMPONENT, toolbar());

    // The job's row is there even while it is empty, so that starting work moves nothing.
    JPanel main =
        new JPanel(new MigLayout("insets 0, gap 0, wrap, fill", "[fill]", "[grow, fill][][28!]"));
    main.add(tabs, "w 0:0:, h 0:0:");
    main.add(Widgets.styled(new JSeparator(), "hairline"));
    main.add(new JobBar("kernels.job", job), "gapx 12 8, wmin 0");
    panel.add(sidebar.component(), "hmin 0");
    panel.add(Widgets.styled(new JSeparator(SwingConstants.VERTICAL), "hairline"));
    panel.add(main, "wmin 0, hmin 0");

    tabs.addChangeListener(event -> updateActions());
    job.onChange(this::updateActions);
    updateActions();
    findDevices();
  }

  private void findDevices() {
    record Found(List<Device> devices, Map<Experiment, SavedFindings.Dated> earlier) {}
    job.start(
        "Finding devices",
        progress -> new Found(Devices.all(), saved.load()),
        found -> {
          sidebar.offer(found.devices());
          anyDevice = !found.devices().isEmpty();
          found
              .earlier()
              .forEach(
                  (experiment, dated) ->
                      page(experiment).show(dated.findings(), Optional.of(dated.measured())));
        },
        workbench.banner()::error);
  }

  private JComponent toolbar() {
    JPanel bar =
        new JPanel(
            new MigLayout("insets 0 0 0 8, gap 6, hidemode 3, align right", "", "[grow, center]"));
    bar.setOpaque(false);
    wholeGrid.setToolTipText("Try every combination, instead of one setting after another");
    bar.add(wholeGrid);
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
  public boolean mayClose() {
    return source.mayClose();
  }

  @Override
  public void close() {
    source.save();
    job.cancel();
  }

  /** Empty while the editor is in front. */
  private Optional<Experiment> experiment() {
    return pages.keySet().stream()
        .filter(experiment -> page(experiment).component().equals(tabs.getSelectedComponent()))
        .findFirst();
  }

  private ExperimentPage page(Experiment experiment) {
    return Objects.requireNonNull(pages.get(experiment));
  }

  private void run() {
    workbench.banner().clear();
    // The edit is on disk before any kernel runs, even one that takes the whole display down.
    source.save();
    library.synchronise();
    choices()
        .ifPresent(
            choices ->
                experiment()
                    .ifPresentOrElse(experiment -> run(experiment, choices), () -> check(choices)));
  }

  private void run(Experiment experiment, Choices choices) {
    job.start(
        "Starting",
        progress -> {
          AtomicReference<@Nullable Findings> latest = new AtomicReference<>();
          experiment.run(
              choices,
              progress,
              found -> {
                latest.set(found);
                progress.publish(
                    () -> {
                      page(experiment).show(found, Optional.empty());
                      updateActions();
                    });
              });
          // Only a whole run replaces the results that are kept.
          Workers.checkCancelled();
          Optional<Findings> whole = Optional.ofNullable(latest.get());
          whole.ifPresent(found -> saved.save(experiment, found));
          return whole;
        },
        whole -> whole.ifPresent(found -> page(experiment).show(found, Optional.of(Instant.now()))),
        workbench.banner()::error);
  }

  private void check(Choices choices) {
    Variant variant = choices.selected();
    job.start(
        "Building, checking and timing " + variant,
        progress -> {
          CellGrid grid = choices.input().size().orElseGet(() -> choices.input().load().grid());
          KernelTask task =
              new KernelTask(
                  choices.firstDevice(),
                  variant,
                  choices.tuned(grid),
                  choices.input(),
                  choices.threads(),
                  choices.budget());
          return CheckReport.of(variant, KernelProcess.STANDARD.check(task));
        },
        source::show,
        workbench.banner()::error);
  }

  /** Empty, with a message, if the choices leave nothing to run. */
  private Optional<Choices> choices() {
    Variant selected = library.selected();
    boolean onAllTicked = experiment().equals(Optional.of(Experiment.VARIANTS));
    if (sidebar.devices().isEmpty()) {
      workbench.banner().warning("Tick at least one device.");
    } else if (onAllTicked && sidebar.ticked().isEmpty()) {
      workbench.banner().warning("Tick at least one variant.");
    } else if (!onAllTicked && experiment().isPresent() && selected.isOwn()) {
      // These experiments run in the window's own process.
      workbench
          .banner()
          .warning(
              "This page takes a built-in variant. Select "
                  + selected.original()
                  + ", whose settings "
                  + selected
                  + " shares.");
    } else {
      try {
        return Optional.of(
            new Choices(
                sidebar.devices(),
                sidebar.ticked(),
                selected,
                sidebar.input(),
                wholeGrid.isSelected(),
                VariantBenchmark.BUDGET));
      } catch (InputException e) {
        workbench.banner().error(String.valueOf(e.getMessage()));
      }
    }
    return Optional.empty();
  }

  private void updateActions() {
    Optional<Experiment> experiment = experiment();
    run.putValue(Action.NAME, experiment.map(shown -> shown.verb).orElse("Check"));
    run.putValue(
        Action.SHORT_DESCRIPTION, experiment.map(shown -> shown.purpose).orElse(CHECK_PURPOSE));
    run.setEnabled(anyDevice && !job.isRunning());
    cancel.setEnabled(job.isRunning());
    wholeGrid.setVisible(experiment.equals(Optional.of(Experiment.TUNING)));
    boolean anyFindings = experiment.flatMap(shown -> page(shown).findings()).isPresent();
    exportChart.setEnabled(anyFindings);
    exportTable.setEnabled(anyFindings);
  }

  private void exportChart() {
    Experiment experiment = experiment().orElseThrow();
    workbench
        .files()
        .exportPrepared(
            "Export Chart",
            experiment.fileName("png"),
            page(experiment)::drawFor,
            FileDialogs.PNG,
            FileDialogs.SVG);
  }

  private void exportTable() {
    Experiment experiment = experiment().orElseThrow();
    Table rows = Table.of(page(experiment).findings().orElseThrow().rows());
    workbench
        .files()
        .export(
            "Export Table",
            experiment.fileName("csv"),
            file -> rows.save(file, TableFormat.CSV),
            FileDialogs.CSV);
  }
}
