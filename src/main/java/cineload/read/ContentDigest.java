package cineload.read;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import org.apache.commons.codec.digest.DigestUtils;
import org.apache.commons.io.input.BoundedInputStream;
import org.apache.commons.lang3.StringUtils;

/** The length and SHA-256 hash of the bytes that a list was read from. */
public record ContentDigest(long bytes, String sha256) {
  static ContentDigest of(Path file, long bytes) throws IOException {
    try (InputStream in = BoundedInputStream.builder().setPath(file).setMaxCount(bytes).get()) {
      return new ContentDigest(bytes, DigestUtils.sha256Hex(in));
    }
  }

  /** Whether the digested bytes are the start of the given file, cut off in mid-line. */
  boolean isCutFrom(Path file) throws IOException {
    if (bytes == 0 || bytes >= Files.size(file)) {
      return false;
    }
    try (InputStream in = Files.newInputStream(file)) {
      in.skipNBytes(bytes - 1);
      String atCut = new String(in.readNBytes(2), StandardCharsets.ISO_8859_1);
      return StringUtils.containsNone(atCut, '\n', '\r') && equals(of(file, bytes));
    }
  }
}
