package org.madworkbench.app.ui.compare;

import com.formdev.flatlaf.FlatClientProperties;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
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

/** Explains the selected image's score: MAD, its band and stages, and the other metrics. */
final class ScorePanel {
  private static final String NO_VALUE = "–";

  private final Scene scene;
  private final JPanel panel = column();
  private final JPanel scores = column();

  /** Each part of the panel that shows something of an entry adds the way to do it. */
  private final List<Consumer<Entry>> updates = new ArrayList<>();

  ScorePanel(Scene scene) {
    this.scene = scene;
    JLabel name = label(Widgets.heading(""), "name", Entry::label);
    panel.add(name, "wmin 0");
    panel.add(notice("error", Entry::error), "wmin 0");
    panel.add(scores, "wmin 0");
    updates.add(entry -> scores.setVisible(entry.error().isEmpty()));
    addMad();
    scores.add(notice("warning", entry -> entry.score().flatMap(this::colourDamage)), "wmin 0");
    addStages();
    scores.add(new JSeparator(), "gapy 4 4");
    addOtherMetrics();
    JTextArea notes = Widgets.styled(Widgets.paragraph(""), "paragraph muted small");
    notes.setName("score.notes");
    scores.add(notes, "wmin 0, gaptop 4");
    updates.add(entry -> notes.setText(entry.score().map(ScorePanel::notes).orElse("")));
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

  private void addMad() {
    JPanel row = new JPanel(new MigLayout("insets 0, gap 10 0", "[][grow]"));
    row.add(value(Widgets.styled(new JLabel(), "score"), Metrics.MAD), "spany 2, aligny center");
    row.add(new JLabel("MAD"), "aligny bottom, wrap");
    row.add(small(Metrics.MAD.direction().words()), "aligny top");
    scores.add(row);
    BandGauge gauge = new BandGauge();
    scores.add(gauge);
    JLabel verdict = label(Widgets.heading(""), "verdict", ScorePanel::verdict);
    scores.add(verdict, "wmin 0");
    updates.add(
        entry -> {
          // A mark in the green would call damaged colours fine.
          gauge.mark(
              entry
                  .score()
                  .filter(score -> score.colourDamage().isEmpty())
                  .map(Score::mad)
                  .orElse(Double.NaN));
          verdict.setIcon(Severity.dot(entry));
        });
  }

  private void addStages() {
    JPanel grid = new JPanel(new MigLayout("insets 0, flowy, wrap 2, gap 4 1", "[50%][50%]"));
    addStage(grid, MapKind.DETECTION, Metrics.MAD_DETECTION, alpha -> alpha);
    addStage(grid, MapKind.APPEARANCE, Metrics.MAD_APPEARANCE, alpha -> 1 - alpha);
    scores.add(grid, "gaptop 4");
  }

  private void addStage(JPanel grid, MapKind kind, Metric stage, Function<Double, Double> weight) {
    JButton map = new JButton();
    map.setToolTipText(kind.description());
    map.getAccessibleContext().setAccessibleName("Show the " + kind.label() + " map");
    map.putClientProperty(
        FlatClientProperties.BUTTON_TYPE, FlatClientProperties.BUTTON_TYPE_BORDERLESS);
    Widgets.styled(map, "tile");
    map.addActionListener(
        event -> scene.options().setMap(scene.options().map() == kind ? MapKind.NONE : kind));
    updates.add(
        entry ->
            map.setIcon(
                new Thumbnail(
                    entry.map(kind).map(m -> MapImages.render(m.thumbnail(256), scene.scale(kind))),
                    126,
                    84,
                    Thumbnail.Fit.WHOLE)));
    JPanel caption = new JPanel(new MigLayout("insets 0 2 0 2, wrap, gapy 1"));
    JLabel share =
        label(
            small(""),
            stage.name() + ".weight",
            entry ->
                entry
                    .score()
                    .flatMap(Score::madResult)
                    .map(mad -> "weight " + Numbers.fixed(weight.apply(mad.scores().alpha()), 2))
                    .orElse(" "));
    share.setToolTipText(
        "MAD is each stage raised to its weight, multiplied.\n"
            + "Detection counts for faint damage, appearance for heavy damage.");
    caption.add(new JLabel(kind.label()));
    caption.add(value(Widgets.heading(""), stage));
    caption.add(share);
    grid.add(map);
    grid.add(caption, "growx, wmax 130");
  }

  private void addOtherMetrics() {
    JPanel grid = new JPanel(new MigLayout("insets 0, wrap 3, gap 10 5", "[grow][right][]"));
    for (Metric metric : Metrics.ALL) {
      if (!metric.equals(Metrics.MAD)) {
        grid.add(new JLabel(metric.label()));
        grid.add(value(new JLabel(), metric));
        grid.add(small(metric.direction().words()));
      }
    }
    scores.add(grid);
  }

  private JLabel value(JLabel label, Metric metric) {
    String unit = metric.unit().isEmpty() ? "" : " " + metric.unit();
    return label(
        label,
        metric.name(),
        entry ->
            entry
                .score()
                .map(score -> score.values().get(metric))
                .map(value -> metric.format(value) + unit)
                .orElse(NO_VALUE));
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

  private Optional<String> colourDamage(Score score) {
    return score.colourDamage().stream()
        .mapToObj(Metrics.DELTA_E::format)
        .map(difference -> "Colours differ by " + difference + " (CIEDE2000). MAD sees only luma.")
        .findAny();
  }

  private static String notes(Score score) {
    // The note on colour damage has a box of its own.
    return String.join(
        "\n", score.notes().stream().filter(note -> !note.startsWith("colour damage")).toList());
  }

  private static JLabel small(String text) {
    return Widgets.styled(new JLabel(text), "muted small");
  }

  private static JPanel column() {
    return new JPanel(new MigLayout("insets 0, wrap, gapy 5, hidemode 3", "[grow, fill]"));
  }

  private static String verdict(Entry entry) {
    boolean bandAlone = entry.score().filter(score -> score.colourDamage().isEmpty()).isPresent();
    String text =
        entry.status() + (bandAlone ? " damage" : entry.isCancelled() ? ": press F5" : "");
    return Character.toUpperCase(text.charAt(0)) + text.substring(1);
  }
}
