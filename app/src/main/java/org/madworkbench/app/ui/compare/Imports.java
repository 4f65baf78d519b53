package org.madworkbench.app.ui.compare;

import java.awt.Image;
import java.awt.Toolkit;
import java.awt.datatransfer.DataFlavor;
import java.awt.datatransfer.Transferable;
import java.awt.datatransfer.UnsupportedFlavorException;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javax.swing.ImageIcon;
import javax.swing.TransferHandler;
import org.madworkbench.app.ui.compare.model.ReferenceChoice;
import org.madworkbench.app.ui.compare.model.Session;
import org.madworkbench.app.ui.compare.model.Source;
import org.madworkbench.app.ui.kit.Banner;
import org.madworkbench.app.ui.kit.DropHandler;
import org.madworkbench.app.ui.kit.Job;
import org.madworkbench.image.Pictures;
import org.madworkbench.io.FileErrors;
import org.madworkbench.io.InputException;

/** Takes in images that are dropped, pasted or chosen, and decides which is the reference. */
final class Imports {
  private final Session session;
  private final Banner banner;
  private final Job job = new Job();
  private final AtomicInteger pastes = new AtomicInteger();

  Imports(Session session, Banner banner) {
    this.session = session;
    this.banner = banner;
  }

  /** Starts a comparison. One of them becomes the reference. */
  void open(List<? extends Source> offered) {
    takeIn(offered, this::start);
  }

  /** Adds to the comparison, or starts one. */
  void add(List<? extends Source> offered) {
    takeIn(
        offered,
        intake -> {
          if (session.isEmpty()) {
            start(intake);
          } else {
            session.add(intake.images);
          }
        });
  }

  /** Another program may be slow to hand over its clipboard, so it is read in the background. */
  void paste() {

    job.start(
        "Pasting",
        progress -> read(Toolkit.getDefaultToolkit().getSystemClipboard().getContents(null)),
        this::add,
        banner::error);
  }

  /** Accepts a drop as {@link #add} does. */
  TransferHandler asDistorted() {
    return handler(this::add);
  }

  /** Accepts a drop as {@link #open} does. */
  TransferHandler asReference() {
    return handler(this::open);
  }

  static List<Source.OnDisk> of(List<Path> files) {
    return files.stream().map(Source.OnDisk::new).toList();
  }

  private record Intake(List<Source> images, ReferenceChoice choice) {}

  private void takeIn(List<? extends Source> offered, Consumer<Intake> receiver) {
    if (!offered.isEmpty()) {
      job.start("Opening", progress -> intake(offered), receiver, banner::error);
    }
  }

  private void start(Intake intake) {
    Source reference = intake.choice.reference();
    List<Source> others = intake.images.stream().filter(each -> !each.equals(reference)).toList();
    if (session.open(reference, others) && !others.isEmpty()) {
      banner.info(
          reference.name()
              + " is "
              + intake.choice.reason()
              + ", so it is the reference."
              + " Image > Use as Reference changes that.");
    }
  }

  /** A folder stands for the images in it. */
  private static Intake intake(List<? extends Source> offered) {
    List<Source> images = new ArrayList<>();
    for (Source source : offered) {
      if (source instanceof Source.OnDisk onDisk && Files.isDirectory(onDisk.file())) {
        images.addAll(of(imagesIn(onDisk.file())));
      } else {
        images.add(source);
      }
    }
    if (images.isEmpty()) {
      throw new InputException(offered.get(0).location() + " holds no images");
    }
    return new Intake(images, ReferenceChoice.among(images));
  }

  private static List<Path> imagesIn(Path folder) {
    try (Stream<Path> files = Files.list(folder)) {
      return files
          .filter(file -> Pictures.hasImageExtension(file) && !file.toFile().isHidden())
          .sorted()
          .toList();
    } catch (IOException e) {
      throw FileErrors.cannotRead(folder, e);
    }
  }

  private List<Source> read(Transferable offer) throws IOException, UnsupportedFlavorException {
    List<Source> sources = new ArrayList<>();
    if (offer != null) {
      sources.addAll(of(DropHandler.filesOf(offer)));
    }
    if (sources.isEmpty() && offer != null && offer.isDataFlavorSupported(DataFlavor.imageFlavor)) {
      Image image = (Image) offer.getTransferData(DataFlavor.imageFlavor);
      String name = "Pasted image " + pastes.incrementAndGet();
      sources.add(new Source.Pasted(name, Pictures.of(buffered(image))));
    }
    if (sources.isEmpty()) {
      throw new InputException("That is neither an image nor a file.");
    }
    return sources;
  }

  private static BufferedImage buffered(Image image) {
    if (image instanceof BufferedImage already) {
      return already;
    }
    ImageIcon loaded = new ImageIcon(image);
    BufferedImage copy =
        new BufferedImage(
            loaded.getIconWidth(), loaded.getIconHeight(), BufferedImage.TYPE_INT_ARGB);
    loaded.paintIcon(null, copy.createGraphics(), 0, 0);
    return copy;
  }

  private TransferHandler handler(Consumer<List<Source>> receiver) {
    return new DropHandler(
        banner,
        offer -> {
          receiver.accept(read(offer));
          return true;
        },
        DataFlavor.javaFileListFlavor,
        DataFlavor.imageFlavor);
  }
}
