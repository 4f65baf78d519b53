package org.madworkbench.app.ui.sweep;

import java.util.Optional;
import java.util.function.Supplier;
import org.madworkbench.image.Credits;
import org.madworkbench.image.EncodedImage;
import org.madworkbench.image.Picture;
import org.madworkbench.image.Rgb;
import org.madworkbench.io.FileNames;
import org.madworkbench.mad.MadEngine;
import org.madworkbench.sweep.Encoder;

/** What the quality panel needs of the Compare tab. Call it on the event thread. */
public interface CandidateHost {
  /**
   * The image to encode.
   *
   * @param name its file name, such as {@code coffee.png}
   * @param background what its transparent pixels are seen over, if the user named a colour
   * @param file what it was decoded from, unless it was pasted
   */
  record Original(
      String name,
      Picture picture,
      Optional<Rgb> background,
      Optional<EncodedImage> file,
      Encoder encoder) {
    /** It reads the file's metadata. */
    public static Original of(
        String name, Picture picture, Optional<Rgb> background, Optional<EncodedImage> file) {
      return new Original(
          name,
          picture,
          background,
          file,
          new Encoder(picture, background, file.map(EncodedImage::credits).orElse(Credits.NONE)));
    }

    /** The name without its extension. */
    String stem() {
      return FileNames.stem(name);
    }
  }

  /** Empty until a reference has been read. */
  Optional<Original> original();

  /** Opens, on any thread, the engine that the user has chosen now. The caller closes it. */
  Supplier<MadEngine> engine();

  /** Calls {@code listener} when the reference is opened, reloaded or closed. */
  void onOriginalChange(Runnable listener);

  /**
   * Shows an encoded file as the distorted image, in place of the last one previewed. The tab
   * decodes and scores it in the background, and then shows picture, size, scores and map. It may
   * be called as fast as a slider moves: the newest wins.
   *
   * @param name a file name for it, such as {@code coffee.q75.jpg}
   */
  void preview(String name, byte[] encoded);

  /** Keeps the last preview in the list, so that the next one does not replace it. */
  void keepPreview();

  /**
   * Says that an encoded file is on the disk, so that nobody need be asked before it is dropped.
   */
  void saved(byte[] encoded);
}
