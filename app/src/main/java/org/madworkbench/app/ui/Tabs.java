package org.madworkbench.app.ui;

import java.util.List;
import java.util.function.Function;
import org.madworkbench.app.ui.compare.CompareTab;
import org.madworkbench.app.ui.dataset.DatasetTab;
import org.madworkbench.app.ui.kernels.KernelsTab;
import org.madworkbench.app.ui.kit.Workbench;
import org.madworkbench.app.ui.kit.WorkbenchTab;

/** The window's tabs, in order. A new tab takes one line here. */
final class Tabs {
  /** A tab's title, its page of the manual, and how to make it when it is first shown. */
  record Entry(String title, String manualPage, Function<Workbench, WorkbenchTab> factory) {}

  static final Entry COMPARE = new Entry("Compare", "docs/workbench.md", CompareTab::new);

  static final List<Entry> ALL =
      List.of(
          COMPARE,
          new Entry("Dataset", "docs/datasets.md", DatasetTab::new),
          new Entry("Kernels", "docs/kernels.md", KernelsTab::new));

  private Tabs() {}
}
