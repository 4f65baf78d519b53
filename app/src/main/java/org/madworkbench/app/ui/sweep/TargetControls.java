package org.madworkbench.app.ui.sweep;

import com.formdev.flatlaf.FlatClientProperties;
import java.util.Optional;
import javax.swing.JButton;
import javax.swing.JComboBox;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JTextArea;
import javax.swing.JTextField;
import net.miginfocom.swing.MigLayout;
import org.madworkbench.app.ui.kit.Actions;
import org.madworkbench.app.ui.kit.JobBar;
import org.madworkbench.app.ui.kit.Widgets;
import org.madworkbench.metric.Metric;
import org.madworkbench.metric.Metrics;
import org.madworkbench.metric.Verdict;
import org.madworkbench.table.Numbers;

/** Asks for a target and starts the search. It also words the outcome and any problem. */
final class TargetControls extends JPanel {
  private static final long serialVersionUID = 1L;

  private final transient SweepModel sweep;
  private final transient QualityModel quality;
  private final JComboBox<Metric> metric = Widgets.choice("quality.metric", Metric::label);
  private final JLabel bound = new JLabel();
  private final JTextField limit = new JTextField(4);
  private final JButton find = new JButton(Actions.of("Find", this::find));
  private final JTextArea message = Widgets.paragraph("");
  private final JPanel report =
      new JPanel(new MigLayout("insets 0, fill, hidemode 3", "", "[24::]"));

  /** {@code onMetricChange} runs once the model has the new metric. */
  TargetControls(SweepModel sweep, QualityModel quality, Runnable onMetricChange) {
    super(new MigLayout("insets 0, fillx, gapy 6"));
    this.sweep = sweep;
    this.quality = quality;
    Metrics.ALL.forEach(metric::addItem);
    metric.setSelectedItem(sweep.metric());
    metric.setToolTipText("The score to plot and to aim for");
    limit.setName("quality.limit");
    bound.setLabelFor(limit);
    find.setName("quality.find");
    find.setToolTipText("Search the ticked codecs, and show the smallest file that is good enough");
    message.setName("quality.message");

    add(Widgets.heading("Smallest file with"), "split 2");
    add(metric, "growx, wmin 0, wrap");
    add(bound, "split 3");
    add(limit, "growx, wmin 48");
    add(find, "wrap");
    report.add(message, "growx, wmin 0, cell 0 0");
    report.add(new JobBar("quality.progress", sweep.job()), "growx, wmin 0, cell 0 0");

    metric.addActionListener(
        event -> {
          Metric chosen = metric.getItemAt(metric.getSelectedIndex());
          if (!chosen.equals(sweep.metric())) {
            sweep.setMetric(chosen);
            suggestLimit();
            onMetricChange.run();
          }
        });
    limit.addActionListener(event -> find());
    sweep.onChange(this::follow);
    quality.onChange(this::follow);
    suggestLimit();
    follow();
  }

  /** The progress, the outcome or a problem. It needs more width than the controls have. */
  JComponent report() {
    return report;
  }

  private void suggestLimit() {
    bound.setText(SweepText.bound(sweep.metric()));
    limit.setText(SweepText.usualLimit(sweep.metric()));
  }

  private void find() {
    boolean takesVerdict = sweep.metric().equals(Metrics.DAMAGE);
    Optional<Double> value =
        Verdict.named(limit.getText())
            .filter(verdict -> takesVerdict)
            .map(Verdict::most)
            .or(
                () ->
                    Numbers.parse(limit.getText().strip()).stream()
                        .filter(Double::isFinite)
                        .boxed()
                        .findAny());
    boolean usable = value.isPresent();
    limit.putClientProperty(
        FlatClientProperties.OUTLINE, usable ? null : FlatClientProperties.OUTLINE_ERROR);
    if (usable) {
      sweep.find(value.get(), quality::show);
    } else {
      sweep.job().cancel();
      message.setText(
          takesVerdict
              ? "The target must be a number or a verdict: imperceptible, slight, noticeable or strong."
              : "The target must be a number, such as 20 or 0.95.");
    }
  }

  private void follow() {
    find.setEnabled(!sweep.codecs().isEmpty());
    String text =
        quality
            .problem()
            .or(sweep::problem)
            .or(() -> sweep.outcome().map(SweepText::outcome))
            .orElse("");
    message.setText(text);
    message.setVisible(!sweep.job().isRunning() || quality.problem().isPresent());
    // A low panel may cut the text off.
    message.setToolTipText(text.isEmpty() ? null : text);
  }
}
