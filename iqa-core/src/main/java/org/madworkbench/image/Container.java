package org.madworkbench.image;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;

/** A file seen as metadata around pixel data, which is never decoded here. */
interface Container {
  /** The blocks of a file that may say who made it, or where. */
  final class Blocks {
    /** Each is a TIFF header and what follows. */
    final List<ByteBuffer> exif = new ArrayList<>();

    final List<ByteBuffer> xmp = new ArrayList<>();
    final List<ByteBuffer> iptc = new ArrayList<>();

    /** From PNG's text chunks and from comments, in the file's own encoding. */
    final List<byte[]> copyrights = new ArrayList<>();

    final List<byte[]> authors = new ArrayList<>();

    void addExif(ByteBuffer block) throws Refusal {
      boolean prefixed = Binary.text(block, 0, 6).equals(Exif.PREFIX);
      exif.add(Binary.from(block, prefixed ? Exif.PREFIX.length() : 0));
    }

    /** Only such a comment is worth keeping. Any other may say where the picture was taken. */
    static boolean claimsCopyright(ByteBuffer comment) {
      return Binary.text(comment, 0, comment.limit()).matches("(?is).*(copyright|\\(c\\)|©).*");
    }

    void addComment(ByteBuffer comment) {
      if (claimsCopyright(comment)) {
        copyrights.add(Binary.copy(comment));
      }
    }
  }

  /** Metadata to write. An empty array stands for none. */
  record Tags(byte[] exif, byte[] xmp, byte[] profile) {}

  /** A container that browsers show, and that can be written again. */
  interface Web extends Container {
    /** Without the dot. */
    String extension();

    /**
     * The file with its pixels, its colour and these tags. All other metadata is gone, but for
     * kinds that are known to hold no place.
     */
    byte[] rewritten(Tags tags) throws IOException;
  }

  void collect(Blocks into) throws IOException;
}
