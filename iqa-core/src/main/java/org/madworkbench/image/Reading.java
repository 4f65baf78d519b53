package org.madworkbench.image;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import javax.imageio.ImageReadParam;
import javax.imageio.ImageReader;
import javax.imageio.spi.IIORegistry;
import javax.imageio.spi.ImageReaderSpi;

/**
 * One use of an ImageIO reader, keeping its warnings. Each reader is named by its decoder, so that
 * a plug-in on the class path cannot change a score.
 */
final class Reading implements AutoCloseable {
  private final ImageReader reader;
  private final BufferInput input;
  private final List<String> warnings = new ArrayList<>();

  Reading(ImageReaderSpi provider, ByteBuffer file) throws IOException {
    reader = provider.createReaderInstance();
    input = new BufferInput(file);
    reader.setInput(input);
    reader.addIIOReadWarningListener((source, warning) -> warnings.add(warning));
  }

  /**
   * The JDK's reader for PNG, JPEG, GIF or BMP. ImageIO's registry loads every plug-in on the class
   * path, so it is asked only if the reader's package is closed to us; the application's manifest
   * exports those of PNG and JPEG.
   */
  static ImageReaderSpi jdkProvider(String format) {
    String folder = "com.sun.imageio.plugins." + format.toLowerCase(Locale.ROOT);
    String name = folder + "." + format + "ImageReaderSpi";
    if (ImageReaderSpi.class.getModule().isExported(folder, Reading.class.getModule())) {
      try {
        return Class.forName(name).asSubclass(ImageReaderSpi.class).getConstructor().newInstance();
      } catch (ReflectiveOperationException missing) {
        throw new IllegalStateException("this Java has no " + format + " reader", missing);
      }
    }
    Iterator<ImageReaderSpi> providers =
        IIORegistry.getDefaultInstance().getServiceProviders(ImageReaderSpi.class, false);
    while (providers.hasNext()) {
      ImageReaderSpi provider = providers.next();
      if (provider.getClass().getName().equals(name)) {
        return provider;
      }
    }
    throw new IllegalStateException("this Java has no " + format + " reader");
  }

  /** Reads the header alone. */
  static Size size(ImageReaderSpi provider, ByteBuffer file) throws IOException {
    try (Reading reading = new Reading(provider, file)) {
      return new Size(reading.reader.getWidth(0), reading.reader.getHeight(0));
    }
  }

  /** The first image, with its samples in the file's own layout. */
  BufferedImage image() throws IOException {
    return reader.read(0, asStored());
  }

  ImageReadParam asStored() throws IOException {
    ImageReadParam parameters = reader.getDefaultReadParam();
    parameters.setDestinationType(reader.getRawImageType(0));
    return parameters;
  }

  ImageReader reader() {
    return reader;
  }

  /** Where the reader stands in the file. Skipping can take it past the end. */
  long position() throws IOException {
    return input.getStreamPosition();
  }

  List<String> warnings() {
    return warnings;
  }

  @Override
  public void close() {
    // The input is in memory, and holds nothing to release.
    reader.dispose();
  }
}
