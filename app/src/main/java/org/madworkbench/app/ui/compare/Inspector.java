package org.madworkbench.app.ui.compare;

import com.formdev.flatlaf.util.UIScale;
import java.awt.Dimension;
import java.util.Optional;
import javax.swing.BorderFactory;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import javax.swing.JSeparator;
import net.miginfocom.swing.MigLayout;
import org.madworkbench.app.ui.compare.model.Entry;
import org.madworkbench.app.ui.compare.model.MapKind;
import org.madworkbench.app.ui.compare.model.Original;
import org.madworkbench.app.ui.compare.model.Scene;
import org.madworkbench.app.ui.kit.Widgets;

/** The column at the right: the reference, then the scores or the subband picker. */
final class Inspector {
  private static final int WIDTH = 296;

  private final Scene scene;
  private final JLabel name = Widgets.heading("");
  private final JLabel facts = Widgets.styled(new JLabel(), "muted small");
  private final JPanel scores =
      new JPanel(new MigLayout("insets 0, wrap, hidemode 3", "[grow, fill]"));
  private final JButton invitation = Widgets.styled(new JButton(), "primary");
  private final JPanel pinned = new JPanel(new MigLayout("insets 0, gapy 2", "[grow][]"));
  private final JLabel pinnedName = Widgets.heading("");
  private final JLabel pinnedFacts = Widgets.styled(new JLabel(), "muted small");
  private final JComponent subbands;
  private final JScrollPane scroller;

  Inspector(Scene scene, FileCommands commands, ListCommands list) {
    this.scene = scene;
    scores.add(new ScorePanel(scene, list.scale).component(), "wmin 0");
    scores.add(invitation);
    invitation.setAction(commands.addDistorted);
    subbands = new SubbandPanel(scene.subbands()).component();
    JPanel reference = new JPanel(new MigLayout("insets 0, gapy 2", "[grow][]"));
    name.setName("reference");
    reference.add(name, "wmin 0");
    reference.add(Widgets.iconButton(commands.openReference, "open"), "spany 2, wrap");
    reference.add(facts, "wmin 0");
    reference.setTransferHandler(commands.imports.asReference());

    pinnedName.setName("pinned");
    pinned.add(pinnedName, "wmin 0");
    pinned.add(Widgets.iconButton(list.unpin, "close"), "spany 2, wrap");
    pinned.add(pinnedFacts, "wmin 0");

    JPanel column =
        new JPanel(
            new MigLayout("insets 10 14 10 0, wrap, hidemode 3", "[" + (WIDTH - 28) + "!, fill]"));
    column.add(reference);
    column.add(pinned, "gaptop 6");
    column.add(new JSeparator(), "gapy 2 2");
    column.add(scores);
    column.add(subbands);
    scroller =
        new JScrollPane(
            column,
            JScrollPane.VERTICAL_SCROLLBAR_AS_NEEDED,
            JScrollPane.HORIZONTAL_SCROLLBAR_NEVER);
    scroller.setBorder(BorderFactory.createEmptyBorder());
    scroller.getVerticalScrollBar().setUnitIncrement(UIScale.scale(16));
    scroller.setPreferredSize(UIScale.scale(new Dimension(WIDTH, 0)));
    scene.onChange(this::follow);
    follow();
  }

  JComponent component() {
    return scroller;
  }

  private void follow() {
    Original original = scene.session().original().orElse(null);
    name.setText(original == null ? " " : original.source().name());
    name.setToolTipText(original == null ? null : original.source().location());
    facts.setText(original == null ? " " : "Reference · " + original.describe());
    Optional<Entry> left = scene.session().pinned();
    pinned.setVisible(left.isPresent());
    pinnedName.setText(left.map(Entry::label).orElse(""));
    pinnedFacts.setText(left.map(entry -> "Pinned · " + entry.summary()).orElse(""));
    subbands.setVisible(scene.options().map().equals(MapKind.SUBBANDS));
    scores.setVisible(!subbands.isVisible());
    invitation.setVisible(original != null && scene.session().entries().isEmpty());
  }
}
