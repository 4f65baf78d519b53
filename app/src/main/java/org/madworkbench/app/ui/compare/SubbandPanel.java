package org.madworkbench.app.ui.compare;

import com.formdev.flatlaf.FlatClientProperties;
import java.util.ArrayList;
import java.util.List;
import javax.swing.JComboBox;
import javax.swing.JComponent;
import javax.swing.JPanel;
import javax.swing.JToggleButton;
import net.miginfocom.swing.MigLayout;
import org.madworkbench.app.ui.compare.model.SubbandModel;
import org.madworkbench.app.ui.compare.model.SubbandModel.Statistic;
import org.madworkbench.app.ui.kit.Widgets;
import org.madworkbench.mad.Subband;
import org.madworkbench.table.Numbers;

/** Picks one of the twenty subbands, and what to show of it. */
final class SubbandPanel {
  private static final int TILE = 56;

  private final SubbandModel model;
  private final JPanel panel = new JPanel(new MigLayout("insets 0, wrap", "[grow, fill]"));
  private final List<JToggleButton> tiles = new ArrayList<>();

  SubbandPanel(SubbandModel model) {
    this.model = model;
    JComboBox<Statistic> statistic = Widgets.choice("subbands.statistic", Statistic::label);
    List.of(Statistic.values()).forEach(statistic::addItem);
    statistic.setToolTipText("The filter's response, or its statistics over 16×16 blocks");
    statistic.addActionListener(
        event -> model.choose(model.subband(), statistic.getItemAt(statistic.getSelectedIndex())));
    panel.add(Widgets.heading("Log-Gabor subbands"), "split 2, growx");
    panel.add(statistic, "growx 0");

    JPanel grid =
        new JPanel(
            new MigLayout("insets 0, gap 0 0, wrap 5", "[]8[center][center][center][center]"));
    grid.add(Widgets.muted(""));
    for (Subband subband : Subband.ALL.subList(0, Subband.ORIENTATIONS)) {
      grid.add(Widgets.muted(SubbandModel.angle(subband)));
    }
    for (Subband subband : Subband.ALL) {
      if (subband.orientation() == 0) {
        grid.add(Widgets.muted(String.valueOf(subband.scale() + 1)));
      }
      grid.add(tile(subband));
    }
    panel.add(grid);
    panel.add(
        Widgets.styled(
            Widgets.paragraph(
                "Scale 1 is the finest. Appearance adds up how std, skewness and kurtosis differ"
                    + " between the two images, in all twenty."),
            "paragraph muted small"),
        "wmin 0");
    model.onChange(this::follow);
    follow();
  }

  JComponent component() {
    return panel;
  }

  private JToggleButton tile(Subband subband) {
    JToggleButton tile = Widgets.styled(new JToggleButton(), "tile");
    String name = "Scale " + (subband.scale() + 1) + ", " + SubbandModel.angle(subband);
    tile.setName("subbands." + subband.index());
    tile.setToolTipText(name + ", weight " + Numbers.fixed(subband.weight(), 3));
    tile.getAccessibleContext().setAccessibleName(name);
    tile.putClientProperty(
        FlatClientProperties.BUTTON_TYPE, FlatClientProperties.BUTTON_TYPE_BORDERLESS);
    tile.addActionListener(event -> model.choose(subband, model.statistic()));
    tiles.add(tile);
    return tile;
  }

  private void follow() {
    for (Subband subband : Subband.ALL) {
      JToggleButton tile = tiles.get(subband.index());
      tile.setSelected(subband.equals(model.subband()));
      tile.setIcon(new Thumbnail(model.thumbnail(subband), TILE, TILE, Thumbnail.Fit.CROP));
    }
  }
}
