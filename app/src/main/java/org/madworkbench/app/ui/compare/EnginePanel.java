package org.madworkbench.app.ui.compare;

import com.formdev.flatlaf.util.UIScale;
import java.awt.Dimension;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Consumer;
import javax.swing.JButton;
import javax.swing.JComboBox;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;
import net.miginfocom.swing.MigLayout;
import org.madworkbench.app.chart.ChartView;
import org.madworkbench.app.ui.compare.model.EngineChoice;
import org.madworkbench.app.ui.compare.model.Session;
import org.madworkbench.app.ui.compare.model.Timing;
import org.madworkbench.app.ui.kit.Actions;
import org.madworkbench.app.ui.kit.Banner;
import org.madworkbench.app.ui.kit.Job;
import org.madworkbench.app.ui.kit.Widgets;
import org.madworkbench.kernels.engine.EngineKind;
import org.madworkbench.kernels.engine.EngineRequest;
import org.madworkbench.kernels.runtime.Device;
import org.madworkbench.kernels.runtime.Devices;
import org.madworkbench.kernels.variant.Variant;
import org.madworkbench.kernels.variant.Variants;

/** Chooses engine, device and variant, and charts what each choice took. */
final class EnginePanel {
  private static final int BAR_HEIGHT = 24;

  private final Session session;
  private final EngineChoice choice;
  private final JPanel panel = new JPanel(new MigLayout("insets 0, gap 0, fill", "[][grow]"));
  private final JComboBox<EngineKind> engine = Widgets.choice("engine", EngineKind::toString);
  private final JComboBox<Device> device =
      Widgets.choice("device", "automatic", d -> d.index() + ": " + d.name());
  private final JComboBox<String> variant = Widgets.choice("variant", "none", name -> name);
  private final JButton again;
  private final ChartView chart = new ChartView();
  private List<Timing> charted = List.of();
  private boolean following;

  EnginePanel(Session session, EngineChoice choice, Banner banner) {
    this.choice = choice;
    this.session = session;
    again = new JButton(Actions.of("Time Again", () -> session.useEngine(session.engine())));
    again.setName("again");
    again.setToolTipText("An engine's first pair includes warming up");
    JPanel form = new JPanel(new MigLayout("insets 10 12 6 12, wrap 2, gap 8 5", "[][190!, fill]"));
    add(form, "Engine", engine, this::use);
    add(form, "Device", device, chosen -> use(usesDevice(kind()) ? kind() : EngineKind.OPENCL));
    add(form, "Variant", variant, chosen -> use(EngineKind.HYBRID));
    form.add(again, "skip, growx 0");
    List.of(EngineKind.values()).forEach(engine::addItem);
    Variants.names().forEach(variant::addItem);
    engine.setToolTipText("What computes the scores. They differ in speed, not in the score.");
    variant.setToolTipText("The hybrid engine's kernel for block statistics");
    chart.setName("timings");
    chart.setPreferredSize(new Dimension());
    panel.add(form, "aligny top, hmin 0");
    panel.add(Workspace.scrolling(chart), "grow, hmin 0, wmin 0");
    session.onChange(this::follow);
    follow();
    new Job().start("Finding devices", progress -> Devices.all(), this::offer, banner::error);
  }

  JComponent component() {
    return panel;
  }

  private <T> void add(JPanel form, String title, JComboBox<T> box, Consumer<T> onChoice) {
    JLabel label = new JLabel(title);
    label.setLabelFor(box);
    form.add(label);
    form.add(box, "wmin 0");
    // Letters are the window's shortcuts, and must not also pick an item.
    box.setKeySelectionManager((key, model) -> -1);
    box.addActionListener(
        event -> {
          if (box.isShowing() && !following) {
            onChoice.accept(box.getItemAt(box.getSelectedIndex()));
          }
        });
  }

  private void offer(List<Device> devices) {
    following = true;
    devices.forEach(device::addItem);
    device.setToolTipText(devices.isEmpty() ? "No OpenCL device: " + Devices.advice() : null);
    follow();
  }

  private EngineKind kind() {
    return session.engine().effectiveKind();
  }

  private void use(EngineKind kind) {
    int index = device.getSelectedIndex();
    String name = variant.getItemAt(variant.getSelectedIndex());
    session.useEngine(
        new EngineRequest(
            kind,
            usesDevice(kind) ? OptionalInt.of(Math.max(0, index)) : OptionalInt.empty(),
            kind == EngineKind.HYBRID
                ? Optional.of(name == null ? Variants.standard().name() : name)
                : Optional.empty(),
            session.engine().threads()));
    choice.remember(session.engine());
  }

  private static boolean usesDevice(EngineKind kind) {
    return kind == EngineKind.HYBRID || kind == EngineKind.OPENCL;
  }

  private void follow() {
    EngineRequest request = session.engine();
    boolean anyDevice = device.getItemCount() > 0;
    following = true;
    engine.setSelectedItem(request.effectiveKind());
    device.setSelectedIndex(anyDevice ? request.device().orElse(-1) : -1);
    variant.setSelectedItem(
        request.variant().flatMap(Variants::find).map(Variant::name).orElse(null));
    following = false;
    device.setEnabled(anyDevice);
    variant.setEnabled(anyDevice);
    again.setEnabled(session.selected().isPresent());
    if (!charted.equals(session.timings())) {
      charted = session.timings();
      chart.setChart(charted.isEmpty() ? null : TimingChart.of(charted));
      chart.setPreferredSize(UIScale.scale(new Dimension(0, BAR_HEIGHT * (charted.size() + 2))));
      chart.revalidate();
    }
  }
}
