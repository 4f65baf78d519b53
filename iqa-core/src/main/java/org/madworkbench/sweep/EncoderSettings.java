package org.madworkbench.sweep;

import java.util.Locale;

/**
 * How a codec is set, but for its quality.
 *
 * @param chroma without effect if it is lossless
 */
public record EncoderSettings(boolean lossless, Chroma chroma, Effort effort) {
  /** How finely colour is kept beside brightness. */
  public enum Chroma {
    HALVED("4:2:0"),
    /** Halved, but chosen so that coloured edges come back sharp. */
    SHARP("sharp 4:2:0"),
    FULL("4:4:4");

    private final String label;

    Chroma(String label) {
      this.label = label;
    }

    public String label() {
      return label;
    }
  }

  /** How long the encoder looks for a smaller file. */
  public enum Effort {
    FAST,
    USUAL,
    BEST;

    /** Whichever of three values goes with this effort. */
    <T> T choose(T fast, T usual, T best) {
      return this == FAST ? fast : this == USUAL ? usual : best;
    }

    public String label() {
      return name().toLowerCase(Locale.ROOT) + " effort";
    }
  }

  static EncoderSettings lossy(Chroma chroma) {
    return new EncoderSettings(false, chroma, Effort.USUAL);
  }

  static EncoderSettings lossless(Effort effort) {
    return new EncoderSettings(true, Chroma.FULL, effort);
  }

  public EncoderSettings withLossless(boolean wanted) {
    return new EncoderSettings(wanted, chroma, effort);
  }

  public EncoderSettings with(Chroma wanted) {
    return new EncoderSettings(lossless, wanted, effort);
  }

  public EncoderSettings with(Effort wanted) {
    return new EncoderSettings(lossless, chroma, wanted);
  }
}
