package org.madworkbench.app.ui.sweep;

import java.awt.event.HierarchyEvent;
import java.awt.image.BufferedImage;
import java.util.LinkedHashMap;
import java.util.Map;
import javax.swing.JButton;
import javax.swing.JCheckBox;
import javax.swing.JPanel;
import net.miginfocom.swing.MigLayout;
import org.madworkbench.app.ui.kit.Actions;
import org.madworkbench.app.ui.kit.FileDialogs;
import org.madworkbench.app.ui.kit.JobBar;
import org.madworkbench.app.ui.kit.Widgets;
import org.madworkbench.app.ui.sweep.CandidateHost.Original;
import org.madworkbench.maps.MapFiles;
import org.madworkbench.sweep.Codec;
import org.madworkbench.sweep.Codecs;
import org.madworkbench.table.Table;
import org.madworkbench.table.TableFormat;

/**
 * Chooses a codec and a quality for the reference: a slider, a search for a target, and the chart
 * of score against size. It is wide and low, to go under the pictures, and idle until it is shown.
 */
public final class QualityPanel extends JPanel implements AutoCloseable {
  private static final long serialVersionUID = 1L;

  /** The curves of a larger image take long enough to wait for the user's word. */
  private static final long MOST_PIXELS_PLOTTED_UNASKED = 4_200_000;

  private final transient CandidateHost host;
  private final transient FileDialogs files;
  private final transient QualityModel quality;
  private final transient SweepModel sweep;
  private final transient Map<Codec, JCheckBox> ticks = new LinkedHashMap<>();
  private final QualityControls controls;
  private final SweepChart chart;
  private final JButton plot;
  private final JButton export;

  public QualityPanel(CandidateHost host, FileDialogs files) {
    super(new MigLayout("insets 8 12 8 8, fill", "[320!, fill]16[grow, fill]", "[]8[grow, fill]"));
    this.host = host;
    this.files = files;
    quality = new QualityModel(host);
    sweep = new SweepModel(host);
    controls = new QualityControls(quality, host, files);
    chart = new SweepChart(quality::show);
    plot = Widgets.styled(new JButton(Actions.of("Plot curves", sweep::plot)), "small");
    plot.setName("quality.plot");
    export = Widgets.iconButton(Actions.of("Export the chart or its data", this::export), "export");
    export.setName("quality.export");
    setName("quality");

    add(controls);
    add(chartWithTools(), "spany 2, grow, wmin 0, wrap");
    add(new TargetControls(sweep, quality, this::plotIfQuick), "hmin 0");

    quality.onChange(this::follow);
    sweep.onChange(this::follow);
    host.onOriginalChange(this::wake);
    addHierarchyListener(
        event -> {
          if ((event.getChangeFlags() & HierarchyEvent.SHOWING_CHANGED) != 0) {
            wake();
          }
        });
    follow();
  }

  /** Gives the keyboard to the slider. */
  public void focusSlider() {
    controls.focusSlider();
  }

  @Override
  public void close() {
    quality.close();
    sweep.job().cancel();
  }

  private JPanel chartWithTools() {
    JPanel tools = new JPanel(new MigLayout("insets 0, hidemode 3, aligny center, fillx, nogrid"));
    for (Codec codec : Codecs.ALL) {
      JCheckBox tick = new LegendTick(codec.label(), SweepChart.colorOf(codec));
      tick.setName("quality.curve." + codec.name());
      tick.addActionListener(
          event -> {
            sweep.include(codec, tick.isSelected());
            plotIfQuick();
          });
      ticks.put(codec, tick);
      tools.add(tick);
    }
    tools.add(new JobBar("quality.progress", sweep.job()), "gapleft push, wmin 0");
    tools.add(plot, "gapleft push");
    tools.add(export, "gapleft push");
    JPanel whole = new JPanel(new MigLayout("insets 0, fill", "[fill]", "[26!]2[grow, fill]"));
    whole.add(tools, "wmin 0, wrap");
    whole.add(chart, "wmin 0, h 60:170:");
    return whole;
  }

  private void wake() {
    if (isShowing() && !sweep.job().isRunning()) {
      plotIfQuick();
    }
  }

  private void plotIfQuick() {
    boolean quick =
        host.original()
            .map(Original::picture)
            .filter(image -> (long) image.width() * image.height() <= MOST_PIXELS_PLOTTED_UNASKED)
            .isPresent();
    if (quick && sweep.isIncomplete()) {
      sweep.plot();
    }
  }

  private void follow() {
    ticks.forEach(
        (codec, tick) -> {
          String objection = sweep.objection(codec).orElse(null);
          tick.setSelected(sweep.codecs().contains(codec));
          tick.setEnabled(objection == null);
          tick.setToolTipText(objection);
        });
    plot.setVisible(sweep.isIncomplete() && !sweep.job().isRunning());
    export.setVisible(!sweep.isIncomplete() && !sweep.job().isRunning());
    export.setEnabled(!sweep.trials().isEmpty());
    chart.show(sweep, quality.shown());
  }

  private void export() {
    host.original()
        .ifPresent(
            original -> {
              BufferedImage picture = chart.snapshot(original.name());
              Table table = sweep.table();
              files.export(
                  "Export the chart or its data",
                  original.stem() + "-sweep",
                  file ->
                      TableFormat.ofFile(file)
                          .ifPresentOrElse(
                              format -> table.save(file, format),
                              () -> MapFiles.writePng(file, picture)),
                  FileDialogs.PNG,
                  FileDialogs.CSV,
                  FileDialogs.JSON);
            });
  }
}
