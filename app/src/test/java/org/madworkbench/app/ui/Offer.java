package org.madworkbench.app.ui;

import java.awt.datatransfer.DataFlavor;
import java.awt.datatransfer.Transferable;

/** What another program drops or copies. */
public record Offer(DataFlavor flavor, Object content) implements Transferable {
  @Override
  public DataFlavor[] getTransferDataFlavors() {
    return new DataFlavor[] {flavor};
  }

  @Override
  public boolean isDataFlavorSupported(DataFlavor wanted) {
    return flavor.equals(wanted);
  }

  @Override
  public Object getTransferData(DataFlavor wanted) {
    return content;
  }
}
