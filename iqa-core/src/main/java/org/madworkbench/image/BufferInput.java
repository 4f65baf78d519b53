package org.madworkbench.image;

import java.nio.ByteBuffer;
import javax.imageio.stream.ImageInputStreamImpl;

/** Shows ImageIO a file that is in memory or mapped, with no copy and no cache file. */
final class BufferInput extends ImageInputStreamImpl {
  private final ByteBuffer file;

  BufferInput(ByteBuffer file) {
    this.file = file;
  }

  @Override
  public long length() {
    return file.limit();
  }

  @Override
  public int read() {
    bitOffset = 0;
    return streamPos < length() ? Binary.u8(file, (int) streamPos++) : -1;
  }

  @Override
  public int read(byte[] target, int start, int wanted) {
    bitOffset = 0;
    if (streamPos >= length()) {
      return wanted == 0 ? 0 : -1;
    }
    int count = (int) Math.min(wanted, length() - streamPos);
    file.get((int) streamPos, target, start, count);
    streamPos += count;
    return count;
  }
}
