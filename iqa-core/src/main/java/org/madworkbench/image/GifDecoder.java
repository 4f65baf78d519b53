package org.madworkbench.image;

import com.twelvemonkeys.imageio.util.ProgressListenerBase;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.ByteBuffer;
import javax.imageio.ImageReader;
import javax.imageio.metadata.IIOMetadata;
import javax.imageio.metadata.IIOMetadataNode;
import org.jspecify.annotations.Nullable;
import org.w3c.dom.NodeList;

/** GIF, through the JDK's reader. */
final class GifDecoder implements Decoder {
  /** Where the first frame lies. */
  private record Placement(Size canvas, int left, int top) {
    /** Browsers enlarge a screen that is too small for the first frame. */
    static Placement of(ImageReader reader) throws IOException {
      var screen = find(reader.getStreamMetadata(), "LogicalScreenDescriptor");
      var frame = find(reader.getImageMetadata(0), "ImageDescriptor");
      int left = number(frame, "imageLeftPosition");
      int top = number(frame, "imageTopPosition");
      int width = Math.max(number(screen, "logicalScreenWidth"), left + reader.getWidth(0));
      int height = Math.max(number(screen, "logicalScreenHeight"), top + reader.getHeight(0));
      return new Placement(new Size(width, height), left, top);
    }
  }

  @Override
  public Size size(ByteBuffer file) throws IOException {
    try (Reading reading = new Reading(Reading.jdkProvider("GIF"), file)) {
      return Placement.of(reading.reader()).canvas;
    }
  }

  @Override
  public Stored decode(byte[] file) throws IOException {
    try (Reading reading = new Reading(Reading.jdkProvider("GIF"), ByteBuffer.wrap(file))) {
      ImageReader reader = reading.reader();
      // The reader says nothing when the data ends early; only its position and progress tell.
      int frames = reader.getNumImages(true);
      if (reading.position() > file.length) {
        throw Refusal.cutOff();
      }
      Progress progress = new Progress();
      reader.addIIOReadProgressListener(progress);
      BufferedImage frame = reader.read(0);
      if (progress.percent < 100 || !reading.warnings().isEmpty()) {
        throw Refusal.damaged("its pixel data does not fill the image");
      }
      Placement place = Placement.of(reader);
      Pixels pixels = Rasters.toPixels(frame).onCanvas(place.canvas, place.left, place.top);
      return new Stored(pixels).profile(profile(reader.getImageMetadata(0))).frames(frames);
    }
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
    return Integer.parseInt(((IIOMetadataNode) element.item(0)).getAttribute(attribute));
  }

  private static final class Progress extends ProgressListenerBase {
    private float percent;

    @Override
    public void imageProgress(ImageReader source, float percentDone) {
      percent = percentDone;
    }
  }
}
