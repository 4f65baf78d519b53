package org.madworkbench.app.ui.compare.model;

import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import org.madworkbench.image.EncodedImage;
import org.madworkbench.image.Picture;
import org.madworkbench.image.Rgb;
import org.madworkbench.table.Numbers;

/** The reference, decoded. Make it off the event thread. */
public final class Original {
  private final Source.Content content;
  private final Optional<EncodedImage> file;
  private final Rgb usualBackground;
  private final Rendition usual;
  private final Map<Rgb, Rendition> overOthers = new ConcurrentHashMap<>();

  Original(Source.Content content, Rgb usualBackground) {
    this.content = content;
    file = content.source().fileContent().map(EncodedImage::new);
    this.usualBackground = usualBackground;
    usual = Rendition.of(content.picture(), usualBackground);
  }

  public Source source() {
    return content.source();
  }

  public Picture picture() {
    return content.picture();
  }

  /** The size of its file, or 0 if it never was one. */
  public long bytes() {
    return content.bytes();
  }

  /** Its file, for the metadata, if it ever was one. */
  public Optional<EncodedImage> file() {
    return file;
  }

  /** Such as "600 × 400 · 441.8 kB". */
  public String describe() {
    return picture().width()
        + " × "
        + picture().height()
        + (bytes() > 0 ? " · " + Numbers.fileSize(bytes()) : "");
  }

  Original scaledTo(int width, int height) {
    return new Original(
        new Source.Pasted(source().name(), Scaling.scaled(picture(), width, height)).read(),
        usualBackground);
  }

  long pixels() {
    return (long) picture().width() * picture().height();
  }

  /** What it is seen over until a score names another colour. */
  Rgb usualBackground() {
    return usualBackground;
  }

  Rendition usual() {
    return usual;
  }

  /** Any background but the usual one is work for another thread. */
  Rendition over(Rgb background) {
    return background.equals(usualBackground)
        ? usual
        : overOthers.computeIfAbsent(background, colour -> Rendition.of(picture(), colour));
  }
}
