package org.madworkbench.app.ui.compare;

import com.formdev.flatlaf.FlatClientProperties;
import com.formdev.flatlaf.extras.FlatSVGIcon;
import java.awt.image.BufferedImage;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;
import net.miginfocom.swing.MigLayout;
import org.madworkbench.app.ui.compare.model.Recent;
import org.madworkbench.app.ui.compare.model.Sample;
import org.madworkbench.app.ui.compare.model.Session;
import org.madworkbench.app.ui.compare.model.Source;
import org.madworkbench.app.ui.compare.view.PicturePyramid;
import org.madworkbench.app.ui.kit.Actions;
import org.madworkbench.app.ui.kit.Banner;
import org.madworkbench.app.ui.kit.Icons;
import org.madworkbench.app.ui.kit.Job;
import org.madworkbench.app.ui.kit.RecentItems;
import org.madworkbench.app.ui.kit.Widgets;

/** What the tab shows while nothing is open: the ways in, the samples and recent comparisons. */
final class StartScreen {
  private static final int CARD_WIDTH = 200;
  private static final int CARD_HEIGHT = 124;
  private static final int RECENTS_SHOWN = 3;

  private final Session session;
  private final JPanel panel = new JPanel(new MigLayout("wrap, align 50% 42%, gapy 6", "[center]"));
  private final JPanel recentList =
      new JPanel(new MigLayout("insets 0, wrap 2, gapy 0", "[][grow]"));
  private final List<JButton> cards = new ArrayList<>();

  StartScreen(Session session, RecentItems<Recent> recents, FileCommands commands, Banner banner) {
    this.session = session;
    panel.setName("start");
    JButton open = Widgets.styled(new JButton(commands.openReference), "primary large");
    open.setName("open");
    open.setToolTipText(Widgets.tooltip(commands.openReference));
    panel.add(new JLabel(new FlatSVGIcon(Icons.PRODUCT, 56, 56)), "hmin 0");
    panel.add(Widgets.styled(new JLabel("How much worse does it look?"), "h1"));
    panel.add(Widgets.muted("Drop an original and its compressed copies here, or paste them."));
    panel.add(open, "gapy 10 16");

    JPanel samples = new JPanel(new MigLayout("insets 0, flowy, gap 12 1"));
    for (Sample sample : Sample.ALL) {
      samples.add(card(sample));
      samples.add(new JLabel(sample.title()), "gapleft 3");
      samples.add(
          Widgets.styled(new JLabel(sample.description()), "muted small"), "gapleft 3, wrap");
    }
    panel.add(Widgets.heading("Or try a sample"), "alignx left, gapleft 3");
    panel.add(samples);
    panel.add(recentList, "alignx left, wmax " + (3 * CARD_WIDTH + 36) + ", gaptop 12");
    recents.onChange(() -> list(recents));
    list(recents);
    new Job().start("Reading the samples", this::showPictures, done -> {}, banner::error);
  }

  JComponent component() {
    return panel;
  }

  private JButton card(Sample sample) {
    JButton card = Widgets.styled(new JButton(), "tile");
    card.setName("sample." + sample.title());
    card.getAccessibleContext().setAccessibleName("Open the sample " + sample.title());
    card.setToolTipText(
        sample.reference() + " and " + sample.distorted().size() + " damaged copies");
    card.setIcon(new Thumbnail(Optional.empty(), CARD_WIDTH, CARD_HEIGHT, Thumbnail.Fit.CROP));
    card.putClientProperty(
        FlatClientProperties.BUTTON_TYPE, FlatClientProperties.BUTTON_TYPE_BORDERLESS);
    card.addActionListener(event -> sample.openIn(session));
    cards.add(card);
    return card;
  }

  private boolean showPictures(Job.Progress progress) {
    for (int i = 0; i < cards.size(); i++) {
      JButton card = cards.get(i);
      Source photograph = new Source.Bundled(Sample.ALL.get(i).reference());
      BufferedImage image =
          new PicturePyramid(photograph.read().picture()).thumbnail(2 * CARD_WIDTH);
      progress.publish(
          () ->
              card.setIcon(
                  new Thumbnail(Optional.of(image), CARD_WIDTH, CARD_HEIGHT, Thumbnail.Fit.CROP)));
    }
    return true;
  }

  private void list(RecentItems<Recent> recents) {
    recentList.removeAll();
    if (!recents.list().isEmpty()) {
      recentList.add(Widgets.heading("Recent"), "span, gapleft 3, gapbottom 3");
    }
    for (Recent recent : recents.list().stream().limit(RECENTS_SHOWN).toList()) {
      JButton link = new JButton(Actions.of(recent.label(), () -> recent.openIn(session)));
      link.putClientProperty(
          FlatClientProperties.BUTTON_TYPE, FlatClientProperties.BUTTON_TYPE_BORDERLESS);
      recentList.add(Widgets.styled(link, "link"), "wmax 360");
      String folder = String.valueOf(recent.files().get(0).getParent());
      recentList.add(Widgets.styled(new JLabel(folder), "muted small"), "wmin 0");
    }
    recentList.revalidate();
  }
}
