package org.madworkbench.image;

import com.twelvemonkeys.imageio.util.ProgressListenerBase;
import java.awt.Frame;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.ByteBuffer;
import javax.imageio.ImageReader;
import javax.imageio.metadata.IIOMetadata;
import javax.imageio.metadata.IIOMetadataNode;
import org.jspecify.annotations.Nullable;
import org.w3c.dom.NodeList;

/** GIF, through the JDK's reader. */
final class GifDecoder implements AnimationDecoder {
  private static final int TICKS_PER_SECOND = 100;

  @Override
  public Container container(ByteBuffer file) throws Refusal {
    return new GifContainer(file);
  }

  @Override
  public Size size(ByteBuffer file) throws IOException {
    try (Reading reading = new Reading(Reading.jdkProvider("GIF"), file)) {
      return screen(reading.reader());
    }
  }

  /** Browsers enlarge a screen that is too small for the first frame. */
  private static Size screen(ImageReader reader) throws IOException {
    NodeList screen = find(reader.getStreamMetadata(), "LogicalScreenDescriptor");
    Canvas.Placement first = placement(reader.getImageMetadata(0));
    return new Size(
        Math.max(number(screen, "logicalScreenWidth"), first.left() + reader.getWidth(0)),
        Math.max(number(screen, "logicalScreenHeight"), first.top() + reader.getHeight(0)));
  }

  @Override
  public FrameReader open(byte[] file) throws IOException {
    return new Frames(file);
  }

  private static final class Frames implements FrameReader {
    private final Reading reading;
    private final Progress progress = new Progress();
    private final int count;
    private final Canvas canvas;
    private final byte @Nullable [] profile;

    Frames(byte[] file) throws IOException {
      reading = new Reading(Reading.jdkProvider("GIF"), ByteBuffer.wrap(file));
      ImageReader reader = reading.reader();
      // The reader says nothing when the data ends early; only its position and progress tell.
      count = reader.getNumImages(true);
      if (reading.position() > file.length) {
        throw Refusal.cutOff();
      }
      reader.addIIOReadProgressListener(progress);
      canvas = new Canvas(screen(reader));
      profile = profile(reader.getImageMetadata(0));
    }

    @Override
    public int count() {
      return count;
    }

    @Override
    public Frame read(int index) throws IOException {
      ImageReader reader = reading.reader();
      Limits.check(new Size(reader.getWidth(index), reader.getHeight(index)), MemoryNeed.DECODING);
      progress.percent = 0;
      BufferedImage frame = reader.read(index);
      if (progress.percent < 100 || !reading.warnings().isEmpty()) {
        throw Refusal.damaged("its pixel data does not fill the image");
      }
      IIOMetadata metadata = reader.getImageMetadata(index);
      Pixels shown = canvas.draw(Rasters.toPixels(frame), placement(metadata));
      int delay = number(find(metadata, "GraphicControlExtension"), "delayTime");
      return new Frame(new Stored(shown).profile(profile), delay, TICKS_PER_SECOND);
    }

    @Override
    public void close() {
      reading.close();
    }
  }

  /** GIF89a, sections 20 and 23. */
  private static Canvas.Placement placement(IIOMetadata frame) {
    NodeList descriptor = find(frame, "ImageDescriptor");
    Canvas.Disposal disposal =
        switch (attribute(find(frame, "GraphicControlExtension"), "disposalMethod")) {
          case "restoreToBackgroundColor" -> Canvas.Disposal.CLEAR;
          // Some old encoders wrote 4 for 3, and browsers follow them.
          case "restoreToPrevious", "undefinedDisposalMethod4" -> Canvas.Disposal.RESTORE;
          default -> Canvas.Disposal.KEEP;
        };
    return new Canvas.Placement(
        number(descriptor, "imageLeftPosition"),
        number(descriptor, "imageTopPosition"),
        true,
        disposal);
  }

  private static byte @Nullable [] profile(IIOMetadata frame) {
    NodeList extensions = find(frame, "ApplicationExtension");
    for (int i = 0; i < extensions.getLength(); i++) {
      IIOMetadataNode extension = (IIOMetadataNode) extensions.item(i);
      if (extension.getAttribute("applicationID").equals("ICCRGBG1")) {
        return (byte[]) extension.getUserObject();
      }
    }
    return null;
  }

  private static NodeList find(IIOMetadata metadata, String element) {
    var tree = (IIOMetadataNode) metadata.getAsTree(metadata.getNativeMetadataFormatName());
    return tree.getElementsByTagName(element);
  }

  private static int number(NodeList element, String attribute) {
    return Integer.parseInt(attribute(element, attribute));
  }

  private static String attribute(NodeList element, String name) {
    return ((IIOMetadataNode) element.item(0)).getAttribute(name);
  }

  private static final class Progress extends ProgressListenerBase {
    private float percent;

    @Override
    public void imageProgress(ImageReader source, float percentDone) {
      percent = percentDone;
    }
  }
}
