package org.madworkbench.app.ui.dataset;

import java.util.List;
import java.util.function.Consumer;
import org.madworkbench.app.ui.dataset.model.DatasetSession;
import org.madworkbench.app.ui.dataset.model.PairRow;
import org.madworkbench.app.ui.dataset.model.Rows;
import org.madworkbench.app.ui.kit.Banner;
import org.madworkbench.app.ui.kit.Job;
import org.madworkbench.app.ui.kit.Workbench;

/** Opens a row's two images in the Compare tab. */
final class PairOpener implements Consumer<PairRow> {
  private final Job finding = new Job();
  private final Workbench workbench;
  private final DatasetSession session;
  private final Banner banner;

  PairOpener(Workbench workbench, DatasetSession session, Banner banner) {
    this.workbench = workbench;
    this.session = session;
    this.banner = banner;
  }

  @Override
  public void accept(PairRow row) {
    Rows rows = session.content().orElseThrow().rows();
    finding.start(
        "Finding the images",
        progress -> rows.files(row),
        files -> workbench.openInCompare(files.get(0), List.of(files.get(1))),
        banner::error);
  }
}
