package org.madworkbench.app.ui.kit;

import java.awt.datatransfer.DataFlavor;
import java.awt.datatransfer.Transferable;
import java.awt.datatransfer.UnsupportedFlavorException;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import javax.swing.TransferHandler;

/** Takes what is dropped or pasted, always as a copy, and says in a banner why if it cannot. */
public final class DropHandler extends TransferHandler {
  private static final long serialVersionUID = 1L;

  /** Reads an offer on the event thread, and returns whether it was taken. */
  @FunctionalInterface
  public interface Receiver {
    boolean take(Transferable offer) throws IOException, UnsupportedFlavorException;
  }

  private final Banner banner;
  private final transient Receiver receiver;
  private final transient List<DataFlavor> flavors;

  public DropHandler(Banner banner, Receiver receiver, DataFlavor... flavors) {
    this.banner = banner;
    this.receiver = receiver;
    this.flavors = List.of(flavors);
  }

  /** The files of an offer, if it has any. */
  public static List<Path> filesOf(Transferable offer)
      throws IOException, UnsupportedFlavorException {
    if (!offer.isDataFlavorSupported(DataFlavor.javaFileListFlavor)) {
      return List.of();
    }
    List<?> files = (List<?>) offer.getTransferData(DataFlavor.javaFileListFlavor);
    return files.stream().map(file -> ((File) file).toPath()).toList();
  }

  @Override
  public boolean canImport(TransferSupport drop) {
    boolean usable = flavors.stream().anyMatch(drop::isDataFlavorSupported);
    if (!drop.isDrop()) {
      return usable;
    }
    // Accepting a move would tell a file manager to delete the file.
    if (!usable || (drop.getSourceDropActions() & COPY) == 0) {
      return false;
    }
    drop.setDropAction(COPY);
    drop.setShowDropLocation(false);
    return true;
  }

  @Override
  public boolean importData(TransferSupport drop) {
    try {
      return receiver.take(drop.getTransferable());
    } catch (IOException | UnsupportedFlavorException | RuntimeException e) {
      banner.error(FailureText.describe(e));
      return false;
    }
  }
}
