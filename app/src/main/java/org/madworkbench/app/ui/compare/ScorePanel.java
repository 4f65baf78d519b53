package org.madworkbench.app.ui.compare;

import com.formdev.flatlaf.FlatClientProperties;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.DoubleUnaryOperator;
import java.util.function.Function;
import javax.swing.Action;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JSeparator;
import javax.swing.JTextArea;
import net.miginfocom.swing.MigLayout;
import org.madworkbench.app.ui.compare.model.Entry;
import org.madworkbench.app.ui.compare.model.MapKind;
import org.madworkbench.app.ui.compare.model.Scene;
import org.madworkbench.app.ui.kit.Icons;
import org.madworkbench.app.ui.kit.Widgets;
import org.madworkbench.maps.MapImages;
import org.madworkbench.metric.Metric;
import org.madworkbench.metric.Metrics;
import org.madworkbench.score.Score;
import org.madworkbench.table.Numbers;

/** Explains the selected image's score: the verdict, the metrics behind it, and the others. */
final class ScorePanel {
  private static final String NO_VALUE = "–";

  private final Scene scene;
  private final JPanel panel = column();
  private final JPanel scores = column();

  /** Each part of the panel that shows something of an entry adds the way to do it. */
  private final List<Consumer<Entry>> updates = new ArrayList<>();

  /** {@code scale} is offered for as long as it is enabled. */
  ScorePanel(Scene scene, Action scale) {
    this.scene = scene;
    JLabel name = label(Widgets.heading(""), "name", Entry::label);
    panel.add(name, "wmin 0");
    panel.add(
        notice("error", entry -> entry.error().filter(any -> entry.sizes().allowScoring())),
        "wmin 0");
    panel.add(notice("info", ScorePanel::aboutSizes), "wmin 0");
    JButton offer = Widgets.primaryButton(scale);
    offer.setName("score.scale");
    panel.add(offer, "wmin 0");
    updates.add(entry -> offer.setVisible(scale.isEnabled()));
    panel.add(scores, "wmin 0");
    updates.add(entry -> scores.setVisible(entry.error().isEmpty()));
    addVerdict();
    addMetrics(Metrics.DAMAGE.sources());
    addMaps();
    scores.add(new JSeparator(), "gapy 4 4");
    addMetrics(
        Metrics.ALL.stream()
            .filter(
                metric ->
                    !metric.equals(Metrics.DAMAGE) && !Metrics.DAMAGE.sources().contains(metric))
            .toList());
    JTextArea notes = Widgets.styled(Widgets.paragraph(""), "paragraph muted small");
    notes.setName("score.notes");
    scores.add(notes, "wmin 0, gaptop 4");
    updates.add(
        entry ->
            notes.setText(
                String.join(
                    "\n", entry.scoreSoFar().map(Score::notesBesideFinding).orElse(List.of()))));
    scene.session().onChange(this::follow);
    follow();
  }

  JComponent component() {
    return panel;
  }

  private void follow() {
    Optional<Entry> selected = scene.session().selected();
    panel.setVisible(selected.isPresent());
    selected.ifPresent(entry -> updates.forEach(update -> update.accept(entry)));
  }

  private static Optional<String> aboutSizes(Entry entry) {
    return switch (entry.sizes()) {
      case EQUAL -> Optional.empty();
      case SCALED ->
          Optional.of(
              "Scored against a scaled reference. What the change of size loses is not counted.");
      case SCALABLE -> entry.error().map(sizes -> sizes + " Their shapes match.");
      case UNLIKE -> entry.error().map(sizes -> sizes + " It can be viewed, but not scored.");
    };
  }

  private void addVerdict() {
    JPanel row = new JPanel(new MigLayout("insets 0, gap 6 0", "[grow][][]", "[baseline]"));
    row.add(
        label(
            Widgets.styled(new JLabel(), "verdict"),
            "verdict",
            entry -> capitalised(entry.status())),
        "wmin 0");
    JLabel unit = small("damage");
    JLabel damage = value(Widgets.heading(""), Metrics.DAMAGE);
    row.add(unit, "hidemode 2");
    row.add(damage, "hidemode 2");
    scores.add(row, "wmin 0");

    VerdictGauge gauge = new VerdictGauge();
    scores.add(gauge);
    JTextArea grounds = Widgets.styled(Widgets.paragraph(""), "paragraph muted small");
    grounds.setName("score.grounds");
    scores.add(grounds, "wmin 0, gapbottom 6");
    updates.add(
        entry -> {
          unit.setVisible(entry.finding().isPresent());
          damage.setVisible(entry.finding().isPresent());
          gauge.mark(entry.value(Metrics.DAMAGE));
          grounds.setText(
              capitalised(
                  entry
                      .finding()
                      // A line must not break inside a position.
                      .map(finding -> finding.grounds().replaceAll("(?<=\\d,) (?=\\d)", "\u00a0"))
                      .orElse(entry.isCancelled() ? "press F5 to score it" : " ")));
        });
  }

  private void addMaps() {
    JPanel grid = new JPanel(new MigLayout("insets 0, flowy, wrap 2, gap 1 1", "[sg][sg][sg]"));
    addMap(
        grid,
        MapKind.DETECTION,
        Metrics.MAD_DETECTION,
        weight(Metrics.MAD_DETECTION, alpha -> alpha));
    addMap(
        grid,
        MapKind.APPEARANCE,
        Metrics.MAD_APPEARANCE,
        weight(Metrics.MAD_APPEARANCE, alpha -> 1 - alpha));
    addMap(grid, MapKind.BUTTERAUGLI, Metrics.BUTTERAUGLI_MAX, small("at its worst"));
    scores.add(grid, "gaptop 6, wmin 0");
  }

  /** A label with the weight of one of MAD's stages, given that of detection. */
  private JLabel weight(Metric stage, DoubleUnaryOperator share) {
    JLabel weight =
        label(
            small(""),
            stage.name() + ".weight",
            entry ->
                entry
                    .scoreSoFar()
                    .flatMap(Score::madResult)
                    .map(
                        mad ->
                            "weight " + Numbers.fixed(share.applyAsDouble(mad.scores().alpha()), 2))
                    .orElse(" "));
    weight.setToolTipText(
        "MAD is each stage raised to its weight, multiplied.\n"
            + "Detection counts for faint damage, appearance for heavy damage.");
    return weight;
  }

  private void addMap(JPanel grid, MapKind kind, Metric part, JLabel remark) {
    JButton map = new JButton();
    map.setToolTipText(kind.description());
    map.getAccessibleContext().setAccessibleName("Show the " + kind.label() + " map");
    map.putClientProperty(
        FlatClientProperties.BUTTON_TYPE, FlatClientProperties.BUTTON_TYPE_BORDERLESS);
    Widgets.styled(map, "tile");
    map.addActionListener(
        event -> scene.options().setMap(scene.options().map().equals(kind) ? MapKind.NONE : kind));
    updates.add(
        entry ->
            map.setIcon(
                new Thumbnail(
                    entry.map(kind).map(m -> MapImages.render(m.thumbnail(256), scene.scale(kind))),
                    82,
                    56,
                    Thumbnail.Fit.WHOLE)));
    JPanel caption = new JPanel(new MigLayout("insets 0 2 0 2, wrap, gapy 1"));
    caption.add(Widgets.styled(new JLabel(kind.label()), "small"));
    caption.add(value(Widgets.heading(""), part));
    caption.add(remark);
    grid.add(map);
    grid.add(caption, "growx, wmax 86");
  }

  private void addMetrics(List<Metric> metrics) {
    JPanel grid = new JPanel(new MigLayout("insets 0, wrap 3, gap 10 5", "[grow][right][82!]"));
    for (Metric metric : metrics) {
      grid.add(new JLabel(metric.label()));
      grid.add(
          value(
              Metrics.DAMAGE.sources().contains(metric) ? Widgets.heading("") : new JLabel(),
              metric));
      grid.add(small(metric.direction().words()));
    }
    scores.add(grid);
  }

  private JLabel value(JLabel label, Metric metric) {
    String unit = metric.unit().isEmpty() ? "" : " " + metric.unit();
    return label(
        label,
        metric.name(),
        entry ->
            Double.isNaN(entry.value(metric))
                ? NO_VALUE
                : metric.format(entry.value(metric)) + unit);
  }

  private JLabel label(JLabel label, String name, Function<Entry, String> text) {
    label.setName("score." + name);
    updates.add(entry -> label.setText(text.apply(entry)));
    return label;
  }

  /** A coloured box that is there only while it has a text. */
  private JPanel notice(String kind, Function<Entry, Optional<String>> text) {
    JPanel box = new JPanel(new MigLayout("insets 8", "[]8[grow, fill]", "[top]"));
    box.putClientProperty(
        FlatClientProperties.STYLE, "arc: 8; background: $Workbench." + kind + "Background");
    JTextArea words = Widgets.paragraph("");
    words.setName("score." + kind);
    box.add(new JLabel(Icons.coloured(kind, "Workbench." + kind + "Color")));
    box.add(words, "wmin 0");
    updates.add(
        entry -> {
          Optional<String> message = text.apply(entry);
          box.setVisible(message.isPresent());
          words.setText(message.orElse(""));
        });
    return box;
  }

  private static JLabel small(String text) {
    return Widgets.styled(new JLabel(text), "muted small");
  }

  private static JPanel column() {
    return new JPanel(new MigLayout("insets 0, wrap, gapy 5, hidemode 3", "[grow, fill]"));
  }

  private static String capitalised(String text) {
    return Character.toUpperCase(text.charAt(0)) + text.substring(1);
  }
}
