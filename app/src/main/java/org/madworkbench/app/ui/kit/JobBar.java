package org.madworkbench.app.ui.kit;

import com.formdev.flatlaf.FlatClientProperties;
import javax.swing.JButton;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JProgressBar;
import net.miginfocom.swing.MigLayout;

/** A job's text, progress and Cancel button. It is visible only while the job runs. */
public final class JobBar extends JPanel {
  private static final long serialVersionUID = 1L;
  private static final int STEPS = 1000;

  private final JLabel text = new JLabel();
  private final JProgressBar bar = new JProgressBar(0, STEPS);

  /** The button's component name is {@code name + ".cancel"}. */
  public JobBar(String name, Job job) {
    super(new MigLayout("insets 0, aligny center", "[grow, right][40:120:120, shrinkprio 200][]"));
    setName(name);
    setOpaque(false);
    JButton cancel = new JButton("Cancel");
    cancel.setName(name + ".cancel");
    cancel.putClientProperty(FlatClientProperties.STYLE_CLASS, "small");
    cancel.addActionListener(event -> job.cancel());
    add(text, "wmin 0");
    add(bar, "growx, wmin 0");
    add(cancel);
    job.onChange(() -> follow(job));
    follow(job);
  }

  private void follow(Job job) {
    Job.Status status = job.status();
    setVisible(status != null);
    bar.setIndeterminate(status != null && status.total() == 0);
    if (status != null) {
      text.setText(status.text());
      // A narrow bar cuts the text off.
      text.setToolTipText(status.text());
      bar.setValue((int) (STEPS * status.done() / Math.max(1, status.total())));
    }
  }
}
