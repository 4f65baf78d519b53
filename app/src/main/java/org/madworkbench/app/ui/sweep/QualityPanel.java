package org.madworkbench.app.ui.sweep;

import java.awt.event.HierarchyEvent;
import java.util.LinkedHashMap;
import java.util.Map;
import javax.swing.JButton;
import javax.swing.JCheckBox;
import javax.swing.JPanel;
import net.miginfocom.swing.MigLayout;
import org.madworkbench.app.ui.kit.Actions;
import org.madworkbench.app.ui.kit.FileDialogs;
import org.madworkbench.app.ui.kit.Widgets;
import org.madworkbench.app.ui.sweep.CandidateHost.Original;
import org.madworkbench.sweep.Codec;
import org.madworkbench.sweep.Codecs;
import org.madworkbench.table.Table;
import org.madworkbench.table.TableFormat;

/**
 * Chooses a codec and a quality for the reference: a slider, a search for a target, and the chart
 * of score against size. It is wide and low, to go under the pictures.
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
    super(new MigLayout("insets 8 12 8 12, fill", "[320!, fill]14[grow]8[84!]", "[grow]2[]"));
    this.host = host;
    this.files = files;
    quality = new QualityModel(host);
    sweep = new SweepModel(host);
    controls = new QualityControls(quality, host, files);
    chart = new SweepChart(quality::show);
    plot = button("Plot", "Encode and score the ticked codecs at every tenth quality", sweep::plot);
    plot.setName("quality.plot");
    export =
        button("Export…", "Save the chart as PNG or SVG, or its data as CSV or JSON", this::export);
    export.setName("quality.export");
    setName("quality");

    TargetControls target = new TargetControls(sweep, quality, this::plotIfQuick);
    add(controls, "cell 0 0 1 2, flowy, aligny top");
    add(target, "cell 0 0 1 2, gaptop 6");
    add(chart, "cell 1 0, grow, wmin 0, h 0:0:");
    add(target.report(), "cell 1 1, growx, wmin 0");
    add(legend(), "cell 2 0 1 2, grow, hmin 0");

    quality.onChange(this::follow);
    sweep.onChange(this::follow);
    host.onOriginalChange(this::wake);
    addHierarchyListener(
        event -> {
          if ((event.getChangeFlags() & HierarchyEvent.SHOWING_CHANGED) != 0) {
            wake();
          }
        });
    quality.choose(quality.codec(), quality.quality());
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

  private static JButton button(String text, String tooltip, Runnable command) {
    JButton button = Widgets.styled(new JButton(Actions.of(text, command)), "small");
    button.setToolTipText(tooltip);
    return button;
  }

  private JPanel legend() {
    JPanel legend = new JPanel(new MigLayout("insets 0, wrap, hidemode 3, gapy 4, filly"));
    for (Codec codec : Codecs.ALL) {
      JCheckBox tick = new LegendTick(codec.label(), SweepChart.colorOf(codec));
      tick.setName("quality.curve." + codec.name());
      tick.addActionListener(
          event -> {
            sweep.include(codec, tick.isSelected());
            plotIfQuick();
          });
      ticks.put(codec, tick);
      legend.add(tick);
    }
    legend.add(plot, "growx, pushy, aligny bottom");
    legend.add(export, "growx, pushy, aligny bottom");
    return legend;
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
    boolean idle = !sweep.job().isRunning();
    plot.setVisible(idle && sweep.isIncomplete());
    export.setVisible(!plot.isVisible());
    export.setEnabled(idle && !sweep.trials().isEmpty());
    chart.show(sweep, quality.shown());
  }

  private void export() {
    host.original()
        .ifPresent(
            original -> {
              Table table = sweep.table();
              files.exportPrepared(
                  "Export the chart or its data",
                  original.stem() + "-sweep",
                  file ->
                      TableFormat.ofFile(file)
                          .<Runnable>map(format -> () -> table.save(file, format))
                          .orElseGet(() -> chart.drawFor(file, original.name())),
                  FileDialogs.PNG,
                  FileDialogs.SVG,
                  FileDialogs.CSV,
                  FileDialogs.JSON);
            });
  }
}
