package org.madworkbench.image;

import com.twelvemonkeys.imageio.metadata.CompoundDirectory;
import com.twelvemonkeys.imageio.metadata.Directory;
import com.twelvemonkeys.imageio.metadata.Entry;
import com.twelvemonkeys.imageio.metadata.tiff.TIFF;
import com.twelvemonkeys.imageio.metadata.tiff.TIFFReader;
import java.io.EOFException;
import java.io.IOException;
import java.lang.reflect.Array;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Typed values from a directory that TwelveMonkeys has read from a TIFF file or an EXIF block. */
record TiffDirectory(Directory entries) {
  static TiffDirectory first(ByteBuffer tiff) throws IOException {
    try (BufferInput input = new BufferInput(tiff)) {
      return new TiffDirectory(((CompoundDirectory) new TIFFReader().read(input)).getDirectory(0));
    }
  }

  /** Every directory but those of thumbnails and masks. */
  static List<TiffDirectory> pages(ByteBuffer tiff) throws IOException {
    try (BufferInput input = new BufferInput(tiff)) {
      CompoundDirectory all = (CompoundDirectory) new TIFFReader().read(input);
      // The reader stops in silence at a directory it cannot reach. The last link must be zero.
      input.seek(input.getStreamPosition() - Integer.BYTES);
      if (input.readInt() != 0) {
        throw Refusal.cutOff();
      }
      List<TiffDirectory> pages = new ArrayList<>();
      for (int i = 0; i < all.directoryCount(); i++) {
        TiffDirectory page = new TiffDirectory(all.getDirectory(i));
        if (page.isPage()) {
          pages.add(page);
        }
      }
      return pages;
    }
  }

  boolean isPage() throws Refusal {
    int reducedOrMask = 0b101;
    return (number(TIFF.TAG_SUBFILE_TYPE, 0) & reducedOrMask) == 0;
  }

  /** The tag's first value. */
  long number(int tag, long otherwise) throws Refusal {
    long[] numbers = numbers(tag);
    return numbers.length == 0 ? otherwise : numbers[0];
  }

  /** The tag's values; none if it is absent. */
  long[] numbers(int tag) throws Refusal {
    Object value = value(tag);
    if (value instanceof Number single) {
      return new long[] {single.longValue()};
    }
    long[] numbers = new long[value == null ? 0 : Array.getLength(value)];
    Arrays.setAll(numbers, i -> Array.getLong(value, i));
    return numbers;
  }

  byte @Nullable [] bytes(int tag) throws Refusal {
    return (byte[]) value(tag);
  }

  private @Nullable Object value(int tag) throws Refusal {
    Entry entry = entries.getEntryById(tag);
    Object value = entry == null ? null : entry.getValue();
    // This is what the reader stores for a value that lies beyond the end of the file.
    if (value instanceof EOFException) {
      throw Refusal.cutOff();
    }
    return value;
  }
}
