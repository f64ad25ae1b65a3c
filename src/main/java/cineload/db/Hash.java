package cineload.db;

import static java.util.stream.Collectors.joining;

import java.nio.ByteBuffer;
import java.util.Collection;
import java.util.HexFormat;
import org.apache.commons.codec.digest.DigestUtils;

/** The first 128 bits of a text's SHA-256, by which questions and requests are stored. */
public record Hash(long high, long low) {
  public static Hash of(String text) {
    return of(DigestUtils.sha256(text));
  }

  public static Hash of(byte[] bytes) {
    ByteBuffer buffer = ByteBuffer.wrap(bytes);
    return new Hash(buffer.getLong(), buffer.getLong());
  }

  public byte[] bytes() {
    return ByteBuffer.allocate(2 * Long.BYTES).putLong(high).putLong(low).array();
  }

  public String hex() {
    return HexFormat.of().formatHex(bytes());
  }

  /** A list for IN and NOT IN. With no hashes, the list matches no hash. */
  public static String list(Collection<Hash> hashes) {
    return hashes.stream().map(Hash::hex).collect(joining("',X'", "(X'", "')"));
  }
}
