package org.madworkbench.app.ui.dataset;

import com.formdev.flatlaf.FlatClientProperties;
import java.awt.Cursor;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;
import net.miginfocom.swing.MigLayout;
import org.madworkbench.app.ui.kit.Icons;
import org.madworkbench.app.ui.kit.Widgets;

/** What the tab shows while nothing is open: a card for each way in. */
final class StartScreen {
  private final JPanel panel = new JPanel(new MigLayout("wrap, align 50% 40%, gapy 6", "[center]"));

  StartScreen(Sources sources) {
    JPanel cards = new JPanel(new MigLayout("insets 0, wrap 2, gap 12", "[fill, sg][fill, sg]"));
    sources.ways.forEach(way -> cards.add(card(way)));
    panel.add(Widgets.styled(new JLabel("Score many pairs at once"), "h1"));
    panel.add(Widgets.muted("Find the worst images, or check a metric against people's ratings."));
    panel.add(cards, "gaptop 22");
  }

  JComponent component() {
    return panel;
  }

  private static JButton card(Sources.Way way) {
    JButton card = new JButton();
    card.setName("dataset.open." + way.name());
    card.getAccessibleContext().setAccessibleName(way.title() + ". " + way.description());
    card.setToolTipText(Widgets.tooltip(way.action()));
    card.addActionListener(way.action());
    card.setCursor(Cursor.getPredefinedCursor(Cursor.HAND_CURSOR));
    card.putClientProperty(FlatClientProperties.STYLE, "arc: 12; margin: 0,0,0,0");
    card.setLayout(new MigLayout("insets 18 18 18 22, gap 16 3"));
    card.add(new JLabel(Icons.coloured("source-" + way.name(), "Workbench.infoColor")), "spany 2");
    card.add(Widgets.styled(new JLabel(way.title()), "h3"), "wrap");
    card.add(Widgets.muted(way.description()));
    return card;
  }
}
