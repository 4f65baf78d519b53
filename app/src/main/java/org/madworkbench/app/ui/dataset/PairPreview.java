package org.madworkbench.app.ui.dataset;

import com.formdev.flatlaf.ui.FlatUIUtils;
import com.formdev.flatlaf.util.UIScale;
import java.awt.Dimension;
import java.awt.FontMetrics;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.SwingConstants;
import javax.swing.UIManager;
import net.miginfocom.swing.MigLayout;
import org.madworkbench.app.ui.compare.view.PicturePyramid;
import org.madworkbench.app.ui.dataset.model.Browser;
import org.madworkbench.app.ui.dataset.model.Column;
import org.madworkbench.app.ui.dataset.model.PairRow;
import org.madworkbench.app.ui.dataset.model.SelectedPair;
import org.madworkbench.app.ui.kit.VerdictColours;
import org.madworkbench.app.ui.kit.Widgets;
import org.madworkbench.dataset.sheet.Role;
import org.madworkbench.metric.Verdict;

/** The selected pair below the table: its two images, its verdict and its rating. */
final class PairPreview {
  private final SelectedPair selected;
  private final Browser browser;
  private final JPanel panel =
      new JPanel(new MigLayout("insets 8 12 10 12, gap 14 6, hidemode 3, nogrid, fill"));
  private final JLabel name = Widgets.heading("");
  private final JLabel verdict = new JLabel();
  private final JLabel figures = new JLabel();
  private final Images images = new Images();
  private final JLabel message = Widgets.muted("");

  PairPreview(SelectedPair selected, Browser browser) {
    this.selected = selected;
    this.browser = browser;
    name.setName("dataset.preview.name");
    figures.setName("dataset.preview.figures");
    message.setName("dataset.preview.message");
    images.setName("dataset.preview.images");
    message.setHorizontalAlignment(SwingConstants.CENTER);
    panel.add(name, "wmin 0, h 20!, shrinkprio 200");
    panel.add(verdict, "gapleft push");
    panel.add(figures, "wmin 0, gapleft 14, wrap");
    panel.add(images, "grow, push, wmin 0, hmin 0");
    panel.add(message, "grow, push, wmin 0");
    panel.setMinimumSize(new Dimension(0, UIScale.scale(60)));
    panel.setPreferredSize(new Dimension(0, UIScale.scale(220)));
    selected.onChange(this::follow);
    follow();
  }

  JComponent component() {
    return panel;
  }

  private void follow() {
    Optional<PairRow> row = selected.row();
    List<Column> columns = browser.listing().columns();
    name.setText(row.map(pair -> columns.get(0).text(pair)).orElse(""));
    Optional<Verdict> judged =
        row.flatMap(
            pair -> columns.stream().flatMap(column -> column.verdict(pair).stream()).findFirst());
    verdict.setText(judged.map(Verdict::word).orElse(""));
    verdict.setIcon(judged.isPresent() ? VerdictColours.dot(judged, false) : null);
    figures.setText(row.map(pair -> figures(pair, columns)).orElse(""));
    message.setText(
        row.isEmpty()
            ? "Select a pair to see it here. J and K step through the pairs."
            : selected.problem());
    message.setToolTipText(selected.problem().isEmpty() ? null : selected.problem());
    message.setVisible(!message.getText().isEmpty());
    images.setVisible(!message.isVisible());
    images.repaint();
  }

  /** The plotted score, the rating, and how far apart the two are. */
  private String figures(PairRow row, List<Column> columns) {
    Optional<String> plotted = browser.axes().map(axes -> axes.score().name());
    return columns.stream()
        .filter(
            column ->
                plotted.equals(Optional.of(column.name()))
                    || Role.RATING.matches(column.name())
                    || column.equals(Column.OFF_CURVE))
        .filter(column -> !column.text(row).isEmpty())
        .map(column -> column.title() + " " + column.text(row))
        .collect(Collectors.joining("    "));
  }

  /** The two images side by side, as large as they fit, each with its caption. */
  private final class Images extends JPanel {
    private static final long serialVersionUID = 1L;

    @Override
    protected void paintComponent(Graphics graphics) {
      super.paintComponent(graphics);
      Graphics2D smooth = (Graphics2D) graphics.create();
      smooth.setRenderingHint(
          RenderingHints.KEY_INTERPOLATION, RenderingHints.VALUE_INTERPOLATION_BILINEAR);
      smooth.setColor(UIManager.getColor("Workbench.mutedColor"));
      FontMetrics font = smooth.getFontMetrics();
      int gap = UIScale.scale(4);
      int room = getHeight() - font.getHeight() - gap;
      List<PicturePyramid> pair = selected.images();
      for (int side = 0; side < pair.size() && room > 0; side++) {
        Dimension image = pair.get(side).size();
        double zoom =
            Math.min(
                (getWidth() / 2.0 - gap) / image.getWidth(), (double) room / image.getHeight());
        int width = (int) Math.ceil(image.getWidth() * zoom);
        int height = (int) Math.ceil(image.getHeight() * zoom);
        int left = side == 0 ? getWidth() / 2 - gap - width : getWidth() / 2 + gap;
        int top = (room - height) / 2;
        // Bilinear scaling skips pixels if it more than halves a picture.
        int mostPixels = (int) (2 * width * smooth.getTransform().getScaleX());
        smooth.drawImage(
            pair.get(side).thumbnail(Math.max(1, mostPixels)), left, top, width, height, null);
        String caption = side == 0 ? "Reference" : "Distorted";
        FlatUIUtils.drawString(
            this,
            smooth,
            caption,
            left + (width - font.stringWidth(caption)) / 2,
            top + height + gap + font.getAscent());
      }
      smooth.dispose();
    }
  }
}
