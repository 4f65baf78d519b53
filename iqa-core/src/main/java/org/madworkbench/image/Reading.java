package org.madworkbench.image;

import com.twelvemonkeys.imageio.stream.ByteArrayImageInputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import javax.imageio.ImageReader;
import javax.imageio.spi.IIORegistry;
import javax.imageio.spi.ImageReaderSpi;

/** One use of an ImageIO reader on bytes in memory, with no cache file, keeping its warnings. */
final class Reading implements AutoCloseable {
  private final ImageReader reader;
  private final ByteArrayImageInputStream input;
  private final List<String> warnings = new ArrayList<>();

  Reading(ImageReaderSpi provider, byte[] file) throws IOException {
    reader = provider.createReaderInstance();
    input = new ByteArrayImageInputStream(file);
    reader.setInput(input, false, true);
    reader.addIIOReadWarningListener((source, warning) -> warnings.add(warning));
  }

  /** The JDK's own reader, so that a plug-in on the class path cannot change a score. */
  static ImageReaderSpi jdkProvider(String format) {
    Iterator<ImageReaderSpi> providers =
        IIORegistry.getDefaultInstance().getServiceProviders(ImageReaderSpi.class, false);
    while (providers.hasNext()) {
      ImageReaderSpi provider = providers.next();
      if (provider.getClass().getModule().equals(ImageReaderSpi.class.getModule())
          && Arrays.asList(provider.getFormatNames()).contains(format)) {
        return provider;
      }
    }
    throw new IllegalStateException("this Java has no " + format + " reader");
  }

  ImageReader reader() {
    return reader;
  }

  List<String> warnings() {
    return warnings;
  }

  @Override
  public void close() throws IOException {
    reader.dispose();
    input.close();
  }
}
