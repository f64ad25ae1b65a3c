package cineload.read.stream;

import java.io.InputStream;
import org.apache.commons.io.input.ProxyInputStream;

/** A number of bytes that reading may use. The file is refused as soon as it needs more. */
public final class SizeBudget {
  private final String what;
  private final long limit;
  private long spent;

  public SizeBudget(String what, long bytes) {
    this.what = what;
    this.limit = bytes;
  }

  public void spend(long bytes) {
    spent += bytes;
    if (spent > limit) {
      throw Limits.tooLarge(what, limit);
    }
  }

  /** The stream, with each byte that is read taken from this budget. */
  public InputStream meter(InputStream in) {
    return new ProxyInputStream(in) {
      @Override
      protected void afterRead(int count) {
        spend(Math.max(count, 0));
      }
    };
  }
}
